//! From 81 tokens to a record, and how the grids of one puzzle relate. Every reader ends here.

use nonet_board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};

use super::stated_order;
use super::token::{self, Content, EMPTY, NULL, Token};
use crate::{Cause, Place, ReadError, Record, Warning};

/// No proper puzzle has fewer.
pub(super) const FEWEST_CLUES: usize = 17;

/// Why `count` cells are not a puzzle.
fn wrong_count(count: usize) -> Cause {
    let side = [4, 6, 12, 16, 25].into_iter().find(|side| side * side == count);
    side.map_or(Cause::CellCount(count), Cause::Size)
}

/// The record of 81 tokens, in reading order unless their labels state another. `end` is the place just past them.
pub(super) fn record(tokens: &[Token], end: Place) -> Result<Record, ReadError> {
    let count = |wanted: fn(Content) -> bool| tokens.iter().filter(|token| wanted(token.content)).count();
    let has_marks = count(|content| matches!(content, Content::Marks(_)))
        > count(|content| matches!(content, Content::Blank(sign) if sign != '?'));
    let usual_blank = token::usual_blank(tokens.iter());
    let refused = if has_marks {
        tokens.iter().find(|token| token.is_bad())
    } else {
        tokens.iter().find(|token| !token.is_simple()).or_else(|| stray_blank(tokens, usual_blank?))
    };
    match (refused, wrong_count(tokens.len())) {
        (_, cause @ Cause::Size(_)) => return Err(ReadError::new(tokens[0].place, cause)),
        (Some(token), _) => return Err(token.error()),
        (None, Cause::CellCount(81)) => {}
        (None, cause) => return Err(ReadError::new(tokens.get(81).map_or(end, |token| token.place), cause)),
    }

    let start = tokens[0].place;
    if tokens[0].labels.is_empty() && tokens[9].labels.is_empty() {
        return in_reading_order(tokens, has_marks, usual_blank, start);
    }
    let (arranged, counts_down) = stated_order::arranged(tokens)?;
    let record = in_reading_order(&arranged, has_marks, usual_blank, start)?;
    Ok(if counts_down { record.with_warning(start, Warning::RowsCountDown) } else { record })
}

fn in_reading_order(
    tokens: &[Token],
    has_marks: bool,
    usual_blank: Option<char>,
    start: Place,
) -> Result<Record, ReadError> {
    let content = |cell: Cell| tokens[cell.index()].content;
    let givens = Grid::from_fn(|cell| tokens[cell.index()].given());
    if matches!(usual_blank, Some(NULL | EMPTY))
        && !has_marks
        && let Some(givens) = counted_from_zero(tokens, &givens)
    {
        // Beside `null` a zero is a digit. Beside empty fields it may as well be a blank.
        let cause = "zeros beside empty fields, and no 9: the digits could be 0 to 8, or the zeros blanks";
        return match usual_blank {
            Some(NULL) => Ok(Record::at(givens, start).with_warning(start, Warning::CountedFromZero)),
            _ => Err(ReadError::new(start, Cause::Malformed(cause.to_owned()))),
        };
    }
    let entries =
        Grid::from_fn(|cell| if let Content::Entry(digit) = content(cell) { Some(digit) } else { None });
    let record = Record::at(givens, start).with_entries(&entries);
    if !has_marks {
        return Ok(record);
    }
    Ok(with_notes(record, |cell| match content(cell) {
        Content::Marks(digits) => Some(digits),
        Content::Blank('?') => Some(DigitSet::EMPTY),
        _ => None,
    }))
}

/// A puzzle has one sign for its blanks, so an `x` among dots is a typing error.
fn stray_blank(tokens: &[Token], usual: char) -> Option<&Token> {
    // People who leave most fields empty put a zero, dot or dash in a few.
    let is_tolerated = |sign| matches!(usual, EMPTY | NULL) && matches!(sign, '.' | '_' | '-' | EMPTY | NULL);
    tokens.iter().find(|token| token.blank().is_some_and(|sign| sign != usual && !is_tolerated(sign)))
}

/// The puzzle with each digit one higher, if it has no 9 and its zeros lie as the cells of one digit do.
fn counted_from_zero(tokens: &[Token], givens: &Grid) -> Option<Grid> {
    let is_zero = |cell: &Cell| tokens[cell.index()].content == Content::Blank('0');
    let zeros: CellSet = Cell::ALL.into_iter().filter(is_zero).collect();
    let are_one_digit = !zeros.is_empty() && zeros.iter().all(|cell| !cell.peers().intersects(zeros));
    (are_one_digit && givens.cells_with(Digit::D9).is_empty()).then(|| {
        Grid::from_fn(|cell| match givens.get(cell) {
            Some(digit) => Digit::new(digit.get() + 1),
            None => zeros.contains(cell).then_some(Digit::D1),
        })
    })
}

/// Gives `record` the player's digits in `position`, which may repeat the givens but not change one.
pub(super) fn with_entries(record: Record, position: &Grid, place: Place) -> Result<Record, ReadError> {
    let changed =
        |(cell, given): (Cell, Digit)| Some((cell, given, position.get(cell).filter(|&it| it != given)?));
    let Some((cell, given, entry)) = record.givens().digits().find_map(changed) else {
        return Ok(record.with_entries(position));
    };
    let cause = format!("the player's {entry} in {cell} changes the given {given}");
    Err(ReadError::new(place, Cause::Malformed(cause)))
}

/// Gives `record` pencil marks. A cell without notes may hold whatever its peers leave it.
pub(super) fn with_notes(record: Record, notes: impl Fn(Cell) -> Option<DigitSet>) -> Record {
    let obvious = Candidates::from_grid(&record.grid());
    record.with_marks(&Candidates::from_fn(|cell| notes(cell).unwrap_or_else(|| obvious.at(cell))))
}

/// Gives `record` the pencil marks that were read as the record `marks`.
pub(super) fn with_marks_of(record: Record, marks: &Record) -> Record {
    record.with_marks(&marks.marks().copied().unwrap_or_else(|| Candidates::from_grid(marks.givens())))
}

/// Whether `later` has every digit of `puzzle`, and `puzzle` has enough of them for that to be no accident.
pub(super) fn continues(puzzle: &Grid, later: &Grid) -> bool {
    puzzle.filled().len() >= FEWEST_CLUES && later.restricted_to(puzzle.filled()) == *puzzle
}

/// Whether `later` is a full grid that continues `puzzle`.
pub(super) fn completes(puzzle: &Grid, later: &Grid) -> bool {
    later.is_full() && !puzzle.is_full() && continues(puzzle, later)
}

/// Whether this is a record in which no two givens clash. A wrong reading of a puzzle usually has a clash.
pub(super) fn is_clash_free(result: &Result<Record, ReadError>) -> bool {
    result.as_ref().is_ok_and(|record| record.givens().conflicting_cells().is_empty())
}

/// Whether most of the givens clash, as in numbers that were never meant as a puzzle.
pub(super) fn is_mostly_clashes(givens: &Grid) -> bool {
    let clashing = givens.conflicting_cells().len();
    clashing > 9 && clashing * 2 > givens.filled().len()
}

/// `results`, which were cut from one stretch of numbers, or one error if those are no Sudokus at all.
pub(super) fn unless_other_numbers(
    results: Vec<Result<Record, ReadError>>,
    start: Place,
) -> Vec<Result<Record, ReadError>> {
    let records = || results.iter().flatten();
    let is_other = results.len() > 1
        && records().any(|record| is_mostly_clashes(record.givens()))
        && !results.iter().any(is_clash_free);
    if !is_other {
        return results;
    }
    let cause = "enough numbers for several grids, but no Sudoku: most of the digits clash";
    vec![Err(ReadError::new(start, Cause::Malformed(cause.to_owned())))]
}

/// Whether `cells` could be a number of which a spreadsheet kept only the first fifteen digits or so.
#[inline]
pub(super) fn looks_rounded(cells: &[u8; 81]) -> bool {
    cells[17..].as_chunks::<16>().0.iter().all(|chunk| *chunk == [b'0'; 16])
        && cells[12..17] != [b'0'; 5]
        && cells[0] != b'0'
}

/// Of two grids that nothing names, one may be the other's solution.
pub(super) fn without_solution(
    mut results: Vec<Result<Record, ReadError>>,
) -> Vec<Result<Record, ReadError>> {
    if let [Ok(first), Ok(second)] = &results[..] {
        if completes(first.givens(), second.givens()) {
            results.truncate(1);
        } else if completes(second.givens(), first.givens()) {
            results.drain(..1);
        }
    }
    results
}
