//! Several grids in one sheet: under each other, side by side, and with room around them.

use nonet_board::{Grid, Transform};
use nonet_formats::Layout;

use crate::puzzles::*;

fn side_by_side(grids: &[String], gutter: &str) -> String {
    let rows =
        |row| grids.iter().map(|grid| grid.lines().nth(row).unwrap()).collect::<Vec<_>>().join(gutter) + "\n";
    (0..grids[0].lines().count()).map(rows).collect()
}

#[test]
fn grids_side_by_side_are_read_from_left_to_right() {
    let three = |draw: fn(&str) -> String, gutter| side_by_side(&[A, B, C].map(draw), gutter);
    all_give(
        "A, B, C",
        &[
            three(|puzzle| grid(puzzle, ".", ""), "  "),
            three(|puzzle| grid(puzzle, "0", " "), "    "),
            three(|puzzle| grid(puzzle, "", ","), ",,"),
            format!("101,,,,,,,,,,102,,,,,,,,,,103,,,,,,,,\n{}", three(|puzzle| grid(puzzle, "", ","), ",,")),
            three(
                |puzzle| {
                    ruled(puzzle, " ", " ", " | ", "")
                        .replace("\n\n", "\n")
                        .lines()
                        .map(|row| format!("| {row} |\n"))
                        .collect()
                },
                "   ",
            ),
            three(|puzzle| ruled(puzzle, ".", " ", " | ", "------+-------+------"), "  ->  "),
            three(|puzzle| each_row(puzzle, ".", " ", |number, row| format!("{number}  {row}")), "   "),
        ],
    );
    let [a, solved_a] = [A, SOLVED_A].map(|puzzle| grid(puzzle, ".", ""));
    let pair = side_by_side(&[a, solved_a], "    ");
    check(&[(pair.clone(), "A (SolutionSkipped)"), (format!("Puzzle       Solution\n{pair}"), "A")]);
}

#[test]
fn solutions_at_the_end_of_a_page_are_no_puzzles() {
    let [a, b, solved_a, solved_b] = [A, B, SOLVED_A, SOLVED_B].map(|puzzle| grid(puzzle, ".", " "));
    check(&[(format!("No. 1\n{a}No. 2\n{b}\nSolutions\n{solved_a}\nNo. 2\n{solved_b}"), "A, B")]);
    all_give(
        "A, B",
        &[
            format!("#1\n{a}#2\n{b}\nANSWERS\n\n#1\n{solved_a}#2\n{solved_b}"),
            format!("Solution:\n{solved_a}Puzzle:\n{a}\nSolution:\n{solved_b}Puzzle:\n{b}"),
        ],
    );
}

/// Different puzzles, of which every third has an empty row or column somewhere.
fn many(count: u64) -> Vec<String> {
    let puzzle = |number: u64| [HOLLOW, B, C][number as usize % 3].parse::<Grid>().unwrap();
    let scrambled = |number: u64| Transform::from_number(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    (0..count).map(|number| scrambled(number).apply(&puzzle(number)).to_string()).collect()
}

#[test]
fn a_sheet_may_have_any_number_of_grids() {
    let layouts: [fn(usize, &str) -> String; 4] = [
        |_, puzzle| grid(puzzle, "", ","),
        |_, puzzle| grid(puzzle, "", ",") + ",,,,,,,,\n",
        |number, puzzle| format!("{number},,,,,,,,\n{}", grid(puzzle, "", ",")),
        |_, puzzle| ruled(puzzle, "", ",", ",,", ",,,,,,,,,,") + &",,,,,,,,,,\n".repeat(2),
    ];
    for count in [2, 10, 500] {
        let puzzles = many(count);
        for (index, layout) in layouts.iter().enumerate() {
            let sheet: String = (1..).zip(&puzzles).map(|(number, puzzle)| layout(number, puzzle)).collect();
            assert!(givens(sheet.as_bytes()) == puzzles, "{count} grids in layout {index}");
        }
    }
}

#[test]
fn a_lost_row_does_not_shift_the_grids_after_it() {
    for (count, between, blank) in [(10, ",,,,,,,,\n", ""), (500, ",,,,,,,,\n", ""), (500, "", "0")] {
        let puzzles = many(count);
        let sheet: String = puzzles.iter().map(|puzzle| grid(puzzle, blank, ",") + between).collect();
        let read = givens(with_line(&sheet, 15, "").as_bytes());
        assert!(read.iter().any(|record| record == "invalid"));
        assert!(read.iter().all(|record| record == "invalid" || puzzles.contains(record)), "{count} grids");
    }
}

#[test]
fn a_number_over_a_grid_is_told_from_a_row_with_one_given() {
    check(&[
        (format!("1,,,,,,,,\n{}", grid(HOLLOW, "", ",")), &format!("{HOLLOW} (PositionInferred)")),
        (format!("12,,,,,,,,\n{}", grid(HOLLOW, "", ",")), HOLLOW),
    ]);
    let starts_with_1 = format!("1........{}", &B[9..].replace('1', "."));
    let sheet = |empty_rows| grid(&starts_with_1, "", ",") + &",,,,,,,,\n".repeat(empty_rows);
    assert_eq!(reading_as(None, sheet(2)), starts_with_1);
    assert!([starts_with_1.as_str(), "invalid"].contains(&givens(sheet(1).as_bytes())[0].as_str()));
}

#[test]
fn rows_may_lack_their_trailing_empty_fields_if_all_do() {
    let trimmed = |separator| each_row(A, "", separator, |_, row| row.trim_end_matches(separator).to_owned());
    all_give("A", &[trimmed(","), trimmed("\t")]);
    // An empty row is then an empty line, and the number over the grid must not take its place.
    let sheet = format!("12\n{}", each_row(HOLLOW, "", ",", |_, row| row.trim_end_matches(',').to_owned()));
    check(&[(sheet.replace("12\n", ""), HOLLOW), (sheet, HOLLOW)]);
}

#[test]
fn an_empty_line_over_trimmed_rows_may_be_the_first_row() {
    let trimmed = |puzzle| each_row(puzzle, "", ",", |_, row| row.trim_end_matches(',').to_owned());
    let topless = format!("{}{}", ".".repeat(9), &A[9..]);
    let sheet = format!("{}\n{}", trimmed(&topless), trimmed(B));
    for record in nonet_formats::read(&sheet).flatten().filter(|record| record.warning().is_none()) {
        assert!([topless.as_str(), B].contains(&record.givens().to_string().as_str()), "{}", record.givens());
    }
    all_give("A", &[format!("\n{}", trimmed(A))]);
}

#[test]
fn a_header_does_not_make_up_for_a_lost_row() {
    let stack = [A, B, C].map(|puzzle| grid(puzzle, "0", ",")).concat();
    let numbered: String = stack.lines().enumerate().map(|(index, row)| format!("{index},{row}\n")).collect();
    let sheet = format!(",0,1,2,3,4,5,6,7,8\n{numbered}");
    assert_eq!(reading_as(None, &sheet), "A, B, C");
    assert_eq!(givens(with_line(&sheet, 25, "").as_bytes()), ["invalid"]);
}

#[test]
fn a_last_grid_that_may_have_lost_its_empty_last_row_is_not_read_in_silence() {
    // No digit is twice in a stack, so the rows have no clash wherever they start.
    let trimmed: String = (1..=8).map(|digit| format!("{digit},,,,,,,,{}\n", digit + 1)).collect();
    for above in [grid(A, "", ","), "Title,,,,,,,,\n".to_owned()] {
        let read = reading_as(None, format!("{above},,,,,,,,\n{trimmed}"));
        assert!(read.ends_with("(PositionInferred)"), "{read}");
    }
}

#[test]
fn a_last_grid_that_may_have_lost_its_empty_last_column_is_not_read_in_silence() {
    let narrow: String =
        B.chars().enumerate().map(|(at, cell)| if at % 9 == 8 { '.' } else { cell }).collect();
    let saved = each_row(&narrow, "", ",", |_, row| row[..row.len() - 1].to_owned());
    check(&[
        (side_by_side(&[grid(A, "", ","), saved.clone()], ",,"), "A, 1:1 Ambiguous(Csv)"),
        (saved.lines().map(|row| format!(",{row}\n")).collect(), "1:1 Ambiguous(Csv)"),
    ]);
}

#[test]
fn a_grid_s_name_or_number_may_stand_beside_its_first_row_or_over_its_header() {
    let beside = |name: &str, puzzle| {
        each_row(puzzle, "", ",", |n, row| format!("{},{row}", if n == 1 { name } else { "" }))
    };
    let over = |name: &str, puzzle| {
        format!("{name},,,,,,,,\nA,B,C,D,E,F,G,H,I\n{},,,,,,,,\n", grid(puzzle, "", ","))
    };
    all_give(
        "A, B",
        &[beside("1", A) + &beside("2", B), beside("P1", A) + &beside("P2", B), over("1", A) + &over("2", B)],
    );
}

#[test]
fn a_mistyped_cell_in_a_short_row_does_not_move_the_others() {
    let sheet = each_row(A, "", "\t", |_, row| row.trim_end().to_owned());
    all_give("A", std::slice::from_ref(&sheet));
    assert_eq!(givens(sheet.replacen("\t5\t", "\t55\t", 1).as_bytes()), ["invalid"]);
}

#[test]
fn a_title_does_not_make_up_for_an_unsaved_last_row() {
    let eight = |puzzle| with_line(&grid(puzzle, "", ","), 9, "");
    let sheet = format!("100{}\n{}", ",".repeat(18), side_by_side(&[eight(A), eight(B)], ",,"));
    assert_eq!(givens(sheet.as_bytes()), ["invalid"; 2]);
}

#[test]
fn doubtful_columns_settle_nothing_for_the_grids_under_them() {
    let narrow = ".23.65.....7...52.....2.84....2.74....45.....9..1.4.7.27.....9.3...7....16.9..7..";
    let saved = each_row(narrow, "", ",", |_, row| row[..row.len() - 1].to_owned());
    let pair = side_by_side(&[grid(A, "", ","), saved], ",,");
    all_give("A, 1:1 Ambiguous(Csv), A, 11:1 Ambiguous(Csv)", &[format!("{pair}\n{pair}")]);
}

fn across(puzzles: &[String], blank: &str, between: &str, gutter: &str) -> String {
    side_by_side(&puzzles.iter().map(|puzzle| grid(puzzle, blank, between)).collect::<Vec<_>>(), gutter)
}

fn cell_a_column(puzzles: &[String]) -> String {
    puzzles.iter().map(|puzzle| rows(puzzle, "0", ",").join(",") + "\n").collect()
}

#[test]
fn any_number_of_grids_may_stand_side_by_side() {
    let styles = [
        ("", ",", ","),
        ("", ",", ",,"),
        ("0", ";", ";"),
        ("", "\t", "\t"),
        (".", "", "  "),
        (".", " ", "   "),
    ];
    for count in [8, 9, 10, 18] {
        let puzzles = many(2 * count as u64);
        for (blank, between, gutter) in styles {
            let [upper, lower] =
                [&puzzles[..count], &puzzles[count..]].map(|it| across(it, blank, between, gutter));
            all_give(&puzzles[..count].join(", "), &[upper.clone(), format!("Week 1\n{upper}The end\n")]);
            all_give(&puzzles.join(", "), &[format!("{upper}{lower}"), format!("{upper}\n{lower}")]);
        }
    }
}

#[test]
fn nine_lines_of_81_cells_are_read_in_the_way_that_has_no_clashes() {
    let puzzles = many(9);
    let (list, sheet) = (cell_a_column(&puzzles), across(&puzzles, "0", ",", ","));
    let numbers = (0..81).map(|number| number.to_string()).collect::<Vec<_>>().join(",");
    all_give(
        &puzzles.join(", "),
        &[
            list.clone(),
            format!("{numbers}\n{list}"),
            format!("{numbers}\n{sheet}"),
            list.replace('\n', "\n\n"),
        ],
    );
    all_give(
        &[&puzzles[..], &puzzles].concat().join(", "),
        &[format!("{list}\n{sheet}"), format!("{sheet}\n{list}")],
    );
    let printed: String = sheet.lines().map(|row| format!(" [{}]\n", row.replace(',', " "))).collect();
    all_give(&puzzles.join(", "), &[format!("[{}]", printed.trim())]);
    let topless: Vec<String> = puzzles.iter().map(|puzzle| ".".repeat(9) + &puzzle[9..]).collect();
    all_give(&topless.join(", "), &[across(&topless, "0", ",", ",")]);
    all_give(
        &format!("{}, A", puzzles[..3].join(", ")),
        &[cell_a_column(&puzzles[..3]) + &grid(A, "0", " ")],
    );
    assert_eq!(givens(with_line(&sheet, 4, "").as_bytes()), ["invalid"]);

    let mut mistyped = puzzles;
    mistyped[4].replace_range(..10, "11.......1");
    all_give(&mistyped.join(", "), &[cell_a_column(&mistyped), across(&mistyped, "0", ",", ",")]);
}

#[test]
fn lines_of_81_cells_with_two_readings_or_none_are_told() {
    // The digit of a cell is the same whichever of a grid's number and a row's is taken for the other.
    let digit = |line: usize, at: usize| {
        let [line, row, column] = [line, at / 9, at % 9].map(|it| [it / 3, it % 3]);
        let (high, low) = (line[1] + row[1] + column[0], line[0] + row[0] + column[1]);
        char::from(b'1' + (high % 3 * 3 + low % 3) as u8)
    };
    let both: Vec<String> = (0..9).map(|line| (0..81).map(|at| digit(line, at)).collect()).collect();
    let neither: Vec<String> = {
        let mut mistyped = many(9);
        mistyped[..5].iter_mut().for_each(|puzzle| puzzle.replace_range(..10, "11.......1"));
        across(&mistyped, ".", "", "").lines().map(str::to_owned).collect()
    };
    for lines in [both, neither] {
        let text = cell_a_column(&lines);
        let grid = |left: usize| lines.iter().map(|line| &line[left * 9..][..9]).collect::<String>();
        assert_eq!(reading_as(None, &text), lines.join(", ").replacen(',', " (CouldBeSideBySide),", 1));
        assert_eq!(reading_as(Some(Layout::Line), &text), lines.join(", "));
        assert_eq!(reading_as(Some(Layout::Grid), &text), (0..9).map(grid).collect::<Vec<_>>().join(", "));
    }
}

#[test]
fn a_missing_row_number_beside_an_empty_column_does_not_shift_the_grid() {
    let narrow: String =
        B.chars().enumerate().map(|(at, cell)| if at % 9 == 8 { '.' } else { cell }).collect();
    for (first, missing) in [(0, 1), (0, 5), (1, 1), (1, 4), (1, 9)] {
        let sheet = |puzzle| {
            each_row(puzzle, "", ",", |n, row| {
                if n == missing { format!(",{row}") } else { format!("{},{row}", n - 1 + first) }
            })
        };
        let unsaved = sheet(&narrow).replace(",\n", "\n");
        check(&[(sheet(&narrow), &format!("{narrow} (PositionInferred)")), (sheet(A), "A")]);
        assert_eq!(givens(unsaved.as_bytes()), ["invalid"], "{unsaved}");
    }
}

#[test]
fn a_missing_column_number_over_an_empty_row_does_not_shift_the_grid() {
    let short = format!("{}{}", &B[..72], ".".repeat(9));
    let sheet = format!("1,2,3,,5,6,7,8,9\n{}", grid(&short, "", ","));
    assert!([short.as_str(), "invalid"].contains(&givens(sheet.as_bytes())[0].as_str()));
    assert_eq!(givens(with_line(&sheet, 10, "").as_bytes()), ["invalid"]);
}

#[test]
fn the_first_column_of_a_grid_does_not_number_the_rows_beside_it() {
    all_give("solved A, B", &[across(&[SOLVED_A, B].map(str::to_owned), "", ",", ",,")]);
}

#[test]
fn a_row_and_a_column_of_zeros_make_no_smaller_puzzle() {
    let is_kept = |at: usize, cell| at >= 9 && !at.is_multiple_of(9) && cell != '9';
    let small: String =
        B.char_indices().map(|(at, cell)| if is_kept(at, cell) { cell } else { '.' }).collect();
    all_give(&format!("A, {small}"), &[across(&[A.to_owned(), small], "0", ",", ",,")]);
}
