//! The numbers of a grid's rows and columns, where they are out of order or one is missing.

use crate::read::token::Token;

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
