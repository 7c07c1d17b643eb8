//! The least equivalent of a grid.
//!
//! The answer is written three cells at a time. A [`Reading`] is a way of reading the grid that gives what has been
//! written so far. Each step extends every reading in every way, and keeps those whose three cells are least.

mod solved;

use crate::transform::ORDERS;
use crate::{Cell, Digit, Grid};

/// The grid's nine rows and then its nine columns, each as three triples. Reading columns transposes the grid.
type Lines = [[[u8; 3]; 3]; 18];

const ANY_LINE: u32 = (1 << 18) - 1;
const ANY_OF_THREE: u32 = 0b111;
const ANY_ORDER: u8 = (1 << ORDERS.len()) - 1;

/// The new name of each digit in four bits, 0 for a blank or a digit not yet met.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Names(u64);

impl Names {
    /// Where the number of names given is kept.
    const COUNT_SHIFT: u32 = 40;

    /// The name of `value`, which is the next free one if it is new.
    #[inline]
    fn name(&mut self, value: u8) -> u32 {
        let shift = 4 * u32::from(value);
        let is_new = u64::from((value != 0) & (self.0 >> shift & 15 == 0));
        self.0 += is_new << Self::COUNT_SHIFT;
        self.0 |= (is_new * (self.0 >> Self::COUNT_SHIFT)) << shift;
        (self.0 >> shift & 15) as u32
    }
}

/// One way of reading the grid, as far as it has been settled. Sets are bit masks.
#[derive(Clone, Copy)]
struct Reading {
    names: Names,
    lines_read: u32,
    /// The line being read.
    line: u8,
    /// For each third of a row of the answer, the triples that may still come there.
    triples: [u8; 3],
    /// For each third, the [`ORDERS`] of its cells that have tied so far. Blanks tie without making more readings.
    orders: [u8; 3],
}

impl Reading {
    const UNSETTLED: Self =
        Self { names: Names(0), lines_read: 0, line: 0, triples: [0b111; 3], orders: [ANY_ORDER; 3] };

    /// The lines that may give row `row` of the answer.
    fn next_lines(&self, row: usize) -> u32 {
        let choices = match row {
            0 => ANY_LINE,
            3 | 6 => 0x1ff << (self.line / 9 * 9),
            _ => ANY_OF_THREE << (self.line / 3 * 3),
        };
        choices & !self.lines_read
    }
}

/// The readings that give the least three cells so far in a step.
struct Leaders {
    /// The three cells, four bits each.
    cells: u32,
    readings: Vec<Reading>,
}

impl Leaders {
    /// Tries the next three cells of `reading` from its line, as the `third` of a row.
    #[inline]
    fn extend(&mut self, reading: &Reading, line: &[[u8; 3]; 3], third: usize) {
        for triple in bits(reading.triples[third].into()) {
            let values = line[triple];
            let filled: u32 = values.iter().map(|&value| u32::from(value != 0)).sum();
            if (1 << (4 * filled)) >> 4 > self.cells {
                continue;
            }
            let mut next = *reading;
            next.triples = next.triples.map(|others| others & !(1 << triple));
            next.triples[third] = 1 << triple;
            if filled == 0 {
                self.offer(0, next);
            } else {
                self.try_orders(next, values, third);
            }
        }
    }

    #[inline]
    fn try_orders(&mut self, reading: Reading, values: [u8; 3], third: usize) {
        let mut offered = None;
        for order in bits(reading.orders[third].into()) {
            let mut names = reading.names;
            let cells = ORDERS[order].iter().fold(0, |cells, &place| cells << 4 | names.name(values[place]));
            if cells > self.cells {
                continue;
            }
            match self.readings.last_mut() {
                Some(tie) if offered == Some((cells, names)) => tie.orders[third] |= 1 << order,
                _ => {
                    let mut next = Reading { names, ..reading };
                    next.orders[third] = 1 << order;
                    self.offer(cells, next);
                    offered = Some((cells, names));
                }
            }
        }
    }

    /// `cells` must be no greater than the leaders'.
    #[inline]
    fn offer(&mut self, cells: u32, reading: Reading) {
        if cells < self.cells {
            self.cells = cells;
            self.readings.clear();
        }
        self.readings.push(reading);
    }
}

impl Grid {
    /// The least in reading order of all the grids that a [`Transform`](crate::Transform) makes of this one, with a
    /// blank below 1. Two grids are equivalent exactly when their canonical forms are equal.
    ///
    /// Any grid has one: a puzzle, a full grid, or one whose digits clash.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let lines = lines_of(self);
        let twins = earlier_twins(&lines);
        let mut readings = solved::openings(&lines).unwrap_or_else(|| vec![Reading::UNSETTLED]);
        let mut leaders = Leaders { cells: 0, readings: Vec::with_capacity(64) };
        let mut least = Self::EMPTY;
        for step in 0..27 {
            let (row, third) = (step / 3, step % 3);
            leaders.cells = u32::MAX;
            for reading in &readings {
                // An opening has chosen its first line already.
                if third > 0 || (row == 0 && reading.lines_read != 0) {
                    leaders.extend(reading, &lines[usize::from(reading.line)], third);
                    continue;
                }
                for line in
                    bits(reading.next_lines(row)).filter(|&line| twins[line] & !reading.lines_read == 0)
                {
                    let next =
                        Reading { line: line as u8, lines_read: reading.lines_read | 1 << line, ..*reading };
                    leaders.extend(&next, &lines[line], third);
                }
            }
            for place in 0..3 {
                let value = leaders.cells >> (8 - 4 * place) & 15;
                least.set(Cell::at(3 * step + place), Digit::new(value as u8));
            }
            std::mem::swap(&mut readings, &mut leaders.readings);
        }
        least
    }
}

fn lines_of(grid: &Grid) -> Lines {
    let mut lines = [[[0; 3]; 3]; 18];
    for (row, values) in grid.values().chunks_exact(9).enumerate() {
        for (column, &value) in values.iter().enumerate() {
            lines[row][column / 3][column % 3] = value;
            lines[9 + column][row / 3][row % 3] = value;
        }
    }
    lines
}

/// For each line, the equal lines before it in its band. Reading those first loses nothing, and keeps a nearly
/// empty grid from making thousands of readings.
fn earlier_twins(lines: &Lines) -> [u32; 18] {
    std::array::from_fn(|line| {
        (line / 3 * 3..line)
            .filter(|&earlier| lines[earlier] == lines[line])
            .map(|earlier| 1 << earlier)
            .sum()
    })
}

/// The places of the set bits, rising.
#[inline]
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
