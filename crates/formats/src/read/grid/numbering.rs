//! The numbers of a grid's rows and columns, where they are out of order or one is missing.

use crate::Cause;
use crate::read::row::Label;
use crate::read::token::Token;

/// Puts the rows of 81 `cells` in the order that their `labels` state.
pub(super) fn sort_rows(labels: [Label; 9], cells: &mut [Token]) -> Result<(), Cause> {
    let numbers = labels.map(|label| label.number);
    let are_named = labels.iter().all(|label| label.order.is_some());
    // A drawing may be numbered from the bottom, as a chessboard is.
    if numbers.is_sorted() || !are_named && numbers.iter().rev().is_sorted() {
        return Ok(());
    }
    let first = numbers.into_iter().min().unwrap_or_default();
    let sources: Vec<usize> =
        (0..9).filter_map(|row| numbers.iter().position(|&it| it - first == row)).collect();
    match sources.len() {
        9 => {
            let written = cells.to_vec();
            (0..81).for_each(|cell| cells[cell] = written[sources[cell / 9] * 9 + cell % 9].clone());
            Ok(())
        }
        7.. => {
            let cause = "the rows are labelled out of order, and a label is missing or comes twice";
            Err(Cause::Malformed(cause.to_owned()))
        }
        _ => Ok(()),
    }
}

/// Whether nine `tokens` count up or down or repeat one number, but for a few empty fields or one wrong number.
pub(super) fn is_nearly_even(tokens: [&Token; 9]) -> bool {
    let numbers = tokens.map(|token| token.number().map(i64::from));
    let shown = tokens.iter().filter(|token| !token.is_empty()).count();
    let fits = |step: i64, from: usize| {
        let Some(number) = numbers[from].filter(|&number| number > 0) else { return false };
        let agrees = |&index: &usize| numbers[index] == Some(number + step * (index as i64 - from as i64));
        (0..9).filter(agrees).count() >= shown.max(7) - 1
    };
    [1, -1, 0].into_iter().any(|step| (0..4).any(|from| fits(step, from)))
}

/// Whether nine `tokens` are nine numbers in a row, in any order.
pub(super) fn is_shuffled(tokens: [&Token; 9]) -> bool {
    let numbers = tokens.map(|token| token.number().map(u64::from));
    let first = numbers.into_iter().min().flatten();
    first.is_some_and(|first| (first..first + 9).all(|number| numbers.contains(&Some(number))))
}
