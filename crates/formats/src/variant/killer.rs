//! The two text forms of a 9×9 killer: 81 characters, and `3x3::k:` with 81 numbers.

use std::iter::successors;

use nonet_board::Cell;
use nonet_rules::constraints::{Cage, Diagonal, Slope};
use nonet_rules::{Constraint, Layout, Rules, Variant};

use super::cells::{cell_at, coordinates, groups, name, parse_number};
use super::error::{Located, malformed};

/// The sums from 0 to 45.
const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// The rows down and the columns to the right at which a character points.
const fn pointer(character: u8) -> Option<(isize, isize)> {
    Some(match character {
        b'<' => (0, -1),
        b'>' => (0, 1),
        b'^' => (-1, 0),
        b'v' => (1, 0),
        b'`' => (-1, -1),
        b'\'' => (-1, 1),
        b',' => (1, -1),
        b'.' => (1, 1),
        _ => return None,
    })
}

/// Whether `word` is meant as the form of characters, even if it has a mistake.
/// A classic line with a few slips is not: it has too few pointers.
pub(super) fn is_characters(word: &str) -> bool {
    if !(72..=90).contains(&word.len()) {
        return false;
    }
    let known = word.bytes().filter(|&byte| SUMS.contains(&byte) || pointer(byte).is_some()).count();
    known + 2 >= word.len()
        && word.contains(['<', '>', '^', '`'])
        && word.contains(|sign: char| sign.is_ascii_alphanumeric() && sign != 'v')
        && word.matches(['<', '>', '^', 'v', '`', '\'']).count() >= 6
}

pub(super) fn read_characters(word: &str) -> Result<Variant, Located> {
    let is_known = |sign: char| u8::try_from(sign).is_ok_and(|b| SUMS.contains(&b) || pointer(b).is_some());
    if let Some((offset, sign)) = word.char_indices().find(|&(_, sign)| !is_known(sign)) {
        return Err(malformed(format!("{sign:?} is neither the sum of a cage nor a pointer")).at(offset));
    }
    let Ok(characters) = <&[u8; 81]>::try_from(word.as_bytes()) else {
        return Err(malformed(format!("a killer of {} cells, but it should have 81", word.len())).into());
    };
    let next = |&cell: &Cell| {
        let ((row, column), (down, right)) = (coordinates(cell), pointer(characters[cell.index()])?);
        cell_at(&Layout::CLASSIC, (row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
    };
    let mut heads: Vec<(Cell, (Cell, u16))> = Vec::new();
    for cell in Cell::ALL {
        let head = successors(Some(cell), next).take(Cell::ALL.len()).last().unwrap_or(cell);
        let Some(sum) = SUMS.iter().position(|&sum| sum == characters[head.index()]) else {
            let fault = if next(&head).is_some() { "run in a circle" } else { "leave the board" };
            return Err(malformed(format!("the pointers from {} {fault}", name(cell))).at(cell.index()));
        };
        heads.push((cell, (head, sum as u16)));
    }
    let cages = groups(heads).into_iter().filter(|&((_, sum), cells)| sum > 0 || cells.len() > 1);
    let cages = cages.map(|((_, sum), cells)| Cage { cells, sum: (sum > 0).then_some(sum) }.into());
    Ok(Rules::new(Layout::CLASSIC, cages)?.into())
}

/// Whether it has diagonals, and what follows the head, if `word` is the form of numbers.
pub(super) fn split_numbers(word: &str) -> Option<(bool, &str)> {
    let plain = word.strip_prefix("3x3::k:").map(|numbers| (false, numbers));
    plain.or_else(|| word.strip_prefix("3x3:d:k:").map(|numbers| (true, numbers)))
}

pub(super) fn read_numbers(diagonals: bool, numbers: &str) -> Result<Variant, Located> {
    let numbers = numbers.strip_suffix(':').unwrap_or(numbers);
    let count = numbers.bytes().filter(|&byte| byte == b':').count() + 1;
    if count != Cell::ALL.len() {
        return Err(malformed(format!("a killer of {count} numbers, but it should have 81")).into());
    }
    // An array as the pattern is quicker on such short pieces.
    let numbers: Vec<u16> = numbers.split([':']).map(parse_number).collect::<Result<_, _>>()?;
    let caged = Cell::ALL.into_iter().filter(|cell| numbers[cell.index()] >= 256);
    let mut constraints: Vec<Constraint> = Vec::new();
    if diagonals {
        constraints.extend([Slope::Rising, Slope::Falling].map(|slope| Diagonal { slope }.into()));
    }
    for (id, cells) in groups(caged.map(|cell| (cell, numbers[cell.index()] % 256))) {
        match groups(cells.iter().map(|cell| (cell, numbers[cell.index()] / 256)))[..] {
            [(sum, _), (other, _), ..] => {
                return Err(malformed(format!("cage {id} has two sums, {sum} and {other}")).into());
            }
            ref one => constraints.extend(one.iter().map(|&(sum, _)| Cage { cells, sum: Some(sum) }.into())),
        }
    }
    Ok(Rules::new(Layout::CLASSIC, constraints)?.into())
}
