use crate::run::{PUZZLE, SOLUTION, nonet};

#[test]
fn solves_a_puzzle_typed_in_place() {
    let run = nonet(&["solve", PUZZLE], "");
    assert_eq!((run.status, run.stdout.trim_end(), run.stderr.as_str()), (0, SOLUTION, ""));
}
