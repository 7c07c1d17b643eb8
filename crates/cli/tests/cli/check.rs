//! `nonet check`.

use crate::run::{PUZZLE, SOLUTION, nonet};

/// A puzzle with spare clues, a full grid, two solutions, none, a clash, and an empty grid.
fn grids() -> String {
    let mut two_solutions = SOLUTION.to_owned();
    for index in [32, 35, 41, 44] {
        two_solutions.replace_range(index..=index, ".");
    }
    let [unsolvable, clashing] = ["531", "535"].map(|start| format!("{start}{}", &PUZZLE[3..]));
    [PUZZLE, SOLUTION, &two_solutions, &unsolvable, &clashing, &".".repeat(81)].join("\n")
}

#[test]
fn each_verdict_comes_with_its_details() {
    for format in ["line", "json", "csv"] {
        let run = nonet(&["check", "--format", format], grids());
        assert_eq!((run.status, run.stderr.as_str()), (1, ""));
        insta::assert_snapshot!(format, run.stdout);
    }
}

#[test]
fn minimal_by_clue_is_told_from_minimal_by_group() {
    let details = |arguments: &[&str]| {
        let run = nonet(
            &["check"],
            nonet(&[&["generate", "--seed", "1", "-n", "40"], arguments].concat(), "").stdout,
        );
        assert_eq!(run.status, 0);
        run.stdout.lines().map(|line| line[line.find("minimal").unwrap()..].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(details(&["--minimal", "--symmetry", "none"]), ["minimal=yes"; 40]);
    assert_eq!(details(&["--clues", "50"]), ["minimal=no"; 40]);
    let by_group = details(&["--minimal"]);
    assert!(by_group.iter().all(|details| details.ends_with(" minimal-under=rotate180")));
    assert!(by_group.iter().any(|details| details.starts_with("minimal=no")));
}
