//! Budgets, cancelling, and puzzles at the limits of size.

use std::ops::ControlFlow;

use nonet_solver::rules::Variant;
use nonet_solver::variant::{Search, Stopped, backtrack};
use nonet_solver::{Outcome, Verdict};

fn variant(line: &str) -> Variant {
    line.parse().unwrap()
}

#[test]
fn a_budget_ends_every_question() {
    let open = variant("sudoku9+anti-king");
    let search = || Search::new(&open).budget(100);
    let stops = [
        search().solve().err(),
        search().verdict().err(),
        search().count(u64::MAX).err(),
        search().true_candidates().err(),
        backtrack::solutions(&open, 1, 100).err(),
    ];
    assert!(
        stops.iter().all(|stop| matches!(stop, Some(Stopped::OutOfBudget { budget: 100, .. }))),
        "{stops:?}"
    );
}

#[test]
fn an_error_is_the_last_item() {
    let open = variant("sudoku9+anti-king");
    let items: Vec<_> = Search::new(&open).budget(20_000).solutions().collect();
    let (last, solutions) = items.split_last().unwrap();
    assert!(last.is_err() && !solutions.is_empty());
    assert!(solutions.iter().all(|solution| open.rules().is_solution(&solution.unwrap())));
}

#[test]
fn an_observer_sees_the_work_grow_and_cancels() {
    let (open, mut seen) = (variant("sudoku9+anti-king"), Vec::new());
    let observer = |work| {
        seen.push(work);
        if seen.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert_eq!(Search::new(&open).observe(observer).count(u64::MAX), Err(Stopped::Cancelled));
    assert!(seen.len() == 3 && seen.is_sorted_by(|a, b| a < b), "{seen:?}");
}

#[test]
fn a_budget_ends_a_propagation_of_very_many_sums() {
    let line: String = (0..162).map(|at| format!("r{}c{}", at % 81 / 9 + 1, at * 4 % 9 + 1)).collect();
    let zippers = variant(&format!("sudoku9{}", format!("+zipper:{line}").repeat(100)));
    assert!(matches!(Search::new(&zippers).budget(1000).solve(), Err(Stopped::OutOfBudget { .. })));
}

#[test]
fn a_thousand_constraints_all_count() {
    let sums: String =
        (0..999).map(|index| format!("+sum:r1c1r2c{}r9c9r9c9:{}", 2 + index % 2, 5 + index % 2)).collect();
    let Ok(Outcome::Multiple(grid)) = Search::new(&variant(&format!("sudoku9{sums}"))).solve() else {
        panic!()
    };
    assert!(variant(&format!("sudoku9{sums}")).rules().is_solution(&grid));
    let with_one_more = variant(&format!("sudoku9{sums}+sum:r1c1r2c2r9c9r9c9:7"));
    assert_eq!(Search::new(&with_one_more).verdict(), Ok(Verdict::None));
}

#[test]
fn impossible_numbers_and_lengths_end_at_once() {
    let row = |row: u32| (1..=9).map(|column| format!("r{row}c{column}")).collect::<String>();
    for constraint in [
        "cage:r1c1r1c2:65535".to_owned(),
        "cage:r1c1r1c2:0".to_owned(),
        "sandwich:left1:36".to_owned(),
        "x-sum:top1:46".to_owned(),
        "skyscraper:top1:0".to_owned(),
        "skyscraper:top1:65535".to_owned(),
        "whisper:r1c1r1c2:9".to_owned(),
        "lockout:r1c1r1c2r1c3:9".to_owned(),
        "thermometer:r1c1r1c2r1c1".to_owned(),
        "palindrome:r1c1r5c5r1c9".to_owned(),
        "double-arrow:r1c1r1c2".to_owned(),
        format!("extra-region:{}r5c5", row(1)),
        format!("renban:{}{}", row(1), row(5)),
        format!("sum:{}{}:91", row(1), row(5)),
        format!("arrow:r9c1r9c2r9c3r9c4:{}", row(1).repeat(18)),
    ] {
        let impossible = variant(&format!("sudoku9+{constraint}"));
        assert_eq!(Search::new(&impossible).budget(100_000).verdict(), Ok(Verdict::None), "{constraint}");
    }
}

#[test]
fn sums_that_are_impossible_only_together_end_soon() {
    // Three rows make 135, and neither half of them is near its least or its most.
    let half = |parity: usize| -> String {
        let cells =
            [1, 5, 9].into_iter().flat_map(|row| (1..=9).map(move |column| format!("r{row}c{column}")));
        cells.skip(parity).step_by(2).collect()
    };
    let verdict = |total: u32| {
        let line = format!("sudoku9+sum:{}:{total}+sum:{}:60", half(0), half(1));
        Search::new(&variant(&line)).budget(1_000_000).verdict()
    };
    assert_eq!([73, 75, 77].map(verdict), [Verdict::None, Verdict::Multiple, Verdict::None].map(Ok));
}
