//! Grids as programs, typesetters and web pages write them.

use crate::puzzles::*;

fn literals(puzzle: &str) -> Vec<String> {
    let lines = |blank, between, before: &str, after: &str| {
        each_row(puzzle, blank, between, |_, row| format!("{before}{row}{after}"))
    };
    let joined = |blank, between, separator| rows(puzzle, blank, between).join(separator);
    let wrapped = |blank: &str, wrap: fn(char) -> String, between: &str| -> Vec<String> {
        let cells: Vec<String> =
            puzzle.chars().map(|cell| if cell == '.' { blank.to_owned() } else { wrap(cell) }).collect();
        cells.chunks(9).map(|row| row.join(between)).collect()
    };
    let in_lines = |width: usize, between: &str, label: fn(usize) -> String| -> String {
        let cells: Vec<String> = puzzle.replace('.', "0").chars().map(String::from).collect();
        let line = |(index, cells): (usize, &[String])| label(index * width) + &cells.join(between) + "\n";
        cells.chunks(width).enumerate().map(line).collect()
    };
    let input = |cell| format!("<input type=\"text\"\n value=\"{cell}\">");
    vec![
        format!("[[{}.]]\n", joined("0", ". ", ".]\n [")),
        format!("array([[{}]], dtype=int8)\n", joined("-1", ", ", "],\n       [")),
        wrapped("0.000000000000000000e+00", |cell| format!("{cell}.000000000000000000e+00"), " ").join("\n"),
        format!("A = [{}];\n", joined("0", " ", ";\n     ")),
        format!("A = [{}]\n", joined("NaN", ",", ";")),
        format!("m <- matrix(c({}), 9, 9, byrow = TRUE)\n", joined("NA", ", ", ",\n  ")),
        format!(
            "     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n{}",
            each_row(puzzle, "0", "    ", |n, row| format!("[{n},]    {row}"))
        ),
        format!(
            "#define N 9\nint g[9][9] = {{\n{}}};\nint dx[] = {{1, 0, -1, 0}};\nx[i] = 0;\n",
            lines("0", ", ", "  {", "}, /* 1 */")
        ),
        format!("String s = \"{}\";\n", joined(".", "", "\" +\n  \"")),
        format!(
            "let g = vec![\n  vec![{}],\n];\n",
            wrapped("None", |cell| format!("Some({cell})"), ", ").join("],\n  vec![")
        ),
        format!(
            "g = [ [{}]\n    ]\n",
            wrapped("Nothing", |cell| format!("Just {cell}"), ",").join("]\n    , [")
        ),
        format!("problem(12, [[{}]]).\n", joined("_", ",", "],\n  [")),
        format!("n = 9;\nstart = [| {} |];\n", joined("_", ", ", "\n  | ")),
        format!("rows:\n{}", lines(".", "", "  - \"", "\"")),
        format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}\n", lines(" ", "|", "|", "|.")),
        format!(
            "\\begin{{tabular}}{{|c|c|}}\n{} \\\\\n\\end{{tabular}}\n",
            wrapped("", |cell| format!("\\textbf{{{cell}}}"), " & ").join(" \\\\ \\cline{1-9}\n")
        ),
        ruled(puzzle, " ", ",", "} {", "")
            .lines()
            .map(|row| if row.is_empty() { "\n".to_owned() } else { format!("\\setrow {{{row}}}\n") })
            .collect(),
        format!(
            "<h1>No. 12</h1><table><tr><td>{}</td></tr></table>\n",
            joined("&nbsp;", "</td><td>", "</td></tr><tr><td>")
        ),
        format!(
            "<table>\n<tr>\n<td>{}\n</table>\n",
            wrapped("<input>", input, "\n<td>").join("\n<tr>\n<td>")
        ),
        format!("<table><tr><td>joe</td><td><pre>\n{}</pre></td></tr></table>\n", grid(puzzle, ".", " ")),
        format!("<?xml version=\"1.0\"?>\n<sudoku>\n{}</sudoku>\n", lines("0", "", "  <row>", "</row>")),
        lines(" ", "][", "[", "]"),
        lines("0", ", ", "2026-03-01 12:00:00 INFO [", "]"),
        lines("0", " ", "  %w[", "],"),
        format!("B = [ ...\n{}];\n", joined("0", " ", "; ...\n")),
        format!("b = [\n  [\n    {},\n  ],\n]\n", joined("0", ",\n    ", ",\n  ],\n  [\n    ")),
        format!("int g[81] = {{\n{}}};\n", in_lines(20, ", ", |_| String::new()).trim_end()),
        in_lines(38, " ", |start| format!("[{}] ", start + 1)),
        lines(" ", " || ", "| ", "\n|-"),
        rows(puzzle, "0", " ").chunks(3).map(|band| band.join(" ") + "\n").collect(),
        puzzle.chars().map(|cell| format!("{}\n", cell.to_digit(10).unwrap_or(0))).collect(),
        grid(puzzle, ".", " ")
            .chars()
            .map(|sign| sign.to_digit(10).and_then(|it| char::from_u32(0x660 + it)).unwrap_or(sign))
            .collect(),
    ]
}

#[test]
fn one_grid_in_every_language() {
    all_give("A", &literals(A));
    all_give(HOLLOW, &literals(HOLLOW));
}

#[test]
fn several_grids_in_every_language() {
    let pairs = literals(A).into_iter().zip(literals(B));
    all_give("A, B", &pairs.map(|(first, second)| format!("{first}\n\n{second}")).collect::<Vec<_>>());
}

#[test]
fn text_around_a_grid_is_no_part_of_it() {
    let (rows, framed) = (grid(A, ".", ""), ruled(A, ".", "", "|", "---+---+---"));
    all_give(
        "A",
        &[
            format!("camera 2\n1024x1280: 24 PNG\n{rows}"),
            format!("seed: 482913756\n{rows}Solved in 0.0123456 s, 123456789 nodes\n"),
            format!("9 9\n{rows}12\n"),
            format!("ID 4815162342\n{rows}- 12 -\n"),
            format!("*-----------*\n{framed}*-----------* (1)\n"),
            each_row(A, ".", " ", |_, row| format!("{row}   ({})", row.matches(char::is_numeric).count())),
            format!("int dx[9] = {{0,0,0,1,1,1,2,2,2}};\nint dy[9] = {{0,1,2,0,1,2,0,1,2}};\n{rows}"),
            with_line(
                &framed.lines().map(|row| format!("|{row}|\n")).collect::<String>(),
                2,
                "|.93|7..|...|  12 singles\n",
            ),
            format!("{} [ok]\n", rows.trim_end()),
            format!("{} (28 clues)\n", grid(A, "", ",").trim_end()),
            format!("Level:,3,,,,,,,,\n{}", each_row(A, "", ",", |_, row| format!(",{row}"))),
            format!("1 2 3 4 5 6 7 8 9\n{}", with_line(&grid(A, ".", " "), 9, "\n. 3 . . . 6 1 . 8\n")),
            format!("*-----------*\n{framed}*-----------*  ED=7.2/1.2/1.2\n"),
            with_line(&grid(A, ".", " "), 2, ". 9 3 7 . . . . .   <- look at 5 here\n"),
            format!("[[{}]]\nSolved in 3 s\n", crate::puzzles::rows(A, "0", ",").join("],[")),
        ],
    );
    check(&[(format!("seed: 482913756\n{}", with_line(&rows, 4, "")), "9:10 RowCount(8)")]);
}

#[test]
fn digits_from_zero_are_told_from_blanks() {
    let lowered = |blank: &str| -> Vec<String> {
        A.chars()
            .map(|cell| cell.to_digit(10).map_or(blank.to_owned(), |digit| (digit - 1).to_string()))
            .collect()
    };
    check(&[
        (format!("[{}]", lowered("null").join(", ")), "A (CountedFromZero)"),
        (lowered("-1").join(" "), "A (CountedFromZero)"),
        (lowered("").join(","), "1:1 Malformed"),
    ]);
}

#[test]
fn a_table_of_other_numbers_is_no_puzzle() {
    let clauses: String = (0..9).map(|row| format!("1 {} 2 34 3 56 4 78 0\n", 12 + row % 3)).collect();
    let items: Vec<_> = nonet_formats::read(&clauses).collect();
    assert!(matches!(&items[..], [Err(error)] if error.is_fatal()), "{items:?}");
    check(&[(format!("{clauses}\n{A}"), "1:1 Malformed, A")]);
}

#[test]
fn keys_and_flags_among_the_cells_do_not_make_more_puzzles() {
    let keyed = |row: &String| {
        let members: Vec<String> =
            row.chars().enumerate().map(|(key, cell)| format!("\"{key}\":{cell}")).collect();
        format!("{{{}}}", members.join(","))
    };
    let objects: Vec<String> = rows(A, "0", "").iter().map(keyed).collect();
    let flagged: String = A.replace('.', "0").chars().map(|cell| format!("{cell}|0|1|")).collect();
    for text in [format!("Monday\n[{}]\n", objects.join(",")), format!("Monday\n{flagged}\n")] {
        assert_eq!(givens(text.as_bytes()), ["invalid"], "{text}");
    }
}

#[test]
fn a_letter_in_bold_is_no_blank() {
    let table = each_row(A, "", " & ", |_, row| format!("{row} \\\\"));
    assert_eq!(reading_as(None, table.replacen('9', "\\textbf{9}", 1)), "A");
    assert_eq!(givens(table.replacen('9', "\\textbf{q}", 1).as_bytes()), ["invalid"]);
}

#[test]
fn a_remark_may_follow_a_row_whose_blanks_are_words() {
    all_give("A", &[each_row(A, "NA", " ", |_, row| format!("{row} // 3 left"))]);
}

#[test]
fn triples_of_row_column_and_digit_are_no_boxes() {
    let triple = |(at, digit): (usize, &str)| format!("({}, {}, {digit})", at / 9 + 1, at % 9 + 1);
    let triples: Vec<String> = A.match_indices(char::is_numeric).take(27).map(triple).collect();
    assert!(nonet_formats::read(&format!("[{}]", triples.join(", "))).all(|item| item.is_err()));
}

#[test]
fn a_dictionary_that_is_no_json_is_read_as_text() {
    all_give(
        "A",
        &[format!("{{\"puzzle\": [\n{}]}}\n", each_row(A, "None", ", ", |_, row| format!("[{row}],")))],
    );
}

#[test]
fn yaml_may_have_a_line_for_each_cell() {
    let list = |puzzle| each_row(puzzle, "0", "\n  - ", |_, row| format!("- - {row}"));
    all_give("A, B", &[format!("easy:\n{}hard:\n{}", list(A), list(B))]);
}
