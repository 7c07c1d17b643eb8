//! Puts 81 cells where their labels say that they lie.

use nonet_board::Digit;

use super::coordinate::{self, AFTER, BEFORE, Coordinate};
use super::listed::{self, Position};
use super::order::Order;
use super::token::Token;
use crate::{Cause, Place, ReadError};

/// For each cell in reading order, its index as it is written.
type Sources = [usize; 81];

const AS_WRITTEN: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// The 81 `cells` in reading order, and whether their rows stay as they are drawn under labels that count down.
pub(super) fn arranged(cells: &[Token]) -> Result<(Vec<Token>, bool), ReadError> {
    let start = cells[0].place;
    let labels_in = |order: Order| -> Vec<&[Coordinate]> {
        (0..81).map(|cell| &cells[order.index_of(cell)].labels[..]).collect()
    };
    let labels = labels_in(Order::Rows);
    // A table shows its cells where they are, even if their IDs run by column or by box.
    let is_drawn_in = |order: Order| {
        labels[1].iter().all(|it| it.is_drawn && it.path != BEFORE)
            && coordinate::key_against_reading_order(&labels_in(order)).is_none()
    };
    let (sources, counts_down) = match coordinate::key_against_reading_order(&labels) {
        Some(_) if !is_drawn_in(Order::Columns) && !is_drawn_in(Order::Boxes) => {
            let positions: Vec<(Position, &Token)> =
                cells.iter().map(|cell| (coordinate::position(&cell.labels), cell)).collect();
            let cause = "the cells are numbered out of order: give each a \"row\" and a \"col\" of its own";
            let sources = listed::arrange(&positions, start, start)
                .map_err(|_| ReadError::new(start, Cause::Malformed(cause.to_owned())))?;
            (sources.map(Option::unwrap_or_default), false)
        }
        _ => of_rows(&labels, Order::Rows, &|cell| cells[cell].given(), start)?,
    };
    Ok((sources.iter().map(|&source| cells[source].clone()).collect(), counts_down))
}

/// The order that the labels of each ninth cell state. Each nine are in the `usual` one, unless a label names another.
/// The flag is that of [`arranged`].
pub(super) fn of_rows(
    labels: &[&[Coordinate]],
    usual: Order,
    given: &dyn Fn(usize) -> Option<Digit>,
    start: Place,
) -> Result<(Sources, bool), ReadError> {
    let (mut order, mut best_rank, mut best) = (None, 0, Some(AS_WRITTEN.to_vec()));
    let mut counts_down = false;
    // The first row may be the one that lacks its label.
    for key in labels[0].iter().chain(labels[9]) {
        let Some(series) = Series::of(key, labels) else { continue };
        if series.states_order(labels[9].len()) && order != Some(Order::Rows) {
            order = series.named.or(order);
        }
        let rank = series.rank();
        if rank > 0 && rank >= best_rank {
            counts_down = series.counts_down();
            (best_rank, best) =
                (rank, series.reading().filter(|it| rank > best_rank || Some(it) == best.as_ref()));
        }
    }
    let cause =
        "the rows are labelled out of order, and a label is missing, comes twice or contradicts another";
    let rows = best.ok_or_else(|| ReadError::new(start, Cause::Malformed(cause.to_owned())))?;
    let mut sources = std::array::from_fn(|cell| rows[cell / 9] * 9 + cell % 9);
    let of_lists = labels[0]
        .last()
        .filter(|it| it.names_lists() && it.among(labels[9]).is_none_or(|it| !it.names_lists()));
    let usual = of_lists.map_or(usual, |it| Order::named(&it.name));
    order.filter(|&it| it != Order::Rows).unwrap_or(usual).arrange(&mut sources, given);
    Ok((sources, counts_down))
}

/// The labels that correspond to `key`, over the nine rows.
struct Series<'a> {
    key: &'a Coordinate,
    named: Option<Order>,
    numbers: Vec<usize>,
    first: usize,
    step: usize,
    /// Where the first number, the second and so on are written, as far as they are there.
    rows: Vec<usize>,
}

impl<'a> Series<'a> {
    fn of(key: &'a Coordinate, labels: &[&[Coordinate]]) -> Option<Self> {
        let of_rows = || (0..9).filter_map(|row| key.among(labels[row * 9]));
        // An I among numbers is the Roman one.
        let is_roman = |it: &Coordinate| it.is_letter && it.number == 9 && of_rows().any(|it| !it.is_letter);
        let numbers: Vec<usize> = of_rows().map(|it| if is_roman(it) { 1 } else { it.number }).collect();
        // An attribute that other cells have too is about the cell, and may be its digit in the solution.
        let is_of_cells = ![BEFORE, AFTER].contains(&key.path.as_str())
            && labels.iter().filter(|cell| key.among(cell).is_some()).count() > numbers.len();
        let first = *numbers.iter().min()?;
        let step = ((numbers.iter().max()? - first) / 8).max(1);
        let rows: Vec<usize> =
            (0..9).filter_map(|row| numbers.iter().position(|&it| it - first == row * step)).collect();
        let named = order_named(&key.name);
        let is_series = numbers.len() == 9 || rows.len() >= 7;
        (is_series && !is_of_cells).then_some(Self { key, named, numbers, first, step, rows })
    }

    /// Whether its name is to be believed, beside `count` labels a row.
    fn states_order(&self, count: usize) -> bool {
        let key = self.key;
        match self.named {
            _ if !key.is_word() => self.rows.len() >= 7 && self.first <= 1,
            _ if key.names_lists() => false,
            // Rows read as columns have no clash to show it, so a class such as `col` is too little.
            Some(Order::Columns) => key.path == key.name || key.path == BEFORE && count == 1,
            _ => true,
        }
    }

    /// A drawing may be numbered from the bottom, as a chessboard is, and so may heights on a page.
    fn counts_down(&self) -> bool {
        (self.key.is_drawn || self.step > 1) && self.numbers.iter().rev().is_sorted()
    }

    fn is_as_written(&self) -> bool {
        self.numbers.is_sorted() || self.counts_down()
    }

    /// How surely it numbers the rows, or 0 if it says nothing of their order.
    fn rank(&self) -> usize {
        let Self { key, named, numbers, .. } = self;
        // Stripes and the rows of a band repeat evenly, and the rows of several puzzles in turn don't.
        let is_uneven = || numbers[..3] != numbers[6..] && !numbers.is_sorted_by(|a, b| a < b);
        let rank = match self.rows.len() {
            9 => 2,
            // A sum or a count after each row can be nearly a numbering.
            7 | 8 if !self.is_as_written() && (key.path != AFTER || !key.name.is_empty()) => 1,
            ..7 if *named == Some(Order::Rows) && is_uneven() => 1,
            _ => return 0,
        };
        // What is named a row counts for more than a bare number, which may be an ID.
        if named.is_some() { rank + 2 } else { rank }
    }

    /// Where each row is written, if none lacks its number.
    fn reading(self) -> Option<Vec<usize>> {
        let rows = if self.is_as_written() { &AS_WRITTEN[..] } else { &self.rows };
        (self.rows.len() == 9).then(|| rows.to_vec())
    }
}

/// What the number after `name` counts, if that says.
fn order_named(name: &str) -> Option<Order> {
    match name {
        "r" | "row" | "rows" | "y" => Some(Order::Rows),
        "c" => Some(Order::Columns),
        "b" => Some(Order::Boxes),
        _ => Some(Order::named(name)).filter(|&order| order != Order::Rows),
    }
}
