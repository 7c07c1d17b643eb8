//! The number or letter beside a row, which may say which row of its grid it is.

use crate::Place;
use crate::read::line::Line;
use crate::read::order::Order;

#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Label {
    /// The letters count from 1.
    pub number: u32,
    /// What it numbers, if it is like `Row 4` or `c4`. A bare number may be anything.
    pub order: Option<Order>,
    /// Where its number or letter stands, if it could also be the row's first cell.
    pub place: Option<Place>,
}

impl Label {
    /// The label of a part of `line` that starts like `4`, `D`, `r4`, `Row 4` or `grid[4]`.
    pub(super) fn at_start_of(line: &Line<'_>, part: &str) -> Option<Self> {
        let text = part.trim_start_matches(|sign| " |\"'[(*-#/%".contains(sign));
        let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        if let &[letter @ (b'A'..=b'J' | b'a'..=b'j')] = name.as_bytes()
            && !rest.starts_with(|sign: char| sign.is_ascii_digit())
        {
            return Some(Self { number: u32::from(letter % 32), order: None, place: Some(line.place(text)) });
        }
        let rest = rest.trim_start_matches([' ', '_', '#', '[', '(']);
        let number = rest[..rest.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()?;
        let order = match name {
            "r" | "R" | "row" | "Row" | "ROW" => Some(Order::Rows),
            "c" | "C" => Some(Order::Columns),
            _ => Some(Order::named(name)).filter(|&order| order != Order::Rows),
        };
        Some(Self { number, order, place: Some(line.place(rest)) })
    }

    /// The label of a remark such as `# row 4`.
    pub(super) fn of_remark(line: &Line<'_>, remark: &str) -> Option<Self> {
        let label = Self::at_start_of(line, remark).filter(|label| label.order == Some(Order::Rows))?;
        Some(Self { place: None, ..label })
    }

    /// The key at the end of `before`, as in `{3: [`.
    pub(super) fn of_key(line: &Line<'_>, before: &str) -> Option<Self> {
        let key = before.strip_suffix(['[', '{', '('])?.trim_end().strip_suffix([':', '='])?;
        Self::at_start_of(line, key.rsplit([',', ';', '{', '}', ']', '(', ')']).next()?)
    }
}
