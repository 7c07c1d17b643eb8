//! Puts 81 cells where their labels say that they lie.

use nonet_board::Digit;

use super::coordinate::{self, Coordinate};
use super::listed::{self, Position};
use super::order::Order;
use super::row::{AFTER, BEFORE};
use super::token::Token;
use crate::{Cause, Place, ReadError};

/// For each cell in reading order, its index as it is written.
type Sources = [usize; 81];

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
    let written: Vec<usize> = (0..9).collect();
    let (mut order, mut best_rank, mut best) = (None, 0, Some(written.clone()));
    let mut counts_down = false;
    for key in labels[0] {
        let number = |row: usize| Some(key.among(labels[row * 9])?.number);
        let numbers: Vec<usize> = (0..9).filter_map(number).collect();
        // An attribute that other cells have too is about the cell, and may be its digit in the solution.
        let is_of_cells = ![BEFORE, AFTER].contains(&key.path.as_str())
            && labels.iter().filter(|cell| key.among(cell).is_some()).count() > 9;
        if numbers.len() < 9 || is_of_cells {
            continue;
        }
        let first = numbers.iter().copied().min().unwrap_or_default();
        let step = ((numbers.iter().copied().max().unwrap_or_default() - first) / 8).max(1);
        let rows: Vec<usize> =
            (0..9).filter_map(|row| numbers.iter().position(|&it| it - first == row * step)).collect();
        let named = order_named(&key.name);
        // Rows read as columns have no clash to show it, so a class such as `col` is too little.
        let is_sure = match named {
            _ if !key.is_word() => rows.len() >= 7 && first <= 1,
            Some(Order::Columns) => key.path == key.name || key.path == BEFORE && labels[9].len() == 1,
            _ => true,
        };
        if is_sure && !key.names_lists() && order != Some(Order::Rows) {
            order = named.or(order);
        }
        // A drawing may be numbered from the bottom, as a chessboard is, and so may heights on a page.
        let is_as_written =
            numbers.is_sorted() || (key.is_drawn || step > 1) && numbers.iter().rev().is_sorted();
        let (rank, reading) = match rows.len() {
            9 => (2, Some(if is_as_written { written.clone() } else { rows })),
            // A sum or a count after each row can be nearly a numbering.
            7 | 8 if !is_as_written && (key.path != AFTER || !key.name.is_empty()) => (1, None),
            // Such as the rows of several puzzles in turn. Stripes and the rows of a band repeat evenly.
            ..7 if named == Some(Order::Rows)
                && numbers[..3] != numbers[6..]
                && !numbers.is_sorted_by(|a, b| a < b) =>
            {
                (1, None)
            }
            _ => continue,
        };
        // What is named a row counts for more than a bare number, which may be an ID.
        let rank = if named.is_some() { rank + 2 } else { rank };
        if rank >= best_rank {
            counts_down = is_as_written && !numbers.is_sorted();
            (best_rank, best) = (rank, reading.filter(|it| rank > best_rank || Some(it) == best.as_ref()));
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

/// What the number after `name` counts, if that says.
fn order_named(name: &str) -> Option<Order> {
    match name {
        "r" | "row" | "rows" | "y" => Some(Order::Rows),
        "c" => Some(Order::Columns),
        "b" => Some(Order::Boxes),
        _ => Some(Order::named(name)).filter(|&order| order != Order::Rows),
    }
}
