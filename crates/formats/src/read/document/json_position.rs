//! Where a JSON object says that its cell lies.

use super::json_value::Value;
use crate::read::coordinate::{BOXES, Coordinate, stem};
use crate::read::labels::Role;
use crate::read::listed::{COLUMNS, Position, ROWS};

/// The coordinates among `members`, in the order in which they are written.
pub(super) fn coordinates<'a>(members: impl Iterator<Item = (String, Value<'a>)>) -> Vec<Coordinate> {
    let mut all = Vec::new();
    for (key, value) in members.filter(|(key, _)| Role::of(key) != Role::Marks) {
        let name = stem(&key);
        if !value.is_object() {
            let parts = parts(&name, value).into_iter().enumerate();
            all.extend(parts.map(|(part, (name, number, is_letter))| Coordinate {
                path: key.clone(),
                part,
                name,
                number,
                is_letter,
                is_drawn: false,
            }));
        } else if !BOXES.contains(&name.as_str()) {
            let inner = coordinates(value.members().into_iter());
            all.extend(inner.into_iter().map(|it| Coordinate { path: format!("{key}.{}", it.path), ..it }));
        }
    }
    all
}

/// The name and number of each part of a value such as `4`, `[4, 7]`, `"r4c7"` or `"D7"`, and whether it is a letter.
fn parts(name: &str, value: Value<'_>) -> Vec<(String, usize, bool)> {
    let text = value.scalar().to_ascii_lowercase();
    let numbers: Vec<usize> = text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect();
    let words: Vec<&str> = text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let letter = |word: &str| usize::from(word.as_bytes()[0]);
    match (&words[..], &numbers[..]) {
        ([], &[number]) if text.parse() == Ok(number) => vec![(name.to_owned(), number, false)],
        ([word], []) if word.len() == 1 => vec![(name.to_owned(), letter(word), true)],
        ([.., word], &[number]) if word.len() == 1 && !ROWS.contains(&name) && !COLUMNS.contains(&name) => {
            vec![(String::new(), letter(word), true), (String::new(), number, false)]
        }
        ([_, ..], &[number]) if ROWS.contains(&name) || COLUMNS.contains(&name) => {
            vec![(name.to_owned(), number, false)]
        }
        (&[.., first, second], &[a, b]) if a.max(b) <= 9 => {
            vec![(stem(first), a, false), (stem(second), b, false)]
        }
        _ if numbers.len() <= 3 => numbers.iter().map(|&number| (String::new(), number, false)).collect(),
        _ => Vec::new(),
    }
}

/// Whether the `positions` that are stated are those of 81 cells in reading order. An index may restart in each row.
pub(super) fn are_in_reading_order(positions: &[Position]) -> bool {
    let agree = |first: usize, period: usize| {
        positions.iter().enumerate().all(|(at, &position)| match position {
            Position::Unstated => true,
            Position::RowColumn(row, column) => (row, column) == (at / 9 + first, at % 9 + first),
            Position::Index(index) => index == at % period + first,
        })
    };
    positions.len() == 81 && [0, 1].into_iter().any(|first| agree(first, 81) || agree(first, 9))
}
