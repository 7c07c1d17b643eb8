//! An order for pieces of code in which each repeats much of what stands just before it. gzip looks back
//! only 32 KiB, and this makes the module a twentieth smaller.

use std::collections::{HashMap, VecDeque};

/// The length of the runs of bytes that are compared.
const RUN: usize = 6;
/// How far back a run still counts as near.
const WINDOW: usize = 28_000;
/// A run that more pieces have is always near, and so tells nothing.
const COMMON: usize = 100;

/// The places of `pieces`, greedily taking next the one with the largest share of near runs.
pub fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(pieces);
    let mut left: Vec<usize> = (0..pieces.len()).collect();
    let (mut order, mut near, mut bytes) = (Vec::new(), VecDeque::new(), 0);
    while let Some(best) =
        (0..left.len()).max_by_key(|&at| window.scores[left[at]] / (pieces[left[at]].len() + 20))
    {
        let piece = left.swap_remove(best);
        order.push(piece);
        near.push_back(piece);
        window.enter(piece);
        bytes += pieces[piece].len();
        while let Some(oldest) = near.pop_front_if(|&mut oldest| bytes - pieces[oldest].len() >= WINDOW) {
            window.leave(oldest);
            bytes -= pieces[oldest].len();
        }
    }
    order
}

struct Window {
    /// The pieces that have each run.
    holders: Vec<Vec<usize>>,
    /// The runs of each piece.
    runs: Vec<Vec<usize>>,
    /// How many near pieces have each run.
    counts: Vec<usize>,
    /// For each piece, the worth of its runs that are near.
    scores: Vec<usize>,
}

impl Window {
    fn new(pieces: &[&[u8]]) -> Self {
        let mut by_run: HashMap<&[u8], Vec<usize>> = HashMap::new();
        for (piece, bytes) in pieces.iter().enumerate() {
            for run in bytes.windows(RUN) {
                let holders = by_run.entry(run).or_default();
                if holders.last() != Some(&piece) {
                    holders.push(piece);
                }
            }
        }
        let holders: Vec<_> =
            by_run.into_values().filter(|holders| (2..COMMON).contains(&holders.len())).collect();
        let mut runs = vec![Vec::new(); pieces.len()];
        for (run, holders) in holders.iter().enumerate() {
            holders.iter().for_each(|&piece| runs[piece].push(run));
        }
        Self { counts: vec![0; holders.len()], scores: vec![0; pieces.len()], holders, runs }
    }

    fn enter(&mut self, piece: usize) {
        for &run in &self.runs[piece] {
            if self.counts[run] == 0 {
                self.holders[run].iter().for_each(|&holder| self.scores[holder] += worth(&self.holders[run]));
            }
            self.counts[run] += 1;
        }
    }

    fn leave(&mut self, piece: usize) {
        for &run in &self.runs[piece] {
            self.counts[run] -= 1;
            if self.counts[run] == 0 {
                self.holders[run].iter().for_each(|&holder| self.scores[holder] -= worth(&self.holders[run]));
            }
        }
    }
}

/// The rarer a run, the fewer other chances there are to match it. Whole numbers keep the order the same
/// in every build.
fn worth(holders: &[usize]) -> usize {
    (1 << 16) / holders.len()
}

#[cfg(test)]
mod tests {
    #[test]
    fn like_pieces_become_neighbours_and_none_is_lost() {
        let pieces: [&[u8]; 5] = [b"the quick fox", b"0123456789", b"", b"a quick fox", b"23456789ab"];
        let order = super::order(&pieces);
        let places: Vec<_> = (0..5).map(|piece| order.iter().position(|&it| it == piece).unwrap()).collect();
        assert_eq!((order.len(), places[0].abs_diff(places[3]), places[1].abs_diff(places[4])), (5, 1, 1));
    }
}
