//! Columns or keys that each name one cell, such as `r4c7`, `cell_33` or `D7`, in any order and among others.

use std::ops::RangeInclusive;

use super::labels::Role;
use super::order::Order;

/// This many numbered names are meant as a grid, so that a lost column is an error and no other takes its place.
const NEARLY_81: RangeInclusive<usize> = 72..=90;

/// The names of one grid: 81, unless the file is damaged.
#[derive(Debug)]
pub(super) struct NamedGrid {
    /// What the part that they share says, as in `solution_0`.
    pub role: Role,
    /// For each cell in reading order, the index of its name.
    pub order: Vec<usize>,
}

/// The numbers in a name, and its index.
type Numbered = (Vec<u32>, usize);

/// The grids whose cells `names` name, the likeliest puzzle first.
pub(super) fn grids(names: &[&str]) -> Vec<NamedGrid> {
    if names.len() < *NEARLY_81.start() {
        return Vec::new();
    }
    let mut by_pattern: Vec<(String, usize)> = names.iter().map(|name| split(name).0).zip(0..).collect();
    by_pattern.sort_unstable();
    let mut grids = Vec::new();
    for same in by_pattern
        .chunk_by(|left, right| left.0 == right.0)
        .filter(|same| same.len().is_multiple_of(81) || NEARLY_81.contains(&same.len()))
    {
        let pattern = &same[0].0;
        let named = same.iter().map(|&(_, index)| (split(names[index]).1, index)).collect();
        // The letters that name rows and columns say nothing of the role.
        let words =
            pattern.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 3 || *word == "sol");
        let role = words.map(|word| if word == "sol" { Role::Solution } else { Role::of(word) });
        let role = role.filter(|&role| !matches!(role, Role::Other)).max().unwrap_or(Role::Other);
        let order = in_reading_order(pattern, named).unwrap_or_default();
        grids.extend(
            order
                .chunks(if order.len().is_multiple_of(81) { 81 } else { order.len() })
                .map(|order| NamedGrid { role, order: order.to_vec() }),
        );
    }
    if grids.is_empty() {
        grids.extend(lettered(names).map(|order| NamedGrid { role: Role::Other, order }));
    }
    grids.sort_by_cached_key(|grid| {
        (matches!(grid.role, Role::Solution | Role::Entries | Role::Marks), grid.role, grid.order[0])
    });
    grids
}

/// `R4C7` as the pattern `r#c#` and the numbers 4 and 7.
fn split(name: &str) -> (String, Vec<u32>) {
    let (mut pattern, mut numbers) = (String::new(), Vec::new());
    for run in name.trim().as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit())
    {
        let run = String::from_utf8_lossy(run);
        match run.parse().ok().filter(|_| run.starts_with(|sign: char| sign.is_ascii_digit())) {
            Some(number) => {
                pattern.push('#');
                numbers.push(number);
            }
            None => pattern.push_str(&run.to_ascii_lowercase()),
        }
    }
    (pattern, numbers)
}

/// The indexes of `named`, sorted by their numbers: one that counts the cells, or two for a row and a column.
fn in_reading_order(pattern: &str, mut named: Vec<Numbered>) -> Option<Vec<usize>> {
    let mut axes = pattern
        .split('#')
        .map(|before| before.rsplit(|sign: char| !sign.is_alphabetic()).find(|it| !it.is_empty()));
    let (first, second) =
        (axes.next().flatten().unwrap_or_default(), axes.next().flatten().unwrap_or_default());
    let is_pair = named.iter().all(|(numbers, _)| numbers.len() >= 2);
    if is_pair && matches!(first, "c" | "col" | "column" | "x") && matches!(second, "r" | "row" | "y") {
        named.iter_mut().for_each(|(numbers, _)| numbers.swap(0, 1));
    }
    named.sort_unstable();
    let repeats = named.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    if repeats > 1 {
        return None;
    }
    // A mistyped number leaves a cell without a name, which makes each record an error.
    if repeats == 1 || !is_pair && !named.as_chunks().0.iter().all(is_evenly_numbered) {
        named.truncate(80);
    }
    let mut order: Vec<usize> = named.into_iter().map(|(_, index)| index).collect();
    if is_pair && matches!(first, "b" | "box" | "block") && order.len() == 81 {
        order = (0..81).map(|cell| order[Order::Boxes.index_of(cell)]).collect();
    }
    Some(order)
}

/// Whether the sorted numbers of a grid leave none out, as 0 to 80 and 11 to 99 do.
fn is_evenly_numbered(grid: &[Numbered; 81]) -> bool {
    let number = |cell: usize| grid[cell].0.first().map_or(0, |&number| u64::from(number));
    (0..81).all(|cell| {
        number(cell) == number(0) + (number(9) - number(0)) * (cell / 9) as u64 + (cell % 9) as u64
    })
}

/// The names `A1` to `I9`. Some mean a row by the letter and some a column, so the file's own order is the reading order.
/// If they are in neither order, the letter is the row, as it is to most who write of Sudoku.
fn lettered(names: &[&str]) -> Option<Vec<usize>> {
    let parts = |name: &str| match *name.trim().as_bytes() {
        [.., letter, digit @ b'0'..=b'9'] if letter.is_ascii_alphabetic() => {
            Some((letter.to_ascii_lowercase(), digit))
        }
        _ => None,
    };
    let mut named: Vec<((u8, u8), usize)> =
        names.iter().enumerate().filter_map(|(index, name)| Some((parts(name)?, index))).collect();
    if !named.is_sorted_by_key(|&((letter, digit), _)| (digit, letter)) {
        named.sort_by_cached_key(|&((letter, digit), _)| (usize::from(letter), usize::from(digit)));
    }
    let are_distinct = named.windows(2).all(|pair| pair[0].0 != pair[1].0);
    (named.len() == 81 && are_distinct).then(|| named.into_iter().map(|(_, index)| index).collect())
}
