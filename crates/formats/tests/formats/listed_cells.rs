//! Cells whose names or flags say where they lie, and whether they are givens.

use nonet_board::{Grid, Transform};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::puzzles::*;

/// A with the player's digits in its first row.
fn position() -> String {
    format!("{}{}", &SOLVED_A[..9], &A[9..])
}

#[track_caller]
fn gives_the_position(text: &str) {
    let record = only(text);
    assert_eq!(
        (record.givens().to_string(), record.grid().to_string()),
        (A.to_owned(), position()),
        "{text}"
    );
}

#[test]
fn lists_that_are_named_as_columns_or_boxes_are_no_rows() {
    let by_column: String = (0..81).map(|at| &A[at % 9 * 9 + at / 9..][..1]).collect();
    let by_box: String =
        (0..81).map(|at| &A[at / 27 * 27 + at % 9 / 3 * 9 + at / 9 % 3 * 3 + at % 3..][..1]).collect();
    for (one, many, cells) in [
        ("column", "columns", &*by_column),
        ("box", "boxes", &by_box),
        ("row", "rows", A),
        ("box", "boxes", A),
    ] {
        let lists = |list: &dyn Fn(usize, &str) -> String| {
            each_row(cells, "0", ",", list).trim_end().replace('\n', ",")
        };
        all_give(
            "A",
            &[
                each_row(cells, ".", " ", |number, list| format!("{one} {number}: {list}")),
                format!("{{\"{many}\":[{}]}}", lists(&|_, list| format!("[{list}]"))),
                format!("{{{}}}", lists(&|number, list| format!("\"{one}{number}\":[{list}]"))),
                format!("[{}]", lists(&|number, list| format!("{{\"{one}\":{number},\"cells\":[{list}]}}"))),
            ],
        );
    }
    let upside_down =
        each_row(A, "0", ",", |number, list| format!("{{\"row\":{},\"cells\":[{list}]}}", 9 - number));
    let mirrored: String = rows(A, ".", "").into_iter().rev().collect();
    all_give(&mirrored, &[format!("[{}]", upside_down.trim_end().replace('\n', ","))]);
}

#[test]
fn flags_tell_the_givens_from_the_player_s_digits() {
    let position = position().replace('.', "0");
    let members: [fn(bool, &str) -> String; 7] = [
        |given, digit| format!(r#""value":{digit},"isFixed":{given}"#),
        |given, digit| format!(r#""value":{digit},"given":{}"#, u8::from(given)),
        |given, digit| format!(r#""value":{digit},"mutable":{}"#, !given),
        |given, digit| format!(r#""value":{digit},"type":"{}""#, if given { "clue" } else { "user" }),
        |given, digit| format!(r#""value":{digit}{}"#, if given { r#","given":true"# } else { "" }),
        |given, digit| {
            if given {
                format!(r#""initialValue":{digit},"value":0"#)
            } else {
                format!(r#""initialValue":0,"value":{digit}"#)
            }
        },
        |given, digit| {
            if digit == "0" { String::new() } else { format!(r#""value":{digit},"locked":{given}"#) }
        },
    ];
    let is_given = |at: usize| &A[at..=at] != ".";
    for members in members {
        let cells: Vec<String> =
            (0..81).map(|at| format!("{{{}}}", members(is_given(at), &position[at..=at]))).collect();
        gives_the_position(&format!("[{}]", cells.join(",")));
    }
    let mask: String = (0..81).map(|at| if is_given(at) { '1' } else { '0' }).collect();
    let nested = format!("[[{}]]", rows(&mask, "", ",").join("],["));
    for flags in [format!("\"{mask}\""), nested.replace('1', "true").replace('0', "false"), nested] {
        gives_the_position(&format!(r#"{{"board":"{position}","given":{flags}}}"#));
    }
    let rows: String = (0..81)
        .map(|at| format!("{},{},{},{}\n", at % 9, at / 9, &position[at..=at], is_given(at)))
        .collect();
    gives_the_position(&format!("x,y,value,given\n{rows}"));
}

#[test]
fn a_hidden_digit_is_a_blank_and_a_flag_that_no_cell_has_means_nothing() {
    let list =
        |cell: &dyn Fn(usize) -> String| format!("[{}]", (0..81).map(cell).collect::<Vec<_>>().join(","));
    let hidden = list(&|at| format!(r#"{{"value":{},"hidden":{}}}"#, &SOLVED_A[at..=at], &A[at..=at] == "."));
    let enabled = list(&|at| format!(r#"{{"value":"{}","disabled":false}}"#, &A[at..=at]));
    for text in [hidden, enabled] {
        assert_eq!(only(&text).grid().to_string(), A);
    }
}

#[test]
fn a_damaged_row_of_a_long_table_spoils_only_its_puzzle() {
    let rows = |id: u8, puzzle: &str| -> String {
        let row = |(at, digit): (usize, &str)| format!("{id},{},{},{digit}\n", at / 9 + 1, at % 9 + 1);
        puzzle.match_indices(char::is_numeric).map(row).collect()
    };
    let table = format!("puzzle_id,row,col,value\n{}{}\n{C}\n", rows(1, A), rows(2, B));
    assert_eq!(givens(table.as_bytes()), [A, B, C]);
    for row in ["1,?,?,?\n", "1,1,1,7\n", "1,10,1,7\n", "1,2,1\n", "1,2,1,12\n"] {
        assert_eq!(givens(with_line(&table, 6, row).as_bytes()), ["invalid", B, C], "{row}");
    }
    let without_id = table.replace("puzzle_id,", "").replace("\n1,", "\n");
    let first = without_id.split_inclusive('\n').take(29).collect::<String>();
    assert_eq!(givens(first.as_bytes()), [A]);
    assert_eq!(givens(with_line(&first, 6, "#REF!,2,9\n").as_bytes()), ["invalid"]);
    // Counted from 0, these could be of a 6×6 board.
    let small: String = (0..18).map(|at| format!("{},{},{}\n", at / 3, at % 3 * 2, at % 6 + 1)).collect();
    assert_eq!(givens(format!("row,col,value\n{small}").as_bytes()), ["invalid"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_long_table_gives_its_puzzles_in_any_order_of_rows_and_columns(
        numbers in prop::collection::vec(any::<u64>(), 1..4),
        cells in Just((0..81).collect::<Vec<usize>>()).prop_shuffle(),
        columns in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        separator in select(&[",", ";", "\t", " ", " | "][..]),
        first in 0..2_usize,
        has_blanks: bool,
    ) {
        let puzzle = |&number: &u64| Transform::from_number(number).apply(&A.parse::<Grid>().unwrap()).to_string();
        let puzzles: Vec<String> = numbers.iter().map(puzzle).collect();
        let line = |fields: [String; 4]| columns.iter().map(|&it| &*fields[it]).collect::<Vec<&str>>().join(separator) + "\n";
        let mut text = line(["Game", "Row", "Column", "Digit"].map(String::from));
        for (id, puzzle) in puzzles.iter().enumerate() {
            for &at in cells.iter().filter(|&&at| has_blanks || &puzzle[at..=at] != ".") {
                let digit = puzzle[at..=at].parse().unwrap_or(0);
                text += &line([id, at / 9 + first, at % 9 + first, digit].map(|it| it.to_string()));
            }
        }
        prop_assert_eq!(givens(text.as_bytes()), puzzles, "{}", text);
    }
}
