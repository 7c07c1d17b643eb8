//! A number for each cell, with letters for runs of zeros.

use crate::variant::cells::parse_number;
use crate::variant::error::{VariantError, malformed};

pub(super) fn decode(text: &str, cells: usize) -> Result<Vec<u16>, VariantError> {
    let (mut numbers, mut rest) = (Vec::with_capacity(cells), text);
    while let Some(first) = rest.chars().next().filter(|_| numbers.len() <= cells) {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        match first {
            '_' => {}
            'a'..='z' => numbers.resize(numbers.len() + first as usize - 'a' as usize + 1, 0),
            '1'..='9' => numbers.push(parse_number(&rest[..digits])?),
            _ => return Err(malformed(format!("{first:?} is neither a number nor a run of blanks"))),
        }
        rest = &rest[digits.max(1)..];
    }
    match numbers.len() {
        count if count == cells => Ok(numbers),
        count if count < cells => Err(malformed(format!("{count} cells, but the board has {cells}"))),
        _ => Err(malformed(format!("more cells than the board's {cells}"))),
    }
}

pub(super) fn encode(numbers: &[u16]) -> String {
    let mut text = String::new();
    for run in numbers.chunk_by(|&left, &right| left == 0 && right == 0) {
        if run[0] == 0 {
            text.extend(run.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1)));
            continue;
        }
        if text.ends_with(|last: char| last.is_ascii_digit()) {
            text.push('_');
        }
        text.push_str(&run[0].to_string());
    }
    text
}
