use crate::puzzles::*;

#[test]
fn the_puzzle_s_column_is_found_under_any_header() {
    let table = |header: &str, row: &dyn Fn(&str, &str) -> String| {
        format!("{header}\n{}\n{}\n{}\n", row(A, SOLVED_A), row(B, SOLVED_B), row(C, ""))
    };
    let cells = |puzzle: &str| rows(puzzle, "0", ",").join(",");
    let names: Vec<String> = (1..=81).map(|number| format!("cell{number}")).collect();
    all_give(
        "A, B, C",
        &[
            table("quizzes,solutions", &|puzzle, solution| {
                format!("{},{solution}", puzzle.replace('.', "0"))
            }),
            table("Solution; ID ;PUZZLE ", &|puzzle, solution| format!("{solution};7; {puzzle}")),
            table("sep=;\n\"answer\";\"question\"", &|puzzle, solution| {
                format!("\"{solution}\";\"{puzzle}\"")
            }),
            table("My list,,\n,,\n#,Puzzle,Givens", &|puzzle, _| format!("1,{puzzle},28,\n,,")),
            table("name\tgrid", &|puzzle, _| format!("Zoë\t{puzzle}")),
            table("Rätsel,Lösung", &|puzzle, solution| format!("{puzzle},{solution}")),
            table("title,puzzle,note", &|puzzle, _| {
                format!("\"One, \"\"two\"\"\",{puzzle},\"first\n12345\nthird\"")
            }),
            table("note,puzzle", &|puzzle, _| format!("\"first\n\n123456789\",{puzzle}")),
            table("puzzle,note", &|puzzle, _| format!("{puzzle},\"never closed")),
            table("id,board", &|puzzle, _| format!("1,\"{}\"", grid(puzzle, ".", " ").trim_end())),
            table("id,board", &|puzzle, _| format!("1,\"[[{}]]\"", rows(puzzle, "0", ", ").join("], ["))),
            table("| Level | Puzzle |\n|---|---|", &|puzzle, _| format!("| hard | {puzzle} |")),
            table(&format!("id,{},level", names.join(",")), &|puzzle, _| {
                format!("12,{},hard", cells(puzzle))
            }),
            table("id,puzzle,level\n-,-,-", &|puzzle, _| format!("1,{puzzle},hard")),
            table(&format!("| id | puzzle |\n|---:|:{}|", "-".repeat(82)), &|puzzle, _| {
                format!("| 1 | {puzzle} |")
            }),
            table("Easy, sudoku", &|puzzle, _| puzzle.to_owned()),
            format!("id,puzzle\n1,{A}\nid,puzzle\n2,{B}\n{C}\nTotal,2\n"),
        ],
    );
}

#[test]
fn a_damaged_row_does_not_give_its_solution_instead() {
    let between = |row: &str| format!("id,puzzle,solution\n1,{A},{SOLVED_A}\n{row}\n3,{C},\n");
    let padded = format!("430020900500900{}", "0".repeat(66));
    check(&[
        (between(&format!("2,,{SOLVED_B}")), "A, 3:3 CellCount(0), C"),
        (between(&format!("2,{},{SOLVED_B}", &B[..79])), "A, 3:82 CellCount(79), C"),
        (between(&format!("2,lost,{SOLVED_B}")), "A, 3:3 BadCharacter('l'), C"),
        (between("2,4.3E+80,8.6E+80"), "A, 3:3 Rounded, C"),
        (between(&format!("2,{padded},")), "A, 3:3 Rounded, C"),
        (between("2,12345,"), "A, 3:8 CellCount(5), C"),
        (between("2,,"), "A, 3:3 CellCount(0), C"),
        (format!("puzzle,solution\n123,{SOLVED_A}\n{B},{SOLVED_B}"), "2:4 CellCount(3), B"),
        ("quizzes;solutions\n4,3E+78;8,6E+80\n".to_owned(), "2:3 Rounded"),
        ("puzzle,solution\n".to_owned(), "NoPuzzle"),
    ]);
}

#[test]
fn a_row_keeps_its_labels() {
    let record = only(&format!("Difficulty,Name,Puzzle,Level\n2.5,\"'=1+1, \"\"so\"\"\",{A},hard\n"));
    assert_eq!(
        (record.title(), record.rating(), record.level()),
        (Some("=1+1, \"so\""), Some("2.5"), Some("hard"))
    );
}

#[test]
fn a_zero_byte_ends_a_table_with_or_without_its_labels() {
    let text = format!("id,puzzle,solution\n1,{A},\n2,{B},a\0b\n3,{C},\n");
    for labels in [true, false] {
        let reader = nonet_formats::Reader::new(text.as_bytes()).labels(labels);
        let items: Vec<_> = reader
            .map(|item| item.map_err(|error| error.is_fatal()).map(|record| record.givens().to_string()))
            .collect();
        assert_eq!(items, [Ok(A.to_owned()), Err(true)]);
    }
}

#[test]
fn every_row_has_a_result() {
    let rows = format!("One,{A}\nTwo,\n#3 Tuesday,{B}\nTotal Recall,#REF!\n% done,{C}\n");
    let results = |text: String| givens(text.as_bytes());
    let expected = [A, "invalid", B, "invalid", C];
    for header in ["name,puzzle\n", "Name,Rätsel\n", ""] {
        assert_eq!(results(format!("{header}{rows}Total,5\n# exported, at last\n")), expected, "{header}");
        assert_eq!(results(format!("{header}{rows}").replace(',', "\t")), expected, "{header}");
    }
    for header in ["name,puzzle", "Name,Rätsel"] {
        assert_eq!(results(format!("{header}\nZero,\nOne,{A}\n")), ["invalid", A], "{header}");
        assert_eq!(results(format!("{header}\n1,to do\n2,{A}\n")), ["invalid", A], "{header}");
    }
    assert_eq!(results(format!("puzzle\n{A}\n\"\"\n{B}\n")), [A, "invalid", B]);
    assert_eq!(results(format!("puzzle\n{A}\n#N/A\n{B}\n")), [A, "invalid", B]);
    assert_eq!(results(format!("id,puzzle\n1,{A}\n# 2,{B}\n3,{C}\n,\nExported on Monday,\n")), [A, C]);
}

#[test]
fn a_column_a_cell_is_read_in_the_order_that_the_header_states() {
    // Each name is made from a cell's index, row and column, from 0.
    let namings: [fn(usize, usize, usize) -> String; 5] = [
        |index, _, _| format!("cell_{index}"),
        |index, _, _| format!("{}", index + 1),
        |_, row, column| format!("r{}c{}", row + 1, column + 1),
        |_, row, column| format!("X{column}_Y{row}"),
        |_, row, column| format!("b{}p{}", row / 3 * 3 + column / 3 + 1, row % 3 * 3 + column % 3 + 1),
    ];
    let order = || (0..81).map(|index| index * 31 % 81);
    let cells = |puzzle: &str| {
        order().map(|index| puzzle[index..=index].replace('.', "0")).collect::<Vec<_>>().join(",")
    };
    let lettered: Vec<String> =
        order().map(|it| format!("{}{}", &"ABCDEFGHI"[it / 9..][..1], it % 9 + 1)).collect();
    all_give("A", &[format!("{}\n{}\n", lettered.join(","), cells(A))]);
    for naming in namings {
        let names = |stem: &str| {
            order().map(|it| format!("{stem}{}", naming(it, it / 9, it % 9))).collect::<Vec<_>>().join(",")
        };
        let indexed = format!("Unnamed: 0,{}\n0,{}\n1,{}\n", names(""), cells(A), cells(B));
        let paired = |first: &str, second: &str| {
            let rows = [(SOLVED_A, A), (SOLVED_B, B)]
                .map(|(solution, puzzle)| format!("{},{}\n", cells(solution), cells(puzzle)));
            format!("{},{}\n{}", names(first), names(second), rows.concat())
        };
        all_give("A", &[format!("{}\n{}\n", names(""), cells(A).replace('7', "７"))]);
        let by_numpy = format!("# {}\n{}\n{}\n", names(""), cells(A), cells(B));
        all_give("A, B", &[by_numpy.replace(',', " "), by_numpy]);
        all_give("A, B", &[indexed, paired("solution_", "puzzle_"), paired("s_", "t_")]);
        // With a cell's column lost, the index must not make up the 81.
        let without_last = |row: String| row.rsplit_once(',').unwrap().0.to_owned();
        assert_eq!(
            givens(format!("id,{}\n0,{}\n", without_last(names("")), without_last(cells(A))).as_bytes()),
            ["invalid"]
        );
    }
}

#[test]
fn a_list_may_number_its_puzzles_with_a_hash() {
    for separator in [",", " ", "\t"] {
        let list = |ids: [&str; 3]| -> String {
            ids.iter().zip([A, B, C]).map(|(id, puzzle)| format!("{id}{separator}{puzzle}\n")).collect()
        };
        all_give("A, B, C", &[list(["#1", "#2", "#3"]), list(["#1", "#2", "3"])]);
        all_give("A, C (RowCommentedOut)", &[list(["1", "#2", "3"])]);
    }
}

#[test]
fn a_damaged_first_row_is_no_header() {
    for first in ["1,", "1,#REF!", "One,#N/A"] {
        assert_eq!(givens(format!("{first}\n2,{A}\n3,{B}\n").as_bytes()), ["invalid", A, B], "{first}");
    }
    all_give("A", &[format!("1,\n{A},hard\n")]);
}

#[test]
fn a_second_column_of_puzzles_is_told() {
    check(&[
        (format!("id,puzzle,puzzle2\n1,{A},{B}\n"), "A (PuzzleSkipped)"),
        (format!("id,puzzle,puzzle2\n1,{C},\n2,{A},{B}\n"), "C, A (PuzzleSkipped)"),
        (format!("id,puzzle,extra\n1,{C},\n2,{C},\n3,{A},{B}\n"), "C, C, A (PuzzleSkipped)"),
    ]);
}

#[test]
fn words_in_the_place_of_a_puzzle_are_an_error() {
    for row in ["2,\"lost, sorry\"", "Two,lost, sorry", "2, lost"] {
        let table = format!("id,puzzle\n1,{A}\n{row}\n3,{C}\nExported today, at last\n");
        assert_eq!(givens(table.as_bytes()), [A, "invalid", C], "{row}");
    }
}

#[test]
fn a_mistyped_number_in_the_header_does_not_move_its_cell() {
    let table = |number: fn(usize) -> usize| {
        let names: Vec<String> = (0..81).map(|cell| format!("c{}", number(cell))).collect();
        format!("{}\n{}\n", names.join(","), rows(A, "0", ",").join(","))
    };
    all_give("A", &[table(|cell| cell / 9 * 10 + cell % 9 + 11)]);
    assert_eq!(givens(table(|cell| if cell == 22 { 222 } else { cell }).as_bytes()), ["invalid"]);
    assert_eq!(givens(table(|cell| if cell == 22 { 2 } else { cell }).as_bytes()), ["invalid"]);
}

#[test]
fn nine_columns_may_hold_rows_or_boxes() {
    let cells = A.replace('.', "0");
    let of_box = |at: usize| [0, 9, 18].map(|row| &cells[at / 3 * 27 + at % 3 * 3 + row..][..3]).concat();
    let table = |stem: &str, fields: Vec<String>| {
        let names: Vec<String> = (1..=9).map(|number| format!("{stem}{number}")).collect();
        format!("id,{}\n1,{}\n", names.join(","), fields.join(","))
    };
    all_give("A", &[table("row", rows(A, "0", "")), table("box", (0..9).map(of_box).collect())]);
}

#[test]
fn nine_fields_are_read_as_their_names_say() {
    let by_column: String = (0..81).map(|at| &A[at % 9 * 9 + at / 9..][..1]).collect();
    let table = |stem: &str, order: [usize; 9], cells: &str| {
        let (names, fields) =
            (order.map(|it| format!("{stem}{it}")), order.map(|it| &cells[it * 9 - 9..][..9]));
        format!("id,{0}\n1,{1}\n2,{1}\n", names.join(","), fields.join(","))
    };
    for order in [[1, 2, 3, 4, 5, 6, 7, 8, 9], [4, 5, 6, 1, 3, 2, 9, 7, 8]] {
        all_give("A, A", &[table("row", order, A)]);
        all_give("A (FieldsAreColumns), A", &["col", "Column ", "c"].map(|it| table(it, order, &by_column)));
        assert_eq!(reading_as(Some(nonet_formats::Layout::Csv), table("Column", order, A)), "A, A");
    }
    let under_grid =
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}\n{}\n", grid(A, "0", ","), rows(B, "0", "").join(","));
    all_give("A, B", &[under_grid]);
}

#[test]
fn a_last_row_that_starts_with_a_hash_is_not_lost_in_silence() {
    check(&[
        (format!("id,puzzle\n1,{A}\n2,{B}\n#3,{C}\n"), "A, B, C (HashedRowRead)"),
        (format!("id,puzzle\n1,{A}\n#2,{B}\n#3,{C}\n"), "A, B (HashedRowRead), C"),
        (format!("id,puzzle\n1,{A}\n#2,\n"), "A, 3:4 CellCount(0)"),
        (format!("id,puzzle\n1,{A}\n2,{B}\n# 3,{C}\n"), "A, B, (RowCommentedOut)"),
        (format!("1,{A}\n2,{B}\n#3,{C}\n"), "A, B, (RowCommentedOut)"),
    ]);
}
