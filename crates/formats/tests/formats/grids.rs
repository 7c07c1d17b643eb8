use nonet_formats::Layout;

use crate::puzzles::*;

fn drawings(puzzle: &str) -> Vec<String> {
    let letter = |number: usize| char::from(b'A' + number as u8 - 1);
    let spaced = ruled(puzzle, ".", " ", " | ", "------+-------+------");
    let markdown = each_row(puzzle, " ", " | ", |_, row| format!("| {row} |"));
    let rule = "|---|:-:|---|---|---|---|---|---|---|\n";
    let lists = |blank, open, close| {
        rows(puzzle, blank, ", ").iter().map(|row| format!("{open}{row}{close}")).collect::<Vec<_>>()
    };
    let mut drawings = vec![
        spaced.clone(),
        ruled(puzzle, "0", "", " ", ""),
        ruled(puzzle, ".", "", "|", "---+---+---"),
        ruled(puzzle, ".", "", "!", "---!---!---"),
        ruled(puzzle, "-", "", "", "---------"),
        ruled(puzzle, "-", " ", " | ", "- - - + - - - + - - -"),
        ruled(puzzle, "0", " ", "  |  ", "- - - - - - - - - - - -"),
        ruled(puzzle, "_", " ", " ", ""),
        ruled(puzzle, " ", " ", " | ", "------+-------+------"),
        ruled(puzzle, " ", "", "|", "---+---+---"),
        ruled(puzzle, "·", " ", " │ ", "──────┼───────┼──────"),
        ruled(puzzle, "", ",", ",,", ",,,,,,,,,,"),
        format!(".---.---.---.\n{}'---'---'---'\n", ruled(puzzle, ".", "", "|", ":---+---+---:")),
        format!("[code]{}[/code]\n", spaced.trim_end()),
        format!("```text\n{spaced}```\n"),
        spaced.lines().map(|line| format!("> {line}\n")).collect(),
        spaced.replace(' ', "\u{a0}"),
        grid(puzzle, ".", "").replace('\n', "\n\n"),
        each_row(puzzle, ".", "", |_, row| format!("{row}   ")),
        each_row(puzzle, ".", "", |number, row| format!("{row} # row {number}")),
        each_row(puzzle, ".", "", |_, row| format!("\"{row}\",")),
        each_row(puzzle, "0", " ", |number, row| format!("Row {number}: {row}")),
        each_row(puzzle, "0", " ", |number, row| format!("r{number} {row}")),
        each_row(puzzle, " ", " ║ ", |_, row| format!("║ {row} ║")),
        format!(
            "    1 2 3 4 5 6 7 8 9\n{}",
            each_row(puzzle, ".", " ", |number, row| format!("{number} | {row} | {number}"))
        ),
        format!(
            "    1 2 3 4 5 6 7 8 9\n{}",
            each_row(puzzle, ".", " ", |number, row| format!("{} | {row}", letter(number)))
        ),
        format!(
            "  A B C D E F G H I\n{}",
            each_row(puzzle, ".", " ", |number, row| format!("{number} {row}"))
        ),
        format!("| A | B | C | D | E | F | G | H | I |\n{rule}{markdown}"),
        format!("|   |   |   |   |   |   |   |   |   |\n{rule}{markdown}"),
        markdown.replacen('\n', &format!("\n{rule}"), 1).replace('7', "**7**"),
        format!("1,2,3,4,5,6,7,8,9\n{}", grid(puzzle, "", ",")),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            each_row(puzzle, "0", ",", |number, row| format!("{},{row}", number - 1))
        ),
        format!(
            "c9,c8,c7,c6,c5,c4,c3,c2,c1,note\n{}",
            each_row(puzzle, "", ",", |_, row| row.chars().rev().collect::<String>() + ",ok")
        ),
        format!("Monday;;;;;;;;\n;;;;;;;;\n{};;;;;;;;\n", grid(puzzle, "", ";")),
        each_row(puzzle, "", ",", |_, row| format!(",{row}")),
        each_row(puzzle, "", "\t", |_, row| format!("{row}\t\t")),
        each_row(puzzle, "", "\",\"", |_, row| format!("\"{row}\"")),
        each_row(puzzle, "0", ".0,", |_, row| format!("{row}.0")),
        format!("board = [{}]\n", lists("0", "[", "]").join(",\n         ")),
        format!("board = [\n{},\n]\n", lists("None", "    [", "]").join(",\n")),
        format!("board = [{}]\n", lists("'.'", "[", "]").join(", ")),
        format!("int grid[9][9] = {{\n{}\n}};\n", lists("0", "  {", "}").join(",\n")),
        format!("({})\n", lists("0", "(", ")").join(", ")),
        format!("{}\n", lists("0", "[", "]").join("\n")),
        format!("[{}]\n", lists("0", "[", "]").join("\n ").replace(',', "")),
    ];
    for blank in [".", "0", "_", "*", "x", "-"] {
        drawings.extend(["", " ", ",", "; ", "\t"].map(|between| grid(puzzle, blank, between)));
    }
    drawings.extend([",", ";", "\t", "|"].map(|between| grid(puzzle, "", between)));
    drawings.push(grid(puzzle, " ", ""));
    drawings
}

#[test]
fn one_grid_in_every_drawing() {
    all_give("A", &drawings(A));
    all_give("B", &drawings(B));
    all_give(HOLLOW, &drawings(HOLLOW));
}

#[test]
fn several_grids_in_every_drawing() {
    for between in ["\n\n", "Grid 02\n", "\n# 2\n"] {
        let pairs = drawings(A).into_iter().zip(drawings(B));
        all_give(
            "A, B",
            &pairs.map(|(first, second)| format!("{first}{between}{second}")).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn grids_need_nothing_between_them() {
    let (a, b) = (grid(A, "0", ""), grid(B, "0", ""));
    let banded = |puzzle| ruled(puzzle, "0", " ", "  ", "");
    let barred = |puzzle| ruled(puzzle, ".", "", "|", "---+---+---");
    all_give(
        "A, B",
        &[
            format!("{a}{b}"),
            format!("1\n{a}2\n{b}"),
            format!("2\n{a}\n{b}"),
            format!("No. 1\n{a}========\nNo. 2\n{b}"),
            format!("2026-01-30\n{a}2026-01-31\n{b}"),
            format!("{}\n{}", banded(A), banded(B)),
            format!("{}{}", barred(A), barred(B)),
            format!("{},,,,,,,,\n{},,,,,,,,\n", grid(A, "", ","), grid(B, "", ",")),
            format!("{A}\n{b}"),
            format!("{a}{B}"),
        ],
    );
    check(&[(format!("{},,,,,,,,\n{}", grid(HOLLOW, "", ","), grid(B, "", ",")), &format!("{HOLLOW}, B"))]);
    assert_eq!(nonet_formats::read(&a.repeat(1200)).map(Result::unwrap).count(), 1200);
}

#[test]
fn a_damaged_grid_makes_no_puzzle_and_spares_the_next() {
    let (a, b) = (grid(A, ".", ""), grid(B, ".", ""));
    let then_b = |text: String| format!("{text}\n{b}");
    let banded = |puzzle| ruled(puzzle, "0", " ", "  ", "");
    let spaced = ruled(A, ".", " ", " | ", "------+-------+------");
    check(&[
        (then_b(with_line(&a, 4, "")), "8:10 RowCount(8), B"),
        (then_b(format!("{a}.........\n")), "10:1 RowCount(10), B"),
        (then_b(with_line(&a, 4, ".4..7.61\n")), "4:9 RowLength(8), B"),
        (then_b(with_line(&a, 1, "7.19...2\n")), "1:9 RowLength(8), B"),
        (then_b(with_line(&a, 4, ".4..7.61..\n")), "4:10 RowLength(10), B"),
        (then_b(with_line(&a, 4, ".4..o.61.\n")), "4:5 BadCharacter('o'), B"),
        (then_b(with_line(&a, 4, ".4..x.61.\n")), "4:5 BadCharacter('x'), B"),
        (then_b(with_line(&with_line(&a, 4, ".4..7.61\n"), 5, "....6.9...\n")), "4:9 RowLength(8), B"),
        (then_b(with_line(&spaced, 2, ". 9 3 | 7 . . | . .\n")), "2:20 RowLength(8), B"),
        (then_b(with_line(&spaced, 2, "1 9 3 | 7 2 4 | 5 8\n")), "2:20 RowLength(8), B"),
        (then_b(with_line(&spaced, 2, ". 93 | 7 . . | . . .\n")), "2:21 RowLength(8), B"),
        (then_b(with_line(&spaced, 2, ". 9 31 | 7 . . | . . .\n")), "2:5 BadCell(\"31\"), B"),
        (format!("Grid 01\n{}Grid 02\n{b}", with_line(&a, 4, "")), "9:10 RowCount(8), B"),
        (format!("{}{b}", with_line(&a, 4, "")), "10:1 RowCount(17)"),
        (format!("{}\n{}", with_line(&banded(A), 2, ""), banded(B)), "10:20 RowCount(8), B"),
        (format!("1 2 3 4 5 6 7 8 9\n{}", with_line(&grid(A, ".", " "), 4, "")), "9:18 RowCount(8)"),
        (with_line(&grid(A, "", ","), 2, ",9,3,7,,,,\n"), "2:11 RowLength(8)"),
        (with_line(&grid(A, "", ","), 2, ",9,3,,7,,,,,\n"), "2:13 RowLength(10)"),
        (with_line(&grid(A, "", ","), 2, ",9,10,7,,,,,\n"), "2:4 BadCell(\"10\")"),
        (with_line(&grid(A, "", ","), 1, "7,,one,9,,,,2,\n"), "1:4 BadCell(\"one\")"),
        (with_line(&grid(A, "0", ","), 2, "0,9,3,7,0,0,0,0,\n"), "2:17 Malformed"),
        (each_row(A, "0", ",", |_, row| format!("{row},0")), "1:19 RowLength(10)"),
        (then_b("1..4\n.2..\n..3.\n4..1\n".to_owned()), "1:1 Size(4), B"),
        ("1 . | . 4\n. 2 | . .\n----+----\n. . | 3 .\n4 . | . 1\n".to_owned(), "1:1 Size(4)"),
        ("1,,,4\n,2,,\n,,3,\n4,,,1\n".to_owned(), "1:1 Size(4)"),
        (then_b("1 0 0 12 0 0 16 0 3 0 0 0 11 0 0 4\n".repeat(16)), "1:1 Size(16), B"),
        (then_b("1.A..G.3.B..C..4\n".repeat(16)), "1:1 Size(16), B"),
    ]);
}

#[test]
fn a_sheet_with_room_on_both_sides_of_an_empty_row_needs_a_clash_or_a_layout() {
    let topless = format!(".........{}", &A[9..]);
    let sheet = format!("{},,,,,,,,\n", grid(&topless, "", ","));
    assert_eq!(reading_as(None, &sheet), format!("{topless} (PositionInferred)"));
    assert_eq!(reading_as(Some(Layout::Csv), &sheet), topless);

    // One row higher, this has no clash either.
    let sparse = format!(
        ".........{}",
        [
            "1......2.",
            "...3....4",
            ".5....6..",
            "..7.8....",
            "9....1...",
            "...2...3.",
            "..4...5..",
            ".6..7...."
        ]
        .concat()
    );
    let sheet = format!("{},,,,,,,,\n", grid(&sparse, "", ","));
    assert_eq!(reading_as(None, &sheet), "1:1 Ambiguous(Csv)");
    assert_eq!(reading_as(Some(Layout::Csv), &sheet), sparse);
}

#[test]
fn a_solved_grid_under_its_puzzle_is_not_another() {
    let [a, solved_a, b, solved_b] = [A, SOLVED_A, B, SOLVED_B].map(|puzzle| grid(puzzle, ".", " "));
    check(&[
        (format!("{a}\n{solved_a}\nNumber of Givens: 28\nDifficulty: Easy\n{b}"), "A, B"),
        (format!("Puzzle:\n{a}\nSolution:\n{solved_a}"), "A"),
        (format!("{a}\n{solved_a}\n{b}\n{solved_b}"), "A (SolutionSkipped), B"),
        (format!("{a}\n{solved_b}"), "A, solved B"),
        (format!("Grid 01\n{a}Grid 02\n{solved_a}"), "A, solved A"),
        (format!("{a}\n{a}"), "A, A"),
    ]);
    assert_eq!(reading_as(Some(Layout::Grid), format!("{a}\n{solved_a}")), "A, solved A");
}

#[test]
fn a_grid_keeps_the_words_over_and_under_it() {
    let record =
        only(&format!("## Monday's 2nd <br>\n\n{}Difficulty: Easy\nRating: 1.2\n", grid(A, ".", "")));
    assert_eq!(
        (record.title(), record.level(), record.rating()),
        (Some("Monday's 2nd <br>"), Some("Easy"), Some("1.2"))
    );
    assert_eq!(record.place().unwrap().line(), 3);
}

#[test]
fn a_grid_of_other_signs_is_not_passed_over_as_words() {
    let letter = |cell: char| cell.to_digit(10).map_or(cell, |digit| char::from(b'j' + digit as u8));
    let (a, lettered) = (grid(A, ".", ""), B.chars().map(letter).collect::<String>());
    for other in [grid(B, "O", ""), grid(&lettered, ".", ""), ruled(&lettered, ".", "", "|", "---+---+---")] {
        all_give("A, 11:1 Malformed, A", &[format!("{a}\n{other}\n{a}")]);
    }
    assert_eq!(givens(format!("Wednesday\n{A}\n").repeat(9).as_bytes()), [A; 9]);
}

#[test]
fn a_word_around_the_first_cell_is_no_label() {
    for (open, close) in [("Some(", ")"), ("Just ", "")] {
        let line = |_, row: &str| format!("{open}{row}{close}");
        all_give("solved A", &[each_row(SOLVED_A, "", &format!("{close} {open}"), line)]);
    }
}
