//! A puzzle on one line whose cells or rows stand apart.

use super::{LONG, words};
use crate::read::cells::{self, Token, count_cells, is_cell};
use crate::read::typed::Line;
use crate::{Cause, ReadError, Record};

/// More cells than any row has, be it of a 25×25 grid with labels.
const PAST_A_ROW: usize = 32;

/// 81 characters of digits and spaces.
pub(super) fn with_spaces_for_blanks(line: &Line<'_>) -> Option<Result<Record, ReadError>> {
    let (text, rest) = line.text().split_at_checked(81)?;
    let is_digits_and_spaces = text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
    // A row of a grid or of candidates that is padded to this length.
    let is_row = || {
        let groups = || text.split_whitespace();
        text.trim_end().len() < LONG
            || groups().count() == 9 && groups().all(|group| group.as_bytes().is_sorted())
    };
    let is_puzzle =
        is_digits_and_spaces && rest.trim().is_empty() && text.trim().matches(' ').count() > 1 && !is_row();
    is_puzzle.then(|| cells::record(&cells::of_characters(line, text).collect::<Vec<_>>(), line.place(rest)))
}

/// The error of a puzzle that one stray separator has cut in two, of which `piece` is one.
pub(super) fn cut_in_two(line: &Line<'_>, piece: &str) -> Option<ReadError> {
    let (before, after) = line.around(piece);
    let missing = 80_usize.checked_sub(piece.len())?;
    let is_cut_after = after.chars().skip(1).take_while(|&sign| is_cell(sign)).count() == missing;
    let is_cut_before = before.chars().rev().skip(1).take_while(|&sign| is_cell(sign)).count() == missing;
    let (offset, stray) = before.char_indices().next_back().filter(|_| is_cut_before).unzip();
    match after.chars().next().filter(|_| is_cut_after) {
        _ if missing == 0 && count_cells(before) + count_cells(after) > 0 => None,
        Some(stray) if stray != ' ' || missing > 0 => Some(line.error(after, Cause::BadCharacter(stray))),
        _ => Some(line.error(&before[offset?..], Cause::BadCharacter(stray?))),
    }
}

/// 81 fields, 81 words, or 9 or 27 even groups.
pub(super) fn read(line: &Line<'_>) -> Option<Result<Record, ReadError>> {
    let text = line.text();
    let end = line.place_after(text.trim_end());
    if let Some(separator) =
        [',', ';', '\t'].into_iter().find(|&sign| text.matches(sign).count() >= 2 * PAST_A_ROW)
    {
        let field = |field: &str| Token::new(field.trim_matches([' ', '"', '\'']), line.place(field));
        let inside = text.rsplit(['[', '{', '(']).next()?.split([']', '}', ')']).next()?;
        let mut tokens: Vec<Token> = inside.split(separator).map(field).collect();
        let is_padding = tokens.len() > 81 && tokens[81..].iter().all(Token::is_empty);
        tokens.truncate(if is_padding { 81 } else { tokens.len() });
        let cells =
            tokens.iter().filter(|token| !token.is_empty() && token.content != cells::Content::Bad).count();
        // With no more cells than that, it is a row of a wide sheet.
        if cells > 12 && tokens.len() >= 2 * PAST_A_ROW {
            return Some(with_solution(&tokens, end));
        }
    }

    let all: Vec<&str> = words(text).collect();
    let is_cells = |word: &&str| word.chars().all(is_cell);
    let groups = all.split(|word| !is_cells(word)).max_by_key(|groups| groups.len())?;
    let has_digit = groups.iter().any(|group| group.contains(|sign: char| sign.is_ascii_digit()));
    if !has_digit && !groups.iter().all(|group| group.chars().all(|sign| sign == '.')) {
        return None;
    }
    let size = groups.get(groups.len() / 2)?.len();
    let has_blanks = groups.iter().any(|group| group.len() > 1 && group.contains(['.', '0', '_']));
    let is_full_rows =
        size == 9 && groups.iter().all(|group| group.len() == 9 && !group.as_bytes().is_sorted());
    let is_triples = size == 3 && groups.len() == 27 && groups.iter().all(|group| group.len() == 3);
    if groups.len() >= PAST_A_ROW {
        let tokens: Vec<Token> = groups.iter().map(|group| Token::new(group, line.place(group))).collect();
        return Some(with_solution(&tokens, end));
    }
    let count: usize = groups.iter().map(|group| group.len()).sum();
    if !(has_blanks || is_full_rows || is_triples) || count < LONG || !matches!(size, 3 | 8..=10 | 27) {
        return None;
    }
    // A number before the puzzle, or a rating after it.
    let is_extra = |group: &&&str| size > 3 && group.len() <= 4;
    let groups = &groups[usize::from(groups.first().filter(is_extra).is_some())..];
    let groups = &groups[..groups.len() - usize::from(groups.last().filter(is_extra).is_some())];
    if let Some(odd) = groups.iter().find(|group| group.len() != size) {
        let cause = if size == 3 { Cause::BadCell((*odd).to_owned()) } else { Cause::RowLength(odd.len()) };
        return Some(Err(line.error(odd, cause)));
    }
    let tokens: Vec<Token> = groups.iter().flat_map(|group| cells::of_characters(line, group)).collect();
    Some(cells::record(&tokens, end))
}

/// The record of 81 tokens, or of 162 that are a puzzle and its solution.
fn with_solution(tokens: &[Token], end: crate::Place) -> Result<Record, ReadError> {
    if tokens.len() == 162
        && let (Ok(puzzle), Ok(solution)) =
            (cells::record(&tokens[..81], end), cells::record(&tokens[81..], end))
        && cells::completes(puzzle.givens(), solution.givens())
    {
        return Ok(puzzle);
    }
    cells::record(tokens, end)
}
