//! From nine rows to their records: one, or several side by side.

use std::borrow::Cow;

use nonet_board::{Digit, House};

use super::numbering;
use super::placement::{self, Certainty, Lane, Plan, Window};
use crate::read::cells;
use crate::read::row::{self, Row, Spacing};
use crate::read::token::{self, Content, EMPTY, NULL, Token};
use crate::{Cause, Layout, Place, ReadError, Record, Warning};

/// The tokens of nine rows.
type Rectangle<'a> = [Cow<'a, [Token]>; 9];

/// How the columns of a sheet are settled when its empty ones leave doubt.
#[derive(Clone, Debug, Default)]
pub(super) struct ColumnChoice {
    /// Whether to take the grid at the left edge.
    pub takes_first: bool,
    /// The columns of the last rows that left no doubt. Grids under each other share them.
    pub last_certain: Option<Plan>,
}

/// The records of `rows`, from left to right.
pub(super) fn records(rows: [&Row; 9], choice: &mut ColumnChoice) -> Vec<Result<Record, ReadError>> {
    let table = match rectangle(rows) {
        Ok(table) => table,
        Err(error) => return vec![Err(error)],
    };
    let lanes = column_lanes(&table);
    let mut plans = column_plans(&lanes);
    if let Some(lanes) = with_doubtful_index(&table, &lanes) {
        plans.extend(column_plans(&lanes));
        plans.sort_unstable();
        plans.dedup();
    }
    let is_as_before = choice.last_certain.as_ref().is_some_and(|last| plans.contains(last));
    match (&plans[..], &choice.last_certain) {
        ([], _) => return vec![Err(wrong_width(rows[0], &table[0], 0))],
        ([only], _) => choice.last_certain = Some(only.clone()),
        (_, Some(last)) if plans.contains(last) => plans = vec![last.clone()],
        _ => {}
    }
    let record = |columns: &Window| {
        let plan = plans.iter().find(|plan| plan.contains(columns)).map_or(&[][..], Vec::as_slice);
        record(rows, &select(&table, columns, plan, rows[0].column_order))
    };
    let has_no_clash = |columns: &Window| cells::is_clash_free(&record(columns));
    let mut choices = placement::choose(&plans, choice.takes_first, has_no_clash);
    if rows[0].is_of_sheet && !choice.takes_first && !is_as_before {
        doubt_last_column(&lanes, &mut choices, has_no_clash);
        if plans.len() == 1 && choices.iter().any(|&(_, certainty)| certainty != Certainty::Only) {
            choice.last_certain = None;
        }
    }
    choices
        .into_iter()
        .map(|(columns, certainty)| qualified(record(&columns), certainty, rows[0].start))
        .collect()
}

/// `lanes` with a label for each column that could number the rows, with gaps or out of order, if there is one.
fn with_doubtful_index(table: &Rectangle<'_>, lanes: &[Lane]) -> Option<Vec<Lane>> {
    let first = lanes.iter().position(|&lane| lane == Lane::Filled).filter(|_| lanes.len() > 9)?;
    let column = |column: usize| table.each_ref().map(|row| &row[column]);
    // Every column of a full grid is shuffled numbers.
    let is_shuffled = numbering::is_shuffled(column(first))
        && !(first + 1..lanes.len()).take(8).all(|next| numbering::is_shuffled(column(next)));
    let lane = |(index, &lane): (usize, &Lane)| {
        let is_index = || index == first && is_shuffled || numbering::is_nearly_even(column(index));
        if lane == Lane::Filled && is_index() { Lane::Label } else { lane }
    };
    Some(lanes.iter().enumerate().map(lane).collect()).filter(|other| other != lanes)
}

/// Marks the `choices` that would be others if the sheet had one more column, which was empty and so not saved.
fn doubt_last_column(
    lanes: &[Lane],
    choices: &mut [(Window, Certainty)],
    has_no_clash: impl Fn(&Window) -> bool,
) {
    let is_plain_grid = || lanes.len() == 9 && has_no_clash(&choices[0].0);
    if !lanes.last().is_some_and(|last| last.has_cells()) || !lanes.contains(&Lane::Empty) || is_plain_grid()
    {
        return;
    }
    let has_added_lane = |plan: &&Plan| plan.last().is_some_and(|last| last[8] == lanes.len());
    let plans = placement::plans(&[lanes, &[Lane::Empty]].concat());
    let Some(other) = plans.iter().filter(has_added_lane).find(|plan| plan.iter().all(&has_no_clash)) else {
        return;
    };
    // Grids seldom touch, so such a reading is not the likelier one.
    let do_touch = matches!(choices, [(left, _), (right, _), ..] if left[8] + 1 == right[0]);
    for ((columns, certainty), other) in choices.iter_mut().zip(other) {
        if *certainty == Certainty::Only && columns != other {
            *certainty = Certainty::at_edge(has_no_clash(columns) && !do_touch, true);
        }
    }
}

/// `result` with a warning, or an error in its place, if its rows or columns were not the only ones that fit.
pub(super) fn qualified(
    result: Result<Record, ReadError>,
    certainty: Certainty,
    start: Place,
) -> Result<Record, ReadError> {
    match certainty {
        Certainty::Only => result,
        Certainty::ClashFree => Ok(result?.with_warning(start, Warning::PositionInferred)),
        Certainty::Ambiguous => result.and(Err(ReadError::new(start, Cause::Ambiguous(Layout::Csv)))),
    }
}

/// The 81 cells of rows that hold one grid, without its labels.
pub(in crate::read) fn cells_of_one_grid(rows: [&Row; 9]) -> Result<Vec<Token>, ReadError> {
    let table = rectangle(rows)?;
    match column_plans(&column_lanes(&table)).first().map(Vec::as_slice) {
        Some([columns]) => Ok(select(&table, columns, &[*columns], rows[0].column_order)),
        _ => Err(wrong_width(rows[0], &table[0], 0)),
    }
}

/// A column past the last is empty. The grids of a `plan` share the labels of the first, and may have their own.
fn select(table: &Rectangle<'_>, columns: &Window, plan: &[Window], order: Option<[u8; 9]>) -> Vec<Token> {
    let (first, leftmost) = (columns[0], plan.first().map_or(0, |grid| grid[0]));
    let neighbour = plan.iter().take_while(|other| other[0] < first).last();
    let cell = |row: &[Token], column: usize| {
        row.get(column).cloned().unwrap_or_else(|| Token::of(Content::Blank(EMPTY), row[0].place))
    };
    let mut tokens = Vec::with_capacity(81);
    for (index, row) in table.iter().enumerate() {
        tokens.extend((0..9).map(|at| cell(row, columns[order.map_or(at, |order| order[at].into())])));
        let mut labels = Vec::new();
        row::add_labels_of_fields(&mut labels, &row[..leftmost], &row[leftmost]);
        if let Some(neighbour) = neighbour {
            row::add_labels_of_fields(&mut labels, &row[neighbour[8] + 1..first], &row[first]);
        }
        tokens[index * 9].labels = labels;
    }
    tokens
}

fn record(rows: [&Row; 9], tokens: &[Token]) -> Result<Record, ReadError> {
    let (start, end) = (rows[0].start, rows[8].end);
    let record = cells::record(tokens, end)?;
    let givens = record.givens();
    let is_clashing_index = |house: House, step: usize| {
        rows[0].is_of_sheet
            && tokens.iter().any(Token::is_empty)
            && numbering::is_nearly_even(std::array::from_fn(|index| &tokens[index * step]))
            && givens.conflicting_cells().intersects(house.cells())
    };
    // A sheet does not save an empty last column, so its index may have made up the nine.
    if rows[0].width() == 9 && is_clashing_index(House::COLUMNS[0], 9) {
        return Err(ReadError::new(rows[0].end, Cause::RowLength(8)));
    }
    let is_numbered = rows[0].is_numbering() && givens.conflicting_cells().intersects(House::ROWS[0].cells())
        || is_clashing_index(House::ROWS[0], 1);
    let has_sentence = (rows[0].could_be_sentence() || rows[8].could_be_sentence())
        && (rows.iter().filter(|row| row.follows_words).count() == 1
            || !givens.conflicting_cells().is_empty());
    if (is_numbered || has_sentence) && !givens.is_full() {
        return Err(ReadError::new(end, Cause::RowCount(8)));
    }
    // In a wider sheet, an 8×8 puzzle looks like a 9×9 with an empty row and column.
    let is_unused = |house: House| !givens.filled().intersects(house.cells());
    let lacks_an_edge = |houses: [House; 9]| is_unused(houses[0]) || is_unused(houses[8]);
    let is_in_sheet =
        rows[0].width() > 11 && rows[0].spacing == Spacing::Fields && tokens.iter().any(Token::is_empty);
    if is_in_sheet
        && lacks_an_edge(House::ROWS)
        && lacks_an_edge(House::COLUMNS)
        && givens.cells_with(Digit::D9).is_empty()
    {
        return Err(ReadError::new(start, Cause::Size(8)));
    }
    let is_sdx = record.marks().is_some() && rows.iter().all(|row| !row.has_bars);
    Ok(if is_sdx { record.with_warning(start, Warning::LoneCandidates) } else { record })
}

/// The tokens of `rows`, all of one width.
fn rectangle(rows: [&Row; 9]) -> Result<Rectangle<'_>, ReadError> {
    check_positions(rows)?;
    if let Some((place, length)) = rows.iter().find_map(|row| row.odd_word) {
        return Err(ReadError::new(place, Cause::RowLength(length)));
    }
    if rows.iter().all(|row| row.width() == rows[0].width()) {
        return Ok(rows.map(|row| Cow::Borrowed(&row.tokens[..])));
    }
    let mut table = rows.map(|row| row.tokens.clone());
    if token::usual_blank(table.iter().flatten()) != Some(EMPTY) {
        table.iter_mut().for_each(drop_outer_empty_fields);
    }
    // Among rows that all have a label, the one to blame is the one that differs.
    let count = |width: usize| table.iter().filter(|row| row.len() == width).count();
    let usual = table.iter().map(Vec::len).find(|&width| width > 9 && count(width) > 4).unwrap_or(9);
    for row in table.iter_mut().filter(|row| row.len() > usual) {
        let is_remark = |token: &Token| token.is_bad() && token.spelling().contains(char::is_alphabetic);
        if row[usual..].iter().any(is_remark) && row[usual..].iter().all(|it| is_remark(it) || it.is_empty())
        {
            row.truncate(usual);
        }
    }
    match rows.iter().zip(&table).find(|(_, tokens)| tokens.len() != usual) {
        Some((row, tokens)) => Err(wrong_width(row, tokens, usual - 9)),
        None => Ok(table.map(Cow::Owned)),
    }
}

/// Refuses a row that was read by the positions of its digits, unless the grid's blanks are spaces.
fn check_positions(rows: [&Row; 9]) -> Result<(), ReadError> {
    let mut by_position = rows.iter().filter_map(|row| match row.spacing {
        Spacing::Positions(digits) if digits < row.width() => Some((row.end, digits)),
        _ => None,
    });
    let Some((end, digits)) = by_position.next() else { return Ok(()) };
    let is_other_blank = |token: &Token| matches!(token.content, Content::Marks(_) | Content::Blank(_));
    if by_position.next().is_none() || rows.iter().flat_map(|row| row.shown()).any(is_other_blank) {
        return Err(ReadError::new(end, Cause::RowLength(digits)));
    }
    Ok(())
}

/// Where blanks have a sign, an empty field comes from a comma before or after the row.
fn drop_outer_empty_fields(row: &mut Vec<Token>) {
    while row.len() > 9 && row.pop_if(|last| last.is_empty()).is_some() {}
    let before = row.iter().take_while(|token| token.is_empty()).count();
    row.drain(..before.min(row.len().saturating_sub(9)));
}

/// The error of a row whose `tokens` are not nine cells and `margin` labels.
fn wrong_width(row: &Row, tokens: &[Token], margin: usize) -> ReadError {
    let place = tokens.get(9 + margin).map_or(row.end, |token| token.place);
    ReadError::new(place, Cause::RowLength(tokens.len().saturating_sub(margin)))
}

/// The ways to find grids among the columns.
fn column_plans(lanes: &[Lane]) -> Vec<Plan> {
    if lanes.len() == 9 { vec![vec![placement::window(0, 0)]] } else { placement::plans(lanes) }
}

fn column_lanes(table: &Rectangle<'_>) -> Vec<Lane> {
    let width = table[0].len();
    if width == 9 {
        let lane = |column: usize| {
            if table.iter().all(|row| row[column].is_empty()) { Lane::Empty } else { Lane::Filled }
        };
        return (0..9).map(lane).collect();
    }
    let blank = token::usual_blank(table.iter().flat_map(|row| row.iter()).filter(|token| !token.is_empty()));
    let has_marks = table.iter().flat_map(|row| row.iter()).filter(|token| !token.is_simple()).count() > 20;
    let lane = |column: usize| {
        let tokens = || table.iter().map(move |row| &row[column]);
        let is_all = |sign: char| tokens().all(|token| token.content == Content::Blank(sign));
        let is_bullets = ['-', '*'].into_iter().any(|sign| is_all(sign) && blank != Some(sign));
        let is_words =
            tokens().all(|token| token.is_bad() || token.is_empty() || !has_marks && !token.is_simple());
        let is_numbering = token::counts_up(tokens()) || token::counts_up(tokens().rev());
        // A long table has the number of its puzzle in every row.
        let id = table[0][column].number().filter(|&id| id > 0);
        let is_id = id.is_some() && tokens().all(|token| token.number() == id);
        if is_all(EMPTY) || is_all(NULL) {
            Lane::Empty
        } else if is_words || is_bullets || is_id || is_numbering {
            Lane::Label
        } else if let Some(digit) =
            table[0][0].given().filter(|_| column == 0 && tokens().skip(1).all(Token::is_empty))
        {
            // A sheet may have a grid's number beside its first row.
            Lane::Digit(digit.get())
        } else {
            Lane::Filled
        }
    };
    (0..width).map(lane).collect()
}
