use nonet_formats::Layout;

use crate::puzzles::*;

fn both(line: impl Fn(&str) -> String) -> String {
    format!("{}\n{}\n{}\n", line(A), line(B), line(C))
}

#[test]
fn a_puzzle_a_line_in_every_spelling() {
    let cells = |puzzle: &str, blank, between| rows(puzzle, blank, between).join(between);
    let mut texts = vec![
        both(|puzzle| format!("  {puzzle}\t")),
        both(|puzzle| format!("\"{puzzle}\",")),
        both(|puzzle| format!("'{}", puzzle.replace('.', "0"))),
        both(|puzzle| format!("=\"{puzzle}\"")),
        both(|puzzle| format!("- `{puzzle}`")),
        both(|puzzle| format!("> 12. {puzzle}")),
        both(|puzzle| format!("| 7 | {puzzle} | hard |")),
        both(|puzzle| format!("Puzzle 1: {puzzle}")),
        both(|puzzle| format!("Can you solve {puzzle}?")),
        both(|puzzle| format!("Try {}.", puzzle.replace('.', "0"))),
        both(|puzzle| format!("Puzzle 1\n{puzzle}")),
        both(|puzzle| format!("17\n{puzzle}")),
        both(|puzzle| format!("0123456789abcdef0123456789012345678901234 {puzzle}  7.2")),
        both(|puzzle| format!("{puzzle} ED=7.2/1.2/1.2")),
        both(|puzzle| format!("{puzzle};2026-01-31;Zoë")),
        both(|puzzle| puzzle.replace("...", "…")),
        both(|puzzle| rows(puzzle, ".", "").join(" ")),
        both(|puzzle| rows(puzzle, "0", "").join("/")),
        both(|puzzle| format!("3 {} 7.2", rows(puzzle, ".", "").join(" "))),
        both(|puzzle| cells(puzzle, "0", " ")),
        both(|puzzle| cells(puzzle, "0", ",")),
        both(|puzzle| cells(puzzle, "", ";")),
        both(|puzzle| format!("[{}]", cells(puzzle, "0", ", "))),
        both(|puzzle| format!("https://example.org/play/?s={}&d=3", puzzle.replace('.', "0"))),
        both(|puzzle| format!("[today](https://example.org/#p={puzzle})")),
        both(|puzzle| format!("https://example.org/?bd={}", puzzle.replace('.', "%2E"))),
        both(|puzzle| format!("\x1b[1m{puzzle}\x1b[0m")),
        format!("3\n{A}\n{B}\n{C}"),
        format!(
            "My puzzles\n==========\n2026-01-31\n\n{A}\n# {SOLVED_A}\n{B}\n\n// end\n{C}\nsee https://example.org\n"
        ),
        format!("puzzles = ['{A}', '{B}', '{C}']"),
    ];
    texts.extend(
        ["0", "_", "*", "-", "x", "X", "?", " ", "·"].map(|blank| both(|puzzle| puzzle.replace('.', blank))),
    );
    all_give("A, B, C", &texts);
}

#[test]
fn a_damaged_line_is_an_error_and_the_rest_is_read() {
    let between = |line: &str| format!("{A}\n{line}\n{C}\n");
    let slip = |sign: &str| between(&format!("{}{sign}{}", &B[..40], &B[41..]));
    check(&[
        (between(&B[..80]), "A, 2:81 CellCount(80), C"),
        (between(&format!("{B}5")), "A, 2:82 CellCount(82), C"),
        (between(&format!("{B}{B}")), "A, 2:82 CellCount(162), C"),
        (between(&B[..30]), "A, 2:31 CellCount(30), C"),
        (between("12345"), "A, 2:6 CellCount(5), C"),
        (between("123456789"), "A, 2:10 CellCount(9), C"),
        (between(&format!("{}\n{}", &B[..20], &B[..21])), "A, 2:21 CellCount(20), 3:22 CellCount(21), C"),
        (slip("q"), "A, 2:41 BadCharacter('q'), C"),
        (slip("x"), "A, 2:41 BadCharacter('x'), C"),
        (slip("-"), "A, 2:41 BadCharacter('-'), C"),
        (slip("é"), "A, 2:41 BadCharacter('é'), C"),
        (slip(","), "A, 2:41 BadCharacter(','), C"),
        (slip("#"), "A, 2:41 BadCharacter('#'), C"),
        (slip(" "), "A, 2:41 BadCharacter(' '), C"),
        (between(&format!("{},{SOLVED_B}", &B[..80])), "A, 2:81 CellCount(80), C"),
        (between("4.3E+80"), "A, 2:1 Rounded, C"),
        (between(&format!("7;4,3E+78;{SOLVED_B}")), "A, 2:5 Rounded, C"),
        (between("1..4.2....3.4..1"), "A, 2:1 Size(4), C"),
        (between(&"1.A..G.3.B..C..4".repeat(16)), "A, 2:1 Size(16), C"),
        (between("invalid"), "A, 2:1 Malformed, C"),
        (between("not a puzzle"), "A, 2:1 Malformed, C"),
        (format!("Easy\n{A}\nHard\n{C}"), "A, C"),
        (format!("{A}\n\nHard\n{C}\nThe end"), "A, C"),
        (between(&rows(B, "0", " ").join(" ")[2..]), "A, 2:160 CellCount(80), C"),
        (between(&rows(B, ".", "").join(" ")[1..]), "A, 2:1 RowLength(8), C"),
        (format!("{}\n{A}", &B[..80]), "1:81 CellCount(80), A"),
        (format!("{A},{SOLVED_A}\n,{SOLVED_B}\n"), "A, 2:1 Malformed"),
        (String::new(), "NoPuzzle"),
        ("Dear Sam,\nno puzzle today.\n".to_owned(), "NoPuzzle"),
    ]);
}

#[test]
fn codes_that_do_not_spell_a_classic_puzzle_are_named() {
    check(&[
        ("https://example.org/sudoku.htm?bd=S9B0a2b4c8d1e2f0g0h4i".to_owned(), "1:35 PackedLink"),
        (format!("https://example.org/sudoku.htm?bd=S9B{}", "01".repeat(80)), "1:35 PackedLink"),
        ("https://example.org/en/play/SCv7_32_f2e5ajib1b0j047s".to_owned(), "1:29 PackedLink"),
        ("https://example.org/play/?s=aB3dE9fGh".to_owned(), "1:29 PackedLink"),
        ("https://example.org/en/s/4Kx9".to_owned(), "1:26 PackedLink"),
        (format!("https://example.org/?bd={}", &A[..80]), "1:105 CellCount(80)"),
        ("3x3db#123456789012345".to_owned(), "1:1 Seed"),
        ("2x2:a1b2c3d4b".to_owned(), "1:1 Size(4)"),
        ("3x3x:zzzb1".to_owned(), "1:1 Variant"),
        ("3x3:zzz1".to_owned(), "1:9 CellCount(79)"),
        ("3x3:zzza12".to_owned(), "1:9 BadCell(\"12\")"),
    ]);
}

#[test]
fn a_solution_is_not_another_puzzle() {
    check(&[
        (format!("{A}:1:{SOLVED_A}\n{B}:1:{SOLVED_B}"), "A, B"),
        (format!("{SOLVED_A} {A}\n{SOLVED_B} {B}"), "A, B"),
        (format!("Puzzle: {A}\nSolution: {SOLVED_A}\n"), "A"),
        (format!("Solution: {SOLVED_A}\nPuzzle: {A}\nSolution: {SOLVED_B}\nPuzzle: {B}\n"), "A, B"),
        (format!("Solution: {SOLVED_A}\nPuzzle: {B}\n"), "solved A, B"),
        (format!("Puzzle\n{A}\nSolution\n{SOLVED_A}\n"), "A"),
        (format!("{A}\n{SOLVED_A}\n{B}\n{SOLVED_B}\n{C}"), "A, B (SolutionSkipped), C"),
        (format!("{A}\n{SOLVED_A}\nNumber of Givens: 28\nDifficulty: Easy\n{B}\n{SOLVED_B}\n"), "A, B"),
        (format!("{A} {B}\n{B} {C}\n"), "A, B, B, C"),
    ]);
}

#[test]
fn a_full_grid_in_a_list_is_a_record() {
    check(&[
        (format!("{A}\n{SOLVED_A}\n"), "A, solved A"),
        (format!("{A}\n{SOLVED_A}\n{B}\n{C}\n"), "A, solved A, B, C"),
        (format!("{SOLVED_A}\n{SOLVED_B} multiple\n"), "solved A, solved B"),
    ]);
    let pairs = format!("{A}\n{SOLVED_A}\n{B}\n{SOLVED_B}\n");
    assert_eq!(reading_as(Some(Layout::Line), pairs), "A, solved A, B, solved B");
}

#[test]
fn the_line_layout_takes_nothing_for_a_title() {
    assert_eq!(reading_as(Some(Layout::Line), format!("# list\nhello\n{A}")), "2:1 BadCharacter('h'), A");
}

#[test]
fn a_line_keeps_its_labels_and_its_place() {
    let record = only(&format!("\n  {A} 7.2/1.2/1.2 master forcing-chain # Für Zoë – 1"));
    assert_eq!(
        (record.rating(), record.level(), record.title()),
        (Some("7.2"), Some("master"), Some("Für Zoë – 1"))
    );
    assert_eq!(record.place().unwrap().to_string(), "line 2, column 3");
}

#[test]
fn every_puzzle_on_a_line_is_read() {
    let rest = format!("{A}\n{A}\n{A}\n");
    check(&[
        (format!("{rest}{A},{SOLVED_A},{B},{SOLVED_B};{C}\n"), "A, A, A, A, B, C"),
        (format!("{rest}{B} {}\n", &C[1..]), "A, A, A, B, 4:163 CellCount(80)"),
        (format!("{B} {}\n", &SOLVED_B[1..]), "B"),
        (format!("{A} 75{}\n", &A[2..]), "A (PuzzleSkipped)"),
    ]);
    assert_eq!(reading_as(Some(Layout::Line), format!("{A} {B}")), "A (PuzzleSkipped)");
}

#[test]
fn packed_links_are_unpacked() {
    let base_36 = |value: u32| [value / 36, value % 36].map(|digit| char::from_digit(digit, 36).unwrap());
    // r1c2 has a placed 5, and the other blanks the candidates 1 and 3.
    let value = |(index, cell): (usize, char)| {
        if index == 1 { 9 + 5 } else { cell.to_digit(10).unwrap_or(18 + 0b101) }
    };
    let code: String = A.chars().enumerate().map(value).flat_map(base_36).collect();
    let record = only(&format!("https://example.org/sudoku.htm?bd=S9B{code}"));
    assert_eq!((record.givens().to_string(), &record.entries().to_string()[..3]), (A.to_owned(), ".5."));
    assert_eq!(record.marks().unwrap().at("r1c5".parse().unwrap()).to_string(), "13");
    check(&[
        ("https://example.org/play/?s=H1dM93vUPROH6fGn6FLTMsU74QX6B8&d=2".to_owned(), "A"),
        ("https://example.org/play/?s=H1dM93vUPROH6fGn6FLTMsU74QX6B&d=2".to_owned(), "1:29 PackedLink"),
        ("https://example.org/p?sudoku/9/9/7g19i2h937o5h7h4h7g61j6g9j65g1h9h2h4o746h3i61g8".to_owned(), "A"),
        ("https://example.org/p?sudoku/6/6/1z2t".to_owned(), "1:30 Size(6)"),
    ]);
}

#[test]
fn a_spoilt_puzzle_with_its_rows_apart_is_no_title_or_remark() {
    for between in [" ", ",", ";", "|", "/", "\t"] {
        let [a, b] = [A, B].map(|puzzle| format!("1{between}{}", rows(puzzle, "0", "").join(between)));
        for spoilt in [b.replacen('9', "l", 1), b[..b.len() - 10].to_owned()] {
            assert_eq!(givens(format!("{spoilt}\n{a}\n").as_bytes()), ["invalid", A], "{spoilt}");
            assert_eq!(givens(format!("{a}\n{spoilt}\n").as_bytes()), [A, "invalid"], "{spoilt}");
        }
    }
}

#[test]
fn a_size_alone_is_a_title_only_where_the_titles_are_like_it() {
    check(&[
        (format!("{A}\n{B}\nsudoku4\n"), "A, B, 3:1 Malformed"),
        (format!("My list\n{A}\n\nsudoku6\n\n{B}\n"), "A, 4:1 Malformed, B"),
        (format!("sudoku3\n{A}\nsudoku4\n{B}\n"), "A, B"),
        (format!("sudoku4\n{A}\nsudoku5\n{B}\n"), "A, B"),
    ]);
}

#[test]
fn a_spreadsheet_s_error_in_any_language_is_no_comment() {
    let between = |line: &str| format!("{A}\n{line}\n{C}\n");
    all_give(
        "A, 2:1 Malformed, C",
        &["#WERT!", "#NV", "#¡VALOR!", "#ЗНАЧ!", "#SPILL!", "#NOM?"].map(between),
    );
    all_give("A, C", &["#!", "#hard!", "# HARD!", "#HARD"].map(between));
}

#[test]
fn a_dot_among_other_blanks_is_not_said_to_be_no_cell() {
    all_give("1:2 Malformed", &[A.replace('.', "-").replacen('-', ".", 1)]);
}

#[test]
fn a_name_without_its_puzzle_is_no_remark() {
    check(&[
        (format!("mon: {A}\ntue: TBD\nwed: {C}\n"), "A, 2:6 Malformed, C"),
        (format!("mon: {A}\ntue: {B}\n\nwed: n/a\n"), "A, B, 4:6 Malformed"),
        (format!("mon: to do\ntue: {B}\nwed: ?\n"), "1:6 Malformed, B, 3:6 Malformed"),
        (format!("mon = {A}\ntue = None\n"), "A, 2:7 Malformed"),
        (format!("Day 1: {A}\nDay 2: ask Sam\nDay 3: {C}\n"), "A, 2:8 Malformed, C"),
        (format!("mon: {A}\ntue: ask Sam\nwed: {C}\n"), "A, C (NamedLineSkipped)"),
        (format!("Week 1\nmon {A}\ntue TBD\nwed - {C}\nthu - todo\n"), "A, 3:5 Malformed, C, 5:7 Malformed"),
        (format!("mon: {A}\ntue: {}\n", &B[..30]), "A, 2:6 Malformed"),
        (format!("mon: {A}\ntue:\nwed: {C}\n"), "A, 2:1 Malformed, C"),
        (format!("mon: {A}\ntue:\n"), "A, (NamedLineSkipped)"),
        (format!("mon: {A}\ntue: ask Sam\n"), "A, (NamedLineSkipped)"),
    ]);
    all_give(
        "A, B",
        &[
            format!("mon: {A}\nrating: TBD\nAuthor: Sam\ntue: {B}\nhttps://example.org\n"),
            format!("Puzzle 1: {A}\nTechniques: none\nPuzzle 2: {B}\nSymmetry: mirror\n"),
            format!("grid1 = '{A}'\ngrid2 = '{B}'\nbest = None\ngrid = parse(grid1)\n"),
            format!("Status: TBD\n{A}\n{B}\n"),
        ],
    );
}

#[test]
fn an_empty_value_in_a_list_is_not_lost() {
    let list = |shape: &str, values: [&str; 3]| -> String {
        (1..).zip(values).map(|(id, value)| shape.replace('N', &id.to_string()).replace('@', value)).collect()
    };
    check(&[
        (list("- \"@\"\n", [A, "", C]), "A, 2:3 Malformed, C"),
        (list("N  N  @\n", [A, "NaN", C]), "A, 2:7 Malformed, C"),
        (list("[[puzzle]]\nid = N\ngivens = \"@\"\n\n", [A, "", C]), "A, 7:10 Malformed, C"),
        (list("<puzzle id=\"N\">@</puzzle>\n", [A, B, ""]), "A, B, 3:16 Malformed"),
        (format!("ALL = [\n  '{A}',\n  None,\n  '{C}',\n]\n"), "A, 3:3 Malformed, C"),
        (
            list("<puzzle id=\"N\">@</puzzle>\n", [A, "", C]).replace("></puzzle>", "/>"),
            "A, 2:15 Malformed, C",
        ),
        (list("<game n='N' data='@'/>\n", [A, "", C]).replace(" data=''", ""), "A, 2:12 Malformed, C"),
        (list("<puzzle>@</puzzle>", [A, "", C]), "A, 1:100 Malformed, C"),
        (list("<puzzle>@</puzzle>", [A, B, ""]), "A, B, 1:198 Malformed"),
        (format!("[None, '{A}', '', '{C}', ]"), "1:2 Malformed, A, 1:92 Malformed, C"),
        (format!("puzzles, level = ['{A}', '{C}'], None"), "A, C"),
        (format!("[['{A}', ''], ['{C}', '']]"), "A, C"),
        (list("<puzzle>@</puzzle><note></note>", [A, B, C]), "A, B, C"),
        (list("<p>@</p>\n", [A, "", C]), "A, C"),
        (format!("puzzle = \"{A}\"\nnote = \"\"\n"), "A"),
    ]);
}

#[test]
fn a_puzzle_with_hashes_for_blanks_is_no_comment() {
    for sign in ["#", "%"] {
        assert_eq!(givens(format!("{}\n{A}\n", B.replace('.', sign)).as_bytes()), ["invalid", A]);
    }
    all_give("A", &[format!("#{B}\n{}\n{A}\n", "#".repeat(81))]);
}

#[test]
fn a_tag_may_name_a_solution() {
    all_give(
        "A",
        &[format!("<puzzle>\n  <givens>{A}</givens>\n  <solution>{SOLVED_A}</solution>\n</puzzle>\n")],
    );
}

#[test]
fn a_list_of_cells_that_starts_with_a_hash_is_not_lost_in_silence() {
    let [a, b] = [A, B].map(|puzzle| rows(puzzle, "0", ",").join(","));
    let [rows_a, rows_b] = [A, B].map(|puzzle| rows(puzzle, "0", "").join(","));
    check(&[
        (format!("#DIV/0!{}\n{b}\n", &a[1..]), "1:1 BadCell(\"#DIV/0!\"), B"),
        (grid(A, "0", ",").replacen('7', "#DIV/0!", 1), "1:1 BadCell(\"#DIV/0!\")"),
        (format!("{a}\n#N/A{}\n", &b[1..]), "A, 2:1 BadCell(\"#N/A\")"),
        (format!("1,{rows_a}\n#2,{rows_b}\n"), "A, (RowCommentedOut)"),
    ]);
}
