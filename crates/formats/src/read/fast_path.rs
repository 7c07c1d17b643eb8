//! The fast path for the lines that big files are made of: 81 dots and digits, alone or in a known place.
//!
//! It works on the bytes at hand, allocates nothing, and stops at the first line that it is not sure of.

use std::io::Read;

use nonet_board::Grid;

use super::cells::looks_rounded;
use super::labels::Role;
use super::source::{LINE_LIMIT, Source};
use crate::{Place, Record};

/// The lines to expect.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape<'a> {
    /// The puzzle and nothing else.
    Bare,
    /// The puzzle after a short ID at most, and anything after it but another puzzle.
    WithExtras,
    /// The puzzle in this column of a table. `roles` has those of the columns, if more than the puzzle is wanted.
    Column { separator: u8, index: usize, roles: Option<&'a [Role]> },
}

/// A line's puzzle, where that starts, and where the line ends.
type Match = (Grid, usize, usize);

/// Appends records until there are `full` of them.
pub(super) fn read<R: Read>(
    source: &mut Source<R>,
    shape: Shape<'_>,
    records: &mut Vec<Record>,
    full: usize,
) {
    let unchanged = |record, _: &[u8]| Some(record);
    match shape {
        Shape::Bare => read_each(source, records, full, bare, unchanged),
        Shape::WithExtras => {
            // Bare lines are faster in a loop of their own.
            read_each(source, records, full, bare, unchanged);
            read_each(source, records, full, |bytes| bare(bytes).or_else(|| with_extras(bytes)), unchanged)
        }
        Shape::Column { separator, index, roles } => {
            let find = |bytes: &[u8]| in_column(bytes, separator, index);
            match roles {
                Some(roles) => read_each(source, records, full, find, |record, row| {
                    with_labels(record, row, separator, roles)
                }),
                None => read_each(source, records, full, find, unchanged),
            }
        }
    }
}

#[inline]
fn read_each<R: Read>(
    source: &mut Source<R>,
    records: &mut Vec<Record>,
    full: usize,
    find: impl Fn(&[u8]) -> Option<Match>,
    complete: impl Fn(Record, &[u8]) -> Option<Record>,
) {
    let (bytes, first_line) = (source.rest(), source.cursor().place().line());
    let (mut rest, mut line) = (bytes, first_line);
    while records.len() < full
        && let Some((givens, start, end)) = find(rest)
        && let Some(record) = complete(Record::at(givens, Place::new(line, start + 1)), &rest[..end])
    {
        records.push(record);
        rest = &rest[end + if let [b'\r', b'\n', ..] = rest[end..] { 2 } else { 1 }..];
        line += 1;
    }
    source.consume_lines(bytes.len() - rest.len(), line - first_line);
}

/// `None` if the row has quotes, a formula's guard, or a game in progress.
fn with_labels(mut record: Record, row: &[u8], separator: u8, roles: &[Role]) -> Option<Record> {
    if memchr::memchr2(b'"', b'\'', row).is_some() {
        return None;
    }
    let mut start = 0;
    for (&role, end) in roles.iter().zip(memchr::memchr_iter(separator, row).chain([row.len()])) {
        let field = &row[std::mem::replace(&mut start, end + 1)..end];
        match role {
            _ if field.is_empty() => {}
            Role::Entries | Role::Marks if field.len() > 8 => return None,
            _ if role.is_label() => record = role.label(record, str::from_utf8(field).ok()?),
            _ => {}
        }
    }
    Some(record)
}

#[inline]
fn bare(bytes: &[u8]) -> Option<Match> {
    let (cells, [b'\n' | b'\r', ..]) = bytes.split_first_chunk()? else { return None };
    Some((Grid::from_line(cells)?, 0, cells.len()))
}

#[inline]
fn with_extras(bytes: &[u8]) -> Option<Match> {
    /// Too short to be a damaged puzzle.
    const LONGEST_ID: usize = 36;
    let separates = |byte: u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"');
    let mut start = 0;
    loop {
        let (cells, &[next, ..]) = bytes.get(start..)?.split_first_chunk()? else { return None };
        if (separates(next) || matches!(next, b':' | b'\n' | b'\r'))
            && let Some(givens) = Grid::from_line(cells)
        {
            let (rest, end) = (start + cells.len(), line_end(bytes, start + cells.len())?);
            // A full grid may be the solution of a puzzle beside it.
            return (!is_full(cells) && has_no_puzzle(&bytes[rest..end])).then_some((givens, start, end));
        }
        start +=
            bytes[start..].iter().take(LONGEST_ID).take_while(|byte| byte.is_ascii_alphanumeric()).count();
        if start > LONGEST_ID || !separates(bytes[start]) {
            return None;
        }
        start += 1;
    }
}

#[inline]
fn in_column(bytes: &[u8], separator: u8, index: usize) -> Option<Match> {
    let (mut start, mut column, mut is_quoted) = (0, 0, false);
    while column < index {
        match *bytes.get(start)? {
            b'"' => is_quoted = !is_quoted,
            byte if byte == separator => column += usize::from(!is_quoted),
            b'#' | b'%' | b'/' if start == 0 => return None,
            ..b' ' | 0x80.. => return None,
            _ => {}
        }
        start += 1;
    }
    let quotes = usize::from(*bytes.get(start)? == b'"');
    let (cells, after) = bytes[start + quotes..].split_first_chunk()?;
    let is_closed = after.get(..quotes)?.iter().all(|&byte| byte == b'"');
    let next = *after.get(quotes).filter(|_| is_closed)?;
    if next != separator && !matches!(next, b'\n' | b'\r') || looks_rounded(cells) {
        return None;
    }
    let givens = Grid::from_line(cells)?;
    let rest = bytes.len() - after.len() + quotes;
    let end = line_end(bytes, rest)?;
    // Most often a solution follows, and little after that.
    let others = match bytes[rest..end].get(1..).and_then(<[u8]>::split_first_chunk) {
        Some((solution, others)) if is_full(solution) => others,
        _ => &bytes[rest..end],
    };
    let is_plain = !ends_in_quotes(others) && !has_second_puzzle(others, separator);
    is_plain.then_some((givens, start + quotes, end))
}

#[inline]
fn ends_in_quotes(rest: &[u8]) -> bool {
    rest.iter().fold(false, |is_inside, &byte| is_inside ^ (byte == b'"'))
}

#[inline]
fn is_full(cells: &[u8; 81]) -> bool {
    let is_digit = |byte: &u8| matches!(byte, b'1'..=b'9');
    let are_digits = |chunk: &[u8; 16]| chunk.iter().fold(true, |all, byte| all & is_digit(byte));
    cells.as_chunks().0.iter().all(are_digits) && is_digit(&cells[80])
}

/// Whether a field of `rest` is as long as a grid, with or without quotes, and has a blank.
#[inline]
fn has_second_puzzle(rest: &[u8], separator: u8) -> bool {
    let mut start = 0;
    rest.len() > 81
        && memchr::memchr_iter(separator, rest).chain([rest.len()]).any(|end| {
            let field = &rest[std::mem::replace(&mut start, end + 1)..end];
            matches!(field.len(), 81 | 83) && memchr::memchr2(b'.', b'0', field).is_some()
        })
}

/// Whether `rest`, which follows a puzzle on its line, is too short to hold another, or holds only a full grid.
#[inline]
fn has_no_puzzle(rest: &[u8]) -> bool {
    /// A word up to this long beside a puzzle is a hash or a name.
    const LONGEST_WORD: usize = 64;
    if rest.len() <= LONGEST_WORD {
        return true;
    }
    let separates = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'"');
    // Most often a solution ends the line, or follows at once.
    match (rest.split_last_chunk(), rest[1..].split_first_chunk()) {
        (Some((before, cells)), _) if before.len() < LONGEST_WORD && is_full(cells) => {
            before.last().is_some_and(separates)
        }
        (_, Some((cells, after))) if after.len() < LONGEST_WORD && is_full(cells) => {
            after.first().is_some_and(separates)
        }
        _ => {
            rest.is_ascii()
                && !rest.contains(&b'<')
                && rest.split(separates).all(|word| word.len() <= LONGEST_WORD)
        }
    }
}

#[inline]
fn line_end(bytes: &[u8], from: usize) -> Option<usize> {
    let end = from + memchr::memchr3(b'\n', b'\r', 0, &bytes[from..])?;
    (bytes[end] != 0 && end <= LINE_LIMIT).then_some(end)
}
