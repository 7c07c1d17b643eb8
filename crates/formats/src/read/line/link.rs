//! Links to the sites that play and solve puzzles. One that spells out 81 cells is a line like any other.

use crate::read::typed::Line;
use crate::{Cause, ReadError, Record};

/// What comes before the puzzle in a link.
const LEADS: [&str; 13] = [
    "bd=",
    "?s=",
    "&s=",
    "#p=",
    "?p=",
    "puzzle=",
    "puzzleid=",
    "load=",
    "/play/",
    "/solver/",
    "/s/",
    "sudokupad.app/",
    "crackingthecryptic.com/sudoku/",
];

pub(super) fn is_link(text: &str) -> bool {
    ["://", "www.", ".com/", ".org/", ".app/", ".coach/"].iter().any(|sign| text.contains(sign))
}

/// Whether `word` is in the code of SudokuWiki or of Sudoku Coach.
pub(super) fn is_packed_code(word: &str) -> bool {
    word.len() > 12 && (word.starts_with("S9B") || word.starts_with("SCv"))
}

/// The puzzle of a link that has its cells in percent signs, or why it has none. `None` for a link to a mere page.
pub(super) fn read(line: &Line<'_>) -> Option<Result<Record, ReadError>> {
    if let Some(code) = super::words(line.text()).find(|word| is_packed_code(word)) {
        return Some(Err(line.error(code, Cause::PackedLink)));
    }
    let link = line.text().split_whitespace().find(|word| is_link(word))?;
    if let Some(decoded) = percent_decoded(link) {
        return super::read(&Line::new(line.place(link), &decoded)).map(|reading| reading.result);
    }
    let payloads =
        LEADS.iter().filter_map(|lead| link.split_once(lead)?.1.split(['&', '?', '#', ')', '"']).next());
    let payload = payloads.into_iter().find(|payload| !payload.is_empty())?;
    let is_cells = payload.len() >= 16 && payload.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    Some(Err(if is_cells { super::refusal(line, payload) } else { line.error(payload, Cause::PackedLink) }))
}

/// `None` if there is nothing to decode. The result has no `%`, so it is decoded only once.
fn percent_decoded(link: &str) -> Option<String> {
    let (start, rest) = link.split_once('%')?;
    let mut decoded = start.to_owned();
    for part in rest.split('%') {
        let code =
            part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = code.unwrap_or((b'%', part));
        decoded.push(if byte.is_ascii_graphic() && byte != b'%' { byte.into() } else { '~' });
        decoded.push_str(rest);
    }
    Some(decoded)
}
