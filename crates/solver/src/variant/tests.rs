//! What the public API can't be made to reach: the other instruction sets.

use std::ops::ControlFlow;

use nonet_rules::Variant;

use super::cell_masks::Masks;
use super::limits::Limits;
use super::race;
use super::search::Search;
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

/// Loose puzzles, on which the lane search starts over, guesses both ways, and takes turns with the learning search.
#[test]
fn every_back_end_counts_by_the_same_path() {
    let sums = "sudoku9+cage:r1c1r1c2r2c1r2c2:21+arrow:r5c5r5c6:r4c4r3c3r3c4+thermometer:r7c1r8c2r9c3\
        +little-killer:r1c9:down-left:62+anti-knight";
    let pairs = "sudoku9+anti-knight+whisper:r1c1r2c2r3c3r4c4r5c5r6c6:5+renban:r7c1r8c1r9c1r9c2+thermometer:r1c9r2c8r3c7r4c6r5c7";
    for line in [sums, pairs] {
        let variant: Variant = line.parse().unwrap();
        let path = |backend: Backend| {
            let mut limits = Limits::new(u64::MAX);
            let layout = variant.rules().layout();
            let root = Masks::position(layout.cells(), |_| layout.digits().bits());
            let found =
                race::count(backend.level().unwrap(), variant.rules(), root, 500, &mut limits).unwrap();
            (found.count, found.first_two, found.candidates, limits.work)
        };
        let best = path(Backend::best());
        assert!(best.3 > 20_000, "{line} took only {} steps", best.3);
        assert!(Backend::available().all(|backend| path(backend) == best), "{line}");
    }
}
