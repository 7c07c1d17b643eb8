//! Finds the puzzles in a JSON value, whatever its shape.

use nonet_board::{Cell, Grid};

use super::json_cells::{self, JsonCell};
use super::json_further;
use super::json_siblings::{self, Siblings};
use super::json_value::Value;
use crate::read::flags::{self, Status};
use crate::read::labels::{self, Labels, Role};
use crate::read::line::Line;
use crate::read::order::Order;
use crate::read::token::{Content, Token};
use crate::read::variant;
use crate::read::{cells, one_line, token};
use crate::variant::fpuzzles;
use crate::{Cause, Place, ReadError, Record, Warning};

type Results = Vec<Result<Record, ReadError>>;
type Member<'a> = (Role, String, Value<'a>);

/// A value this long, in the place of a puzzle, is neither a count nor a name.
const LONG: usize = 40;
/// A list or an object with up to this many grids may be one puzzle with its solution.
const FEW: usize = 4;

/// The puzzles of a value whose key has this role.
pub(super) fn read(value: Value<'_>, role: Role) -> Results {
    // A number among the members of a long list is no puzzle by itself.
    let is_scalar = !value.is_list() && !value.is_object() && !value.is_string();
    match role {
        Role::Puzzle(_) | Role::Other if !is_scalar => puzzles(value, role != Role::Other),
        _ => Vec::new(),
    }
}

/// If `is_expected`, what is no puzzle is an error. Else it is passed over, unless it looks like one.
fn puzzles(value: Value<'_>, is_expected: bool) -> Results {
    if value.is_object() {
        return of_object(value);
    }
    if value.is_list() {
        return of_list(value, is_expected, false);
    }
    let text = if value.text == "null" { String::new() } else { value.scalar() };
    // Longer than the hashes that serve as IDs.
    let is_meant = is_expected
        || crate::variant::find(&text).is_some()
        || one_line::words(&text).any(|word| word.len() > 64 && one_line::is_meant_as_puzzle(word));
    is_meant.then(|| one_line::read_value(&Line::new(value.inside(), &text))).into_iter().collect()
}

/// A list of cells, of rows, or of things that hold puzzles.
/// One that `is_nested` in another list may be the fields of one record.
fn of_list<'a>(list: Value<'a>, is_expected: bool, is_nested: bool) -> Results {
    let items = list.items();
    let mostly =
        |holds: fn(Value<'a>) -> bool| items.iter().filter(|&&item| holds(item)).count() * 2 > items.len();
    let is_gap_or_long =
        |item: &Value<'_>| item.is_empty() || item.text.len() > 80 && !json_cells::is_cell(*item);
    let has_only_gaps = items.iter().all(is_gap_or_long) && !items.iter().all(|item| item.is_empty());
    let are_fields = items.len() < 9 && items.iter().any(|item| item.is_string() && item.text.len() > 80);
    if json_cells::count(&items) * 2 > items.len() && !has_only_gaps && !are_fields {
        let cells: Vec<JsonCell> = items.iter().map(|&item| json_cells::cell(item)).collect();
        let is_meant = is_expected
            || cells.len() == 81
            || cells.len() >= cells::FEWEST_CLUES && json_cells::have_positions(&cells);
        return is_meant.then(|| json_cells::record(cells, list)).into_iter().collect();
    }
    if mostly(|item| json_cells::row(item).is_some()) {
        let is_meant = is_expected
            || items.len() > 4 && mostly(|item| json_cells::row(item).is_some_and(|row| row.len() == 9));
        return is_meant.then(|| of_rows(list, &items, list.order)).into_iter().collect();
    }
    let is_of_puzzles = has_only_gaps || mostly(|item| item.text.len() > 80);
    let expects = |item: Value<'_>| {
        let is_cells = item.is_string() && token::count_cells(item.text) + 2 == item.text.len();
        is_expected && item.text.len() > LONG
            || is_of_puzzles && (is_cells || is_expected && items.len() > FEW)
    };
    let read = |&item: &Value<'a>| match item {
        _ if item.is_empty() => Vec::new(),
        _ if item.is_list() => of_list(item, expects(item), true),
        _ => puzzles(item, expects(item)),
    };
    let each: Vec<Results> = items.iter().map(read).collect();
    let Some(first) = each.iter().position(|results| !results.is_empty()) else { return Vec::new() };
    if items.iter().any(|item| item.is_object()) {
        let mut siblings = Siblings::of(items[first]);
        return items
            .iter()
            .zip(each)
            .flat_map(|(&item, results)| siblings.account_for(item, results))
            .collect();
    }
    let is_one_record = match each.iter().flatten().collect::<Vec<_>>()[..] {
        // Such as a puzzle with an ID and an empty remark.
        [_] => is_nested || !has_only_gaps,
        [Ok(a), Ok(b)] => {
            cells::completes(a.givens(), b.givens()) || cells::completes(b.givens(), a.givens())
        }
        _ => false,
    };
    if is_one_record {
        return cells::without_solution(each.into_iter().flatten().collect());
    }
    // Words between puzzles stand in the place of one, unless the list starts with a heading.
    let has_headings = first > 0 && !one_line::is_hole(&items[0].scalar());
    let fields = items[first].items().len();
    let or_missing = |(&item, results): (&Value<'_>, Results)| {
        let is_like_record =
            item.is_list() && item.place() > items[first].place() && item.items().len() == fields;
        if results.is_empty() && (item.is_empty() || item.is_string() && !has_headings || is_like_record) {
            vec![Err(json_siblings::missing_puzzle(item))]
        } else {
            results
        }
    };
    items.iter().zip(each).flat_map(or_missing).collect()
}

fn of_rows(list: Value<'_>, items: &[Value<'_>], order: Order) -> Result<Record, ReadError> {
    let rows: Vec<Vec<JsonCell>> = items
        .iter()
        .map(|&item| json_cells::row(item).unwrap_or_else(|| vec![json_cells::cell(item)]))
        .collect();
    if rows.len() != 9 {
        let is_square = rows.len() >= 4 && rows.iter().all(|row| row.len() == rows.len());
        if is_square && matches!(rows.len(), 4 | 6 | 8) {
            return json_cells::record(rows.into_iter().flatten().collect(), list);
        }
        let cause = if is_square { Cause::Size } else { Cause::RowCount };
        return Err(ReadError::new(list.place(), cause(rows.len())));
    }
    match rows.iter().zip(items).find(|(row, _)| row.len() != 9) {
        Some((row, item)) => Err(ReadError::new(item.place(), Cause::RowLength(row.len()))),
        None => json_cells::of_nine(rows, items, order, list),
    }
}

fn of_object(object: Value<'_>) -> Results {
    let mut members: Vec<Member<'_>> =
        object.members().into_iter().map(|(key, value)| (Role::of(&key), key, value)).collect();
    if fpuzzles::is_puzzle(members.iter().map(|(_, key, value)| (key.as_str(), value.text))) {
        let record = fpuzzles::read_json(object.text).map(|record| record.moved_to(object.place()));
        return vec![record.map_err(|error| variant::refusal(object.place(), error))];
    }
    let flagged =
        |(at, (_, key, value)): (usize, &Member<'_>)| Some((at, json_cells::statuses(key, *value)?));
    let statuses = members.iter().enumerate().find_map(flagged).map(|(at, statuses)| {
        members.remove(at);
        statuses
    });
    let with_statuses = |results: Results| match (&results[..], &statuses) {
        ([Ok(record)], Some(statuses)) => vec![flagged_record(record, statuses)],
        _ => results,
    };
    let of_cells = || {
        let keyed: Vec<(&str, Value<'_>)> =
            members.iter().map(|(_, key, value)| (key.as_str(), *value)).collect();
        json_cells::of_named_cells(&keyed, object).map(|result| vec![result])
    };
    let mut named = under_known_keys(&members);
    let surest = (0..members.len()).filter(|&at| !named[at].is_empty()).min_by_key(|&at| members[at].0);
    let Some(surest) = surest else {
        let results = of_cells()
            .or_else(|| of_named_rows(&members, object))
            .unwrap_or_else(|| under_other_keys(&members));
        return completed(with_statuses(results), &members, &[]);
    };
    let mut main = with_statuses(std::mem::take(&mut named[surest]));
    let positions: Vec<Grid> = named.iter().filter_map(|it| Some(it.last()?.as_ref().ok()?.grid())).collect();
    let mut all: Vec<(Value<'_>, Results)> = members
        .iter()
        .zip(named)
        .map(|((role, key, value), results)| match role {
            Role::Other if value.text.len() > LONG => (*value, titled(puzzles(*value, false), key)),
            _ => (*value, results),
        })
        .collect();
    if let (Some(place), [Ok(record), ..]) = (json_further::retain_puzzles(&main, &mut all), &mut main[..]) {
        *record = record.clone().with_warning(place, Warning::PuzzleSkipped);
    }
    all[surest].1 = completed(main, &members, &positions);
    all.into_iter().flat_map(|(_, results)| results).collect()
}

/// The puzzle of an object with nine keys such as `row1` to `row9`.
fn of_named_rows(members: &[Member<'_>], object: Value<'_>) -> Option<Results> {
    let is_named = |key: &str| {
        let stem = key.trim_end_matches(|sign: char| !sign.is_alphabetic()).to_ascii_lowercase();
        stem.len() < key.len() && (matches!(stem.as_str(), "row" | "r") || Order::named(key) != Order::Rows)
    };
    let mut rows: Vec<&Member<'_>> = members.iter().filter(|(_, key, _)| is_named(key)).collect();
    rows.sort_by_cached_key(|(_, key, _)| key.to_string());
    let items: Vec<Value<'_>> = rows.iter().map(|&&(.., value)| value).collect();
    let are_rows = items.len() > 4 && items.iter().all(|&item| json_cells::row(item).is_some());
    are_rows.then(|| vec![of_rows(object, &items, items[0].order)])
}

/// A position whose digits were all read as givens, with the `statuses` that a grid of flags gives them.
fn flagged_record(position: &Record, statuses: &[Option<Status>]) -> Result<Record, ReadError> {
    if position.grid() != *position.givens() || position.marks().is_some() || position.variant().is_some() {
        return Ok(position.clone());
    }
    let place = position.place().unwrap_or(Place::new(1, 1));
    let content = |cell: Cell| position.givens().get(cell).map_or(Content::Blank('.'), Content::Given);
    let mut tokens = Cell::ALL.map(|cell| Token::of(content(cell), place));
    flags::apply(&mut tokens, statuses);
    Ok(cells::record(&tokens, place)?.with_title(position.title().unwrap_or_default()))
}

/// The `results` of an object, with what its other `members` say of them. `positions` are its other grids.
fn completed(mut results: Results, members: &[Member<'_>], positions: &[Grid]) -> Results {
    if let [result] = &mut results[..]
        && let Some((.., labels)) = members.iter().find(|(_, key, value)| are_disordered_labels(key, *value))
    {
        let cause = "the rows or columns are labelled out of order: sort them first";
        *result = Err(ReadError::new(labels.place(), Cause::Malformed(cause.to_owned())));
    }
    if let [Ok(record)] = &mut results[..] {
        let text = |name: &str| {
            members.iter().find(|(_, key, value)| key == name && value.is_string()).map(|it| it.2.scalar())
        };
        // Beside a classic puzzle, `author` is one of the many keys of other programs that are passed over.
        if let Some(author) = text("author").filter(|_| record.variant().is_some() || text("prose").is_some())
        {
            *record = record.clone().with_author(&author);
        }
        if let Some(prose) = text("prose") {
            *record = record.clone().with_prose(&prose);
        }
    }
    if results.is_empty()
        && let Some(solution) = member(members, Role::Solution).filter(|value| value.text.len() > 80)
    {
        results.push(Err(ReadError::new(
            solution.place(),
            Cause::Malformed("a solution without its puzzle".to_owned()),
        )));
    }

    let is_single = results.len() == 1;
    let mut labels = Labels::default();
    for &(role, _, value) in members.iter().filter(|(.., value)| value.is_string() || value.is_number()) {
        if is_single || role != Role::Title && labels::can_be_shared(value.text) {
            labels.set(role, &value.scalar());
        }
    }
    let solved = |record| {
        let solutions = members.iter().filter(|(role, ..)| *role == Role::Solution);
        solutions.fold(record, |record, (role, _, value)| role.label(record, &value.scalar()))
    };
    let complete =
        |record| if is_single { with_progress(solved(record), members, positions) } else { Ok(record) };
    results.into_iter().map(|result| complete(labels.apply(result?))).collect()
}

/// Whether `value` has the labels of nine rows or columns, as pandas writes them beside its `data`, out of order.
fn are_disordered_labels(key: &str, value: Value<'_>) -> bool {
    let labels = if matches!(key, "index" | "columns") { value.items() } else { Vec::new() };
    labels.len() == 9
        && labels.iter().all(|label| label.text.len() <= 4)
        && !labels.is_sorted_by_key(|label| (label.text.len(), label.text))
}

fn member<'a>(members: &[Member<'a>], role: Role) -> Option<Value<'a>> {
    members.iter().find(|member| member.0 == role).map(|&(.., value)| value)
}

/// For each member, its puzzles if its key is a name for them.
fn under_known_keys(members: &[Member<'_>]) -> Vec<Results> {
    let is_expected = |role: Role, value: Value<'_>| {
        role.is_surely_puzzle() && !value.is_number()
            || value.text.len() > LONG && token::count_cells(value.text) >= 16
    };
    let read = |&(role, _, value): &Member<'_>| match role {
        Role::Puzzle(_) => puzzles(value, is_expected(role, value)),
        _ => Vec::new(),
    };
    members.iter().map(read).collect()
}

/// The puzzles under all keys that mean nothing else. A key is the title of a puzzle that has none.
fn under_other_keys(members: &[Member<'_>]) -> Results {
    let mut results = Vec::new();
    let has_title = member(members, Role::Title).is_some();
    // A table's column, with a key for each row.
    let is_column = members.len() > 1
        && members.iter().all(|(_, key, _)| labels::is_number(key))
        && members.iter().any(|(.., value)| value.is_string() && token::count_cells(value.text) == 81);
    // An empty value between two puzzles stands for one.
    let mut gaps = Vec::new();
    for (_, key, value) in members.iter().filter(|(role, ..)| *role == Role::Other) {
        let inner = puzzles(*value, is_column);
        match inner.len() {
            0 if value.is_empty() && !results.is_empty() => {
                gaps.push(Err(json_siblings::missing_puzzle(*value)))
            }
            1 if inner[0].as_ref().is_ok_and(|it| !it.givens().is_full()) => results.append(&mut gaps),
            _ => {}
        }
        results.extend(if has_title { inner } else { titled(inner, key) });
    }
    cells::without_solution(results)
}

/// Makes `key` the title of a single puzzle that has none.
fn titled(results: Results, key: &str) -> Results {
    let labels = Labels { title: (results.len() == 1).then(|| key.to_owned()), ..Labels::default() };
    results.into_iter().map(|result| result.map(|record| labels.apply(record))).collect()
}

fn with_progress(
    mut record: Record,
    members: &[Member<'_>],
    positions: &[Grid],
) -> Result<Record, ReadError> {
    let grid = |value: Value<'_>| puzzles(value, false).pop();
    if let Some(value) = member(members, Role::Entries)
        && let Some(entries) = grid(value).transpose()?
    {
        record = cells::with_entries(record, &entries.grid(), value.place())?;
    } else {
        // Such as `board` beside `initial`.
        let is_progress =
            |it: &Grid| it != record.givens() && !it.is_full() && cells::continues(record.givens(), it);
        if let Some(position) = positions.iter().find(|it| is_progress(it)) {
            record = record.with_entries(position);
        }
    }
    let Some(marks) = member(members, Role::Marks) else { return Ok(record) };
    // Pencil marks come in too many shapes to call a strange one an error.
    Ok(match (grid(marks), json_cells::all_notes(marks)) {
        (Some(Ok(marks)), _) if marks.marks().is_some() || marks.givens().is_full() => {
            cells::with_marks_of(record, &marks)
        }
        (_, Some(notes)) => cells::with_notes(record, |cell| notes[cell.index()]),
        _ => record,
    })
}
