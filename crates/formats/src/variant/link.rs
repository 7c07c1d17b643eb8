//! Links to f-puzzles, to SudokuPad and to ISS.

use std::borrow::Cow;

use super::error::VariantError;

/// How lz-string's Base64 of any JSON object starts.
const PACKED_OBJECT: &str = "N4I";

/// The hosts that SudokuPad has had.
const SUDOKUPAD: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];

/// Where in `word` the payload of f-puzzles starts. The word is a link, an ID of SudokuPad's, or the payload itself.
pub(super) fn payload_start(word: &str) -> Option<usize> {
    let is_packed = |payload: &str| payload.starts_with(PACKED_OBJECT);
    // Searching for a string is slow, and most words are no links.
    let link = Some(word).filter(|word| word.contains('=') || word.contains('/'));
    let loaded = ["?load=", "&load="].into_iter().find_map(|key| Some(link?.split_once(key)?.1));
    let id = link.and_then(sudokupad_id);
    let named = id.unwrap_or(word).strip_prefix("fpuz").map(|rest| rest.strip_prefix("zles").unwrap_or(rest));
    let payload = (loaded.filter(|&payload| is_packed(payload) || word.contains("f-puzzles.com")))
        .or(named.filter(|&payload| is_packed(payload) || id.is_some() && payload.starts_with(['{', '%'])))
        .or(Some(word).filter(|word| is_packed(word) && word.len() > 16))?;
    Some(word.len() - payload.len())
}

/// Why a link to f-puzzles or SudokuPad that has no payload gives no puzzle. `None` for any other link.
pub(crate) fn refusal(link: &str) -> Option<VariantError> {
    /// Longer IDs hold their puzzle, and a short one may start with any letters.
    const LONGEST_KEY: usize = 24;
    if link.contains("f-puzzles.com") {
        return link.contains("id=").then_some(VariantError::ShortLink);
    }
    let id = sudokupad_id(link).filter(|id| !id.is_empty())?.split(['?', '&', '#']).next()?;
    Some(match id.get(..3) {
        Some("scl" | "ctc") if id.len() > LONGEST_KEY || id[3..].starts_with(PACKED_OBJECT) => {
            VariantError::OnlyDrawings
        }
        Some("scf") if id.len() > LONGEST_KEY => VariantError::Scf,
        _ => VariantError::ShortLink,
    })
}

/// The ID in a link to SudokuPad, with all that follows it.
fn sudokupad_id(link: &str) -> Option<&str> {
    let path = SUDOKUPAD.into_iter().find_map(|host| Some(link.split_once(host)?.1))?;
    Some(
        path.split_once("puzzleid=")
            .map_or_else(|| path.strip_prefix("sudoku/").unwrap_or(path), |(_, id)| id),
    )
}

/// The text that a link to ISS holds.
pub(super) fn iss_query(word: &str) -> Option<Cow<'_, str>> {
    let link = Some(word).filter(|word| word.contains('?'))?;
    let (_, query) = link.split_once("Interactive-Sudoku-Solver/")?.1.split_once('?')?;
    let value = query.split(['&', '#', ')', '>', '"']).find_map(|parameter| parameter.strip_prefix("q="))?;
    Some(unescaped(value))
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}
