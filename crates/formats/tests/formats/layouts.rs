//! Known puzzles in a random layout, among random titles and remarks, come back as they are or are refused.

use nonet_board::{Grid, Transform};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::puzzles::*;

/// How the rows of one grid are written.
#[derive(Clone, Debug)]
struct Style {
    blank: &'static str,
    between: &'static str,
    /// What stands before and after each row. `N` is its number.
    edges: (&'static str, &'static str),
    /// The line between two bands.
    rule: Option<&'static str>,
}

#[derive(Clone, Debug)]
struct Page {
    puzzles: Vec<String>,
    style: Style,
    across: usize,
    title: &'static str,
    remark: &'static str,
    between_grids: &'static str,
}

fn puzzles() -> impl Strategy<Value = String> {
    (select(&[A, B, C, HOLLOW][..]), any::<u64>()).prop_map(|(puzzle, number)| {
        Transform::from_number(number).apply(&puzzle.parse::<Grid>().unwrap()).to_string()
    })
}

fn styles() -> impl Strategy<Value = Style> {
    let drawn = (
        select(&[".", "0", "_", "x", "*"][..]),
        select(&["", " ", "  ", "\t", ",", " | "][..]),
        select(
            &[
                ("", ""),
                ("  ", " "),
                ("| ", " |"),
                ("Row N: ", ""),
                ("N) ", ""),
                ("", " # row N"),
                ("> ", ""),
            ][..],
        ),
        prop::option::of(select(&["", "------+-------+------", "====="][..])),
    );
    let code = (
        select(&["0", "None", "-1", "_", "NaN", "'.'", "0.0"][..]),
        select(&[",", ", ", " ", "; "][..]),
        select(
            &[
                ("[", "],"),
                ("  {", "}, // N"),
                ("(", ")"),
                ("c(", "),"),
                ("rowN = [", "]"),
                ("new int[]{", "},"),
            ][..],
        ),
        prop::option::of(Just("")),
    );
    let sheet = (Just(""), select(&[",", ";", "\t"][..]), Just(("", "")), Just(None));
    let latex = (Just(" "), Just(" & "), Just(("", " \\\\")), prop::option::of(Just("\\hline")));
    prop_oneof![4 => drawn, 3 => code, 2 => sheet, 1 => latex]
        .prop_map(|(blank, between, edges, rule)| Style { blank, between, edges, rule })
}

fn pages() -> impl Strategy<Value = Page> {
    let titles = [
        "",
        "Puzzle N",
        "# N",
        "N",
        "Grid 0N (26 clues)",
        "2026-01-0N",
        "seed: 48291375N",
        "640x480: 24 JPG",
        "% no. N",
        "ID 481516234N",
        "SE 9.0 / 1.2 / 1.N",
        "----- N -----",
    ];
    let remarks = [
        "",
        "Solved in 0.0123456 s",
        "Rating: 7.2",
        "Page N of 12",
        "// the end",
        "(c) 2026",
        "- N -",
        "100%",
    ];
    (
        prop::collection::vec(puzzles(), 1..7),
        styles(),
        1..4_usize,
        select(titles.to_vec()),
        select(remarks.to_vec()),
        select(&["", "\n", "\n\n\n"][..]),
    )
        .prop_map(|(puzzles, style, across, title, remark, between_grids)| {
            // Grids stand side by side only in plain rows.
            let across = if style.edges == ("", "") && style.between != " | " { across } else { 1 };
            Page { puzzles, style, across, title, remark, between_grids }
        })
}

impl Page {
    /// The lines of the page, each with whether it is a row of a grid.
    fn lines(&self) -> Vec<(String, bool)> {
        let Style { blank, between, edges: (before, after), rule } = self.style;
        let gutter =
            if between.trim().is_empty() && between != "\t" { "    ".to_owned() } else { between.repeat(2) };
        let mut lines = Vec::new();
        for (number, puzzles) in (1..).zip(self.puzzles.chunks(self.across)) {
            let text =
                |text: &str| (!text.is_empty()).then(|| (text.replace('N', &number.to_string()), false));
            lines.extend(text(self.title));
            let grids: Vec<Vec<String>> = puzzles.iter().map(|puzzle| rows(puzzle, blank, between)).collect();
            for row in 0..9 {
                lines.extend(rule.filter(|_| row == 3 || row == 6).map(|rule| (rule.to_owned(), false)));
                let cells = grids.iter().map(|grid| grid[row].as_str()).collect::<Vec<_>>().join(&gutter);
                let [before, after] = [before, after].map(|edge| edge.replace('N', &(row + 1).to_string()));
                lines.push((format!("{before}{cells}{after}"), true));
            }
            lines.extend(text(self.remark));
            lines.extend(self.between_grids.lines().map(|_| (String::new(), false)));
        }
        lines
    }
}

/// The puzzles of `lines`, and how many records are refused.
fn read(lines: &[(String, bool)]) -> (String, Vec<String>, usize) {
    let text: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
    let items: Vec<_> = nonet_formats::read(&text).collect();
    let puzzles: Vec<String> = items.iter().flatten().map(|record| record.givens().to_string()).collect();
    let refused = items.len() - puzzles.len();
    (text, puzzles, refused)
}

fn is_in_order_among(read: &[String], written: &[String]) -> bool {
    let mut written = written.iter();
    read.iter().all(|puzzle| written.any(|it| it == puzzle))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_page_gives_its_puzzles(page in pages()) {
        let (text, puzzles, refused) = read(&page.lines());
        if page.style.blank.is_empty() && refused > 0 {
            // Empty rows and columns can leave a sheet ambiguous.
            prop_assert!(is_in_order_among(&puzzles, &page.puzzles), "{text}{puzzles:?}");
        } else {
            prop_assert!(puzzles == page.puzzles && refused == 0, "{text}{puzzles:?}, {refused} refused");
        }
    }

    #[test]
    fn labelled_rows_give_their_puzzles_in_any_order(
        grids in prop::collection::vec((puzzles(), Just((0..9).collect::<Vec<usize>>()).prop_shuffle()), 1..4),
        (blank, between) in (select(&[".", "0"][..]), select(&["", " ", ",", ", "][..])),
        shape in select(&["<row n=\"#\">@</row>", "<r#>@</r#>", "<p data-row='#'>\n@\n</p>", "p.row# = \"@\"", "g[#] = [@];", "@  // row #"][..]),
        first in 0..2_usize,
        title in select(&["", "Puzzle 7\n", "<grid id=\"3\">\n", "# 9 columns\n"][..]),
    ) {
        let mut text = String::new();
        for (puzzle, order) in &grids {
            let rows = rows(puzzle, blank, between);
            let line = |&row: &usize| shape.replace('#', &(row + first).to_string()).replace('@', &rows[row]) + "\n";
            text += &format!("{title}{}\n", order.iter().map(line).collect::<String>());
        }
        let written: Vec<String> = grids.into_iter().map(|(puzzle, _)| puzzle).collect();
        prop_assert_eq!(givens(text.as_bytes()), written, "{}", text);
    }

    /// A spreadsheet saves nothing after the last row and column that it uses, and some exports nothing after a
    /// row's last cell.
    #[test]
    fn a_saved_sheet_gives_its_puzzles_or_says_that_it_may_not(
        puzzles in prop::collection::vec(puzzles(), 1..5),
        (across, gap) in (1..4_usize, 1..3_usize),
        title in select(&["", "Puzzle N", "10N"][..]),
        is_ragged: bool,
    ) {
        let mut lines = Vec::new();
        for (number, puzzles) in puzzles.chunks(across).enumerate() {
            lines.extend((!title.is_empty()).then(|| title.replace('N', &number.to_string())));
            let grids: Vec<Vec<String>> = puzzles.iter().map(|puzzle| rows(puzzle, "", ",")).collect();
            let row = |row: usize| grids.iter().map(|grid| &*grid[row]).collect::<Vec<_>>().join(&",".repeat(gap + 1));
            lines.extend((0..9).map(row).chain(vec![String::new(); gap]));
        }
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end_matches(',')).collect();
        let commas = |line: &str| line.matches(',').count();
        let most = if is_ragged { 0 } else { lines.iter().map(|line| commas(line)).max().unwrap() };
        let used = &lines[..=lines.iter().rposition(|line| !line.is_empty()).unwrap()];
        let text: String = used.iter().map(|line| format!("{line}{}\n", ",".repeat(most.saturating_sub(commas(line))))).collect();

        let items: Vec<_> = nonet_formats::read(&text).collect();
        let sure = items.iter().flatten().filter(|record| record.warning().is_none());
        let sure: Vec<String> = sure.map(|record| record.givens().to_string()).collect();
        prop_assert!(is_in_order_among(&sure, &puzzles), "{text}{sure:?}");
        prop_assert!(sure.len() < items.len() || sure == puzzles, "{text}{sure:?}");
    }

    #[test]
    fn a_damaged_page_gives_a_refusal_and_no_other_puzzle(
        page in pages().prop_filter("blanks have a sign", |page| !page.style.blank.trim().is_empty()),
        which in any::<Index>(),
        damage in 0..3,
    ) {
        let mut lines = page.lines();
        let has_digit = |line: &str| line.matches(|sign| matches!(sign, '2'..='9')).count() > 2;
        let rows: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].1 && has_digit(&lines[index].0)).collect();
        let index = *which.get(&rows);
        let row = lines[index].clone();
        match damage {
            0 => drop(lines.remove(index)),
            1 => lines.insert(index, row),
            _ => {
                let digits: Vec<usize> = row.0.match_indices(|sign| matches!(sign, '2'..='9')).map(|(at, _)| at).collect();
                lines[index].0.replace_range(digits[1]..=digits[1], "q");
            }
        }
        let (text, puzzles, refused) = read(&lines);
        prop_assert!(refused > 0 && is_in_order_among(&puzzles, &page.puzzles), "{text}{puzzles:?}");
    }
}
