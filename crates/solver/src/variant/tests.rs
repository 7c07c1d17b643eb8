//! What the public API can't be made to reach: the other instruction sets, and the relaxation by itself.

use std::ops::ControlFlow;

use nonet_board::{Cell, CellSet, Grid};
use nonet_rules::{Rules, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::cell_masks::Masks;
use super::equation::Equation;
use super::search::Search;
use super::{mask, relaxation};
use crate::Backend;

#[test]
fn every_back_end_takes_the_same_path() {
    let variant: Variant =
        "sudoku9+anti-king+cage:r1c1r1c2r2c1r2c2:21+arrow:r5c5:r4c4r3c3r3c4+sandwich:left7:19\
        +skyscraper:top8:4+between:r9c1r8c2r9c3r8c4+quadruple:r6c6:278+whisper:r4c1r5c1r6c1:5+x-sum:top5:27"
            .parse()
            .unwrap();
    let path = |backend: Backend| {
        let mut work = Vec::new();
        let mut search = Search::new(&variant).observe(|steps| {
            work.push(steps);
            ControlFlow::Continue(())
        });
        search.level = backend.level().unwrap();
        let solutions: Vec<_> = search.solutions().take(5000).map(Result::unwrap).collect();
        (solutions, work)
    };
    let (solutions, work) = path(Backend::best());
    assert!(solutions.len() == 5000 && !work.is_empty());
    assert!(solutions.iter().all(|solution| variant.rules().is_solution(solution)));
    for backend in Backend::available() {
        assert!(path(backend) == (solutions.clone(), work.clone()), "{backend}");
    }
}

#[test]
fn the_relaxation_keeps_a_solution_and_strikes_alike_on_every_back_end() {
    let solution: Grid =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179".parse().unwrap();
    let digit = |cell| i32::from(solution.get(cell).unwrap().get());
    let (rules, open) = (Rules::default(), Masks::position(CellSet::ALL, |_| mask::ALL));
    let mut struck = 0;
    for seed in 0..10 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        // Mostly high digits are added and low ones taken away, so that the sums are tight together.
        let sum = |_| {
            let cells = Cell::ALL.sample(&mut random, 6);
            let terms: Vec<_> = cells.map(|&cell| (cell, if digit(cell) > 4 { 1 } else { -2 })).collect();
            Equation::new(terms.clone(), terms.iter().map(|&(cell, factor)| factor * digit(cell)).sum())
        };
        let sums: Vec<Equation> = (0..40).map(sum).collect();
        let narrow =
            |backend: Backend| relaxation::narrow(backend.level().unwrap(), &rules, &sums, open, &mut 0);
        let narrowed = narrow(Backend::best());
        assert!(
            Cell::ALL.into_iter().all(|cell| narrowed[cell] >> (digit(cell) - 1) & 1 == 1),
            "seed {seed}"
        );
        assert!(Backend::available().all(|backend| narrow(backend) == narrowed), "seed {seed}");
        struck += open.surplus() - narrowed.surplus();
    }
    assert!(struck > 1000, "only {struck} candidates were struck");
}
