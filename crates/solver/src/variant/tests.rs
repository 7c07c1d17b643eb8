//! What the public API can't be made to reach: the other instruction sets.

use std::ops::ControlFlow;

use nonet_rules::Variant;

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
