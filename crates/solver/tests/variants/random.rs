//! Random small puzzles, from a seed.

use nonet_solver::board::{Cell, CellSet, Digit, Grid};
use nonet_solver::rules::{Constraint, Layout, Rules, Variant};
use nonet_solver::variant::Search;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

pub struct Random {
    rng: ChaCha8Rng,
    layout: Layout,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), layout: Layout::CLASSIC }
    }

    /// A puzzle with a constraint of this kind and a few others. Most have solutions, since the constraints are
    /// chosen to fit a hidden grid, but there are few enough blanks for the backtracker.
    pub fn variant(&mut self, kind: &str) -> Variant {
        let hidden = loop {
            self.layout = self.layout();
            if let Some(grid) = self.constraint(kind, None).and_then(|first| self.full_grid(first)) {
                break grid;
            }
        };
        let others = self.rng.random_range(0..6);
        let kinds: Vec<&str> =
            (0..others).map(|_| *Constraint::NAMES.choose(&mut self.rng).unwrap()).collect();
        let mut constraints = Vec::new();
        for kind in [kind, kind].into_iter().chain(kinds) {
            let fit = self.rng.random_ratio(19, 20).then_some(&hidden);
            constraints.extend(self.constraint(kind, fit));
        }
        let blanks = [16, 19, 25, 27, 33, 40][self.layout.size() - 4];
        let givens = self.layout.cells() - self.cells(blanks).into_iter().collect();
        Variant::new(Rules::new(self.layout, constraints).unwrap(), hidden.restricted_to(givens)).unwrap()
    }

    /// A 9×9 puzzle with few givens and many constraints of these kinds, all of which fit a hidden grid.
    pub fn hard_variant(&mut self, kinds: &[&str], constraints: usize, givens: usize) -> Variant {
        let hidden = self.full_grid("odd:r1c1".parse().unwrap());
        let Some(hidden) = hidden else { return self.hard_variant(kinds, constraints, givens) };
        let kinds: Vec<&str> = kinds.iter().copied().cycle().take(constraints).collect();
        let constraints: Vec<Constraint> =
            kinds.iter().filter_map(|kind| self.constraint(kind, Some(&hidden))).collect();
        let givens = hidden.restricted_to(self.cells(givens).into_iter().collect());
        Variant::new(Rules::new(self.layout, constraints).unwrap(), givens).unwrap()
    }

    fn layout(&mut self) -> Layout {
        let size = *[4, 4, 5, 5, 6, 6, 6, 7, 8, 9, 9].choose(&mut self.rng).unwrap();
        let standard = Layout::standard(size).unwrap();
        if self.rng.random_ratio(3, 4) {
            return standard;
        }
        let mut regions: Vec<CellSet> = standard.rows().collect();
        for _ in 0..3 {
            let [a, b] = [0, 1].map(|_| self.rng.random_range(0..size));
            let [x, y] = [a, b].map(|region| regions[region].iter().choose(&mut self.rng).unwrap());
            let swapped = CellSet::of(x) ^ CellSet::of(y);
            regions[a] ^= swapped;
            regions[b] ^= swapped;
        }
        Layout::jigsaw(size, regions).unwrap()
    }

    fn full_grid(&mut self, first: Constraint) -> Option<Grid> {
        let mut givens = Grid::EMPTY;
        for cell in self.cells(2) {
            givens.set(cell, self.layout.digits().iter().choose(&mut self.rng));
        }
        let variant = Variant::new(Rules::new(self.layout, [first]).ok()?, givens).ok()?;
        Search::new(&variant).budget(100_000).solutions().next()?.ok()
    }

    fn constraint(&mut self, kind: &str, fit: Option<&Grid>) -> Option<Constraint> {
        (0..200).find_map(|_| {
            let constraint: Constraint = format!("{kind}{}", self.arguments(kind)).parse().ok()?;
            let rules = Rules::new(self.layout, [constraint.clone()]).ok()?;
            fit.is_none_or(|grid| rules.holds(grid)).then_some(constraint)
        })
    }

    fn arguments(&mut self, kind: &str) -> String {
        let (size, length) = (self.layout.size(), self.rng.random_range(1..=6));
        let arguments = match kind {
            "windoku" | "disjoint" | "anti-knight" | "anti-king" | "non-consecutive" => vec![],
            "diagonal" => vec![self.word("rising falling")],
            "negative" => vec![self.word("white-dot black-dot xv")],
            "extra-region" | "minimum" | "maximum" => vec![self.set(length)],
            "cage" if self.rng.random_ratio(1, 8) => vec![self.set(length)],
            "cage" | "sum" => vec![self.set(length), self.number(length * size)],
            "little-killer" => {
                vec![
                    self.line(1),
                    self.word("up-left up-right down-left down-right"),
                    self.number(size * size),
                ]
            }
            "arrow" if self.rng.random_ratio(1, 3) => vec![self.line(2), self.line(length + 2)],
            "arrow" => vec![self.line(1), self.line(length.min(3))],
            "whisper" | "lockout" | "modular" => vec![self.line(length), self.number(4)],
            "white-dot" | "black-dot" | "xv" => vec![self.line(2), self.number(10)],
            "greater-than" => vec![self.line(2)],
            "sandwich" | "x-sum" => vec![self.outside(), self.number(size * (size + 1) / 2)],
            "skyscraper" => vec![self.outside(), self.number(size)],
            "quadruple" | "one-of" => vec![self.line(1), self.digits(length.min(4))],
            "clone" => vec![self.line(length), self.line(length)],
            "same-digits" => vec![self.set(length), self.set(length)],
            "odd" | "even" => vec![self.line(1)],
            "indexer" => vec![self.word("column row box"), self.set(length.min(2))],
            _ => vec![self.line(length + 1)],
        };
        arguments.iter().map(|argument| format!(":{argument}")).collect()
    }

    fn cells(&mut self, count: usize) -> Vec<Cell> {
        self.layout.cells().iter().sample(&mut self.rng, count)
    }

    /// A king's walk, which may cross itself.
    fn walk(&mut self, length: usize) -> Vec<Cell> {
        let mut walk = self.cells(1);
        while walk.len() < length {
            let place = |cell: Cell| [cell.row().position(), cell.column().position()];
            let [row, column] = place(walk[walk.len() - 1]);
            let touches =
                |&cell: &Cell| row.abs_diff(place(cell)[0]).max(column.abs_diff(place(cell)[1])) == 1;
            walk.extend(self.layout.cells().iter().filter(touches).choose(&mut self.rng));
        }
        walk
    }

    fn line(&mut self, length: usize) -> String {
        self.walk(length).iter().map(Cell::to_string).collect()
    }

    fn set(&mut self, length: usize) -> String {
        CellSet::from_iter(self.walk(length)).iter().map(|cell| cell.to_string()).collect()
    }

    fn digits(&mut self, count: usize) -> String {
        (0..count)
            .filter_map(|_| self.layout.digits().iter().choose(&mut self.rng).map(Digit::to_char))
            .collect()
    }

    fn outside(&mut self) -> String {
        self.word("left right top bottom") + &self.digits(1)
    }

    fn number(&mut self, most: usize) -> String {
        self.rng.random_range(0..=most).to_string()
    }

    fn word(&mut self, words: &str) -> String {
        words.split(' ').choose(&mut self.rng).unwrap().to_owned()
    }
}
