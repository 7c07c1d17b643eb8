//! Rows, columns, boxes and cells that say where they lie.

use crate::puzzles::*;

const IN_ORDER: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SHUFFLED: [usize; 9] = [3, 4, 5, 0, 2, 1, 8, 6, 7];
const REVERSED: [usize; 9] = [8, 7, 6, 5, 4, 3, 2, 1, 0];

fn by_row(at: usize) -> usize {
    at
}

fn by_column(at: usize) -> usize {
    at % 9 * 9 + at / 9
}

fn by_box(at: usize) -> usize {
    at / 27 * 27 + at % 9 / 3 * 9 + at / 9 % 3 * 3 + at % 3
}

/// `shape` for each house of `puzzle`. `$N`, `$Z`, `$L` and `$R` are its number from 1, from 0, as a letter and as a
/// Roman numeral. Its cells are `$W` as a word, `$C` with commas and `$T` as a table's.
fn houses(puzzle: &str, by: fn(usize) -> usize, order: [usize; 9], shape: &str) -> String {
    let cells: String = (0..81).map(|at| &puzzle[by(at)..][..1]).collect();
    let fill = |house: usize| {
        shape
            .replace("$N", &(house + 1).to_string())
            .replace("$Z", &house.to_string())
            .replace("$L", &"ABCDEFGHI"[house..=house])
            .replace("$R", ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][house])
            .replace("$W", &rows(&cells, ".", "")[house])
            .replace("$C", &rows(&cells, "0", ", ")[house])
            .replace("$T", &format!("<td>{}</td>", rows(&cells, "0", "</td><td>")[house]))
    };
    order.map(fill).concat()
}

/// `shape` for each cell of A, with `row` around each nine. `$R` and `$C` count from 1 and `$I` from 0. `$V` is the
/// cell, `$S` its solution and `$P` its place in its box.
fn cells(by: fn(usize) -> usize, row: [&str; 2], shape: &str) -> String {
    let fill = |at: usize| {
        let cell = by(at);
        let text = shape
            .replace("$R", &(cell / 9 + 1).to_string())
            .replace("$C", &(cell % 9 + 1).to_string())
            .replace("$I", &cell.to_string())
            .replace("$P", &(by_box(cell) % 9).to_string())
            .replace("$V", &A[cell..=cell].replace('.', "0"))
            .replace("$S", &SOLVED_A[cell..=cell]);
        [if at.is_multiple_of(9) { row[0] } else { "" }, &text, if at % 9 == 8 { row[1] } else { "" }]
            .concat()
    };
    (0..81).map(fill).collect()
}

#[track_caller]
fn any_order_gives_a(by: fn(usize) -> usize, shapes: &[&str]) {
    for shape in shapes {
        all_give("A", &[IN_ORDER, SHUFFLED, REVERSED].map(|order| houses(A, by, order, shape)));
    }
}

#[track_caller]
fn is_refused(text: &str) {
    let items: Vec<_> = nonet_formats::read(text).collect();
    let names_cause = |error: &nonet_formats::ReadError| {
        error.place().is_some() && error.to_string().contains("out of order")
    };
    assert!(
        !items.is_empty() && items.iter().all(|it| it.as_ref().is_err_and(names_cause)),
        "{text}{items:?}"
    );
}

#[test]
fn roman_numerals_are_labels_too() {
    for shape in ["$R: $W\n", "Row $R: $C\n", "$R | $W\n", "<row n=\"$R\">$W</row>\n", "$R\t$W\n"] {
        all_give("A", &[IN_ORDER, SHUFFLED].map(|order| houses(A, by_row, order, shape)));
    }
}

#[test]
fn rows_are_read_in_the_order_of_their_labels() {
    let in_order = |order: [usize; 9], text: String| -> String {
        order.iter().map(|row| format!("{}\n", text.lines().nth(row - 1).unwrap())).collect()
    };
    let labelled = |label: &str, blank, between| {
        let label = |n: usize| {
            label
                .replace('N', &n.to_string())
                .replace('Z', &(n - 1).to_string())
                .replace('L', &" ABCDEFGHI"[n..=n])
        };
        each_row(A, blank, between, |number, row| label(number).replace('@', row))
    };
    let shuffled =
        |label, blank, between| in_order([4, 5, 6, 1, 3, 2, 9, 7, 8], labelled(label, blank, between));
    for label in [
        "Row N: @",
        "row Z = [@]",
        "rN @",
        "N: @",
        "N) @",
        "N | @",
        "L: @",
        "L @",
        "grid[Z] = {@};",
        "Row N @",
    ] {
        all_give("A", &[shuffled(label, "0", " ")]);
    }
    all_give(
        "A",
        &[
            shuffled("Row N: @", ".", ""),
            shuffled("rN @", ".", ""),
            shuffled("@  # row N", ".", " "),
            format!("rows = {{{}}}", shuffled("Z: [@], ", "0", ", ").replace('\n', "")),
            format!("row,cells\n{}", shuffled("N,@", "0", "")),
            shuffled("N,@", "", ","),
            shuffled("Row N;@", "", ";"),
            format!("id,row,c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", shuffled("7,N,@", "0", ",")),
            in_order([9, 8, 7, 6, 5, 4, 3, 2, 1], labelled("Row N: @", "0", " ")),
        ],
    );
    assert_eq!(givens(shuffled("Row N: @", "0", " ").replace("Row 2", "Row 3").as_bytes()), ["invalid"]);
}

#[test]
fn lines_that_are_labelled_as_columns_are_no_rows() {
    let by_column: String = (0..81).map(|at| &A[at % 9 * 9 + at / 9..][..1]).collect();
    for (label, between) in [("Column N ", " "), ("colN,", ","), ("cN: ", "")] {
        let line = |number: usize, cells: &str| label.replace('N', &number.to_string()) + cells;
        all_give("A", &[each_row(&by_column, "0", between, line)]);
    }
}

#[test]
fn tags_say_which_row_they_hold() {
    for shape in [
        "<row n=\"$N\">$W</row>",
        "<row size='9' index='$Z'>$C</row>",
        "<row$N>$W</row$N>",
        "<line name=\"$L\">$W</line>",
        "<row n=\"$N\" cells=\"$W\"/>",
        "<row cells=\"$W\" n=\"$N\"/>",
        "<row n=\"$N\">\n  $W\n</row>",
        "<span id=\"r$N\">$W</span>",
        "<span id=\"r$N\">$W</span><br>",
        "<tr data-row=\"$Z\">$T</tr>",
    ] {
        any_order_gives_a(by_row, &[shape, &format!("{shape}\n")]);
        let grids = [(A, SHUFFLED), (B, IN_ORDER), (C, REVERSED)].map(|(puzzle, order)| {
            format!("<grid id=\"9\">\n{}</grid>\n", houses(puzzle, by_row, order, &format!("{shape}\n")))
        });
        all_give("A, B, C", &[grids.concat()]);
    }
}

#[test]
fn a_row_of_blanks_keeps_its_label() {
    for shape in ["<row n=\"$N\" cells=\"$W\"/>", "($N, '$W'), "] {
        all_give(HOLLOW, &[houses(HOLLOW, by_row, SHUFFLED, shape)]);
    }
}

#[test]
fn keys_and_assignments_say_which_row_they_hold() {
    any_order_gives_a(
        by_row,
        &[
            "self.grid[$Z] = [$C]\n",
            "grids[2][$Z] = new int[]{$C};\n",
            "const row$L = [$C];\n",
            "sudoku.row.$N=$W\n",
            "board.setRow($Z, \"$W\");\n",
            "  $N: [$C]\n",
            "'row$N': '$W', ",
            "$N => [$C], ",
            "({ cells: [$C], row: $N }), ",
            "{$C}, // $N\n",
            "$C,r$N,,\n",
        ],
    );
    let spelt = houses(A, by_row, SHUFFLED, "Row $L: $W\n");
    let numerals = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    all_give("A", &[('A'..).zip(numerals).fold(spelt, |text, (letter, it)| text.replace(letter, it))]);
}

#[cfg(feature = "json")]
#[test]
fn json_objects_say_which_row_they_hold() {
    for shape in
        [r#"{"size":9,"row":"$N","cells":[$C]},"#, r#"{"id":"r$Z","cells":[$C]},"#, r#"{"row$N":[$C]},"#]
    {
        let list = |order| format!("[{}]", houses(A, by_row, order, shape).trim_end_matches(','));
        all_give("A", &[IN_ORDER, SHUFFLED, REVERSED].map(list));
    }
}

#[test]
fn columns_and_boxes_are_named_in_the_same_ways() {
    any_order_gives_a(by_column, &["<col n=\"$N\">$W</col>\n", "grid[:, $Z] = [$C]\n", "Column $L: $W\n"]);
    any_order_gives_a(by_box, &["<block id=\"b$N\">$W</block>", "const box$N = [$C];\n"]);
    let columns = |shape| houses(A, by_column, IN_ORDER, shape);
    all_give(
        "A",
        &[
            columns("<column>$W</column>\n"),
            format!("columns = [{}]", columns("[$C], ")),
            format!("columns:\n{}", columns("  - [$C]\n")),
            format!("r1, r2, r3, r4, r5, r6, r7, r8, r9\n{}", columns("$C\n")),
            format!("col,a,b,c,d,e,f,g,h,i\n{}", houses(A, by_column, SHUFFLED, "$N, $C\n")),
            cells(by_box, ["<div class=\"box\">\n", "</div>\n"], "<div>$V</div>\n"),
        ],
    );
}

#[test]
fn a_header_orders_the_columns_of_labelled_rows() {
    let moved: String = (0..81).map(|at| &A[at / 9 * 9 + SHUFFLED[at % 9]..][..1]).collect();
    let header = SHUFFLED.map(|column| &"ABCDEFGHI"[column..=column]).join(", ");
    let under_header = |(order, shape)| format!("{header}\n{}", houses(&moved, by_row, order, shape));
    all_give(
        "A",
        &[(SHUFFLED, "$N, $C\n"), (IN_ORDER, "$Z, $C, $Z\n"), (SHUFFLED, "Row $N: $C\n")].map(under_header),
    );
}

#[cfg(feature = "json")]
#[test]
fn labels_beside_the_data_must_be_in_order() {
    let data = houses(A, by_row, IN_ORDER, "[$C],");
    let split = |columns: [usize; 9], index: [usize; 9]| {
        format!(r#"{{"columns":{columns:?},"index":{index:?},"data":[{}]}}"#, data.trim_end_matches(','))
    };
    all_give("A", &[split(IN_ORDER, IN_ORDER), split(IN_ORDER, IN_ORDER.map(|row| row + 9))]);
    is_refused(&split(SHUFFLED, IN_ORDER));
    is_refused(&split(IN_ORDER, SHUFFLED));
}

#[test]
fn cells_lie_where_they_say() {
    for by in [by_row, by_column, by_box] {
        all_give(
            "A",
            &[
                cells(by, ["", ""], "<cell row=\"$R\" col=\"$C\">$V</cell>"),
                cells(by, ["", ""], "<cell index=\"$I\">$V</cell>\n"),
                cells(by, ["", "\n"], "<r$Rc$C>$V</r$Rc$C>"),
                cells(by, ["", ""], "<span data-col=\"$C\" data-row=\"$R\">$V</span>"),
                cells(by, ["<tr>", "</tr>\n"], "<td id=\"r$Rc$C\">$V</td>"),
            ],
        );
    }
}

#[test]
fn labels_that_make_no_grid_are_refused() {
    for shape in ["<row n=\"$N\">$W</row>\n", "<row cells=\"$W\" n=\"$N\"/>"] {
        is_refused(&houses(A, by_row, SHUFFLED, shape).replace("\"2\"", "\"3\""));
        is_refused(&houses(A, by_row, SHUFFLED, shape).replace(" n=\"4\"", ""));
    }
    is_refused(
        &houses(A, by_row, SHUFFLED, "<row id=\"$N\" n=\"$L\">$W</row>\n")
            .replace('A', "x")
            .replace('B', "A")
            .replace('x', "B"),
    );
    all_give("1:29 RowLength(10)", &[houses(A, by_row, SHUFFLED, "Row $N,$C\n").replace("Row 4", "Top")]);
    let [first, second] = [A, B].map(|puzzle| houses(puzzle, by_row, IN_ORDER, "row$N = $W\n"));
    is_refused(&first.lines().zip(second.lines()).map(|(a, b)| format!("{a}\n{b}\n")).collect::<String>());
    is_refused(&cells(by_column, ["", "\n"], "<div id=\"cell$I\">$V</div>"));
    is_refused(&cells(by_column, ["", ""], "$I: $V\n"));
}

#[test]
fn a_drawing_that_counts_down_stays_as_it_is_drawn() {
    let drawn = |bar: &str| each_row(A, ".", " ", |number, row| format!("{} {bar} {row}", 10 - number));
    let latex = each_row(A, "0", ",", |number, row| format!("\\setrow{{{}}}{{{row}}}", 10 - number));
    all_give("A (RowsCountDown)", &[drawn("|"), drawn(""), latex]);
}

#[test]
fn other_numbers_and_words_move_no_cell() {
    let table = |shape| cells(by_row, ["<tr>", "</tr>\n"], shape);
    let in_order = |shape| houses(A, by_row, IN_ORDER, shape);
    let solution = rows(SOLVED_A, "", " ");
    all_give(
        "A",
        &[
            table("<td data-solution=\"$S\">$V</td>"),
            table("<td id=\"c$C$R\" class=\"border$P\">$V</td>"),
            cells(by_row, ["<line>", "</line>\n"], "<col>$V</col>"),
            in_order("<div class=\"col\" style=\"display: block\">$W</div>\n"),
            in_order("<tr><th class=\"first-col\">$N</th>$T</tr>\n"),
            in_order("{ id: $Z, cols: [$C] },\n"),
            in_order("c[$Z] = [$C]\n"),
            format!("No digit repeats in the rows and columns:\n{}", in_order("$W\n")),
            each_row(A, ".", " ", |number, row| format!("{row}  # {}", solution[number - 1])),
        ],
    );
    all_give("solved A", &[format!("grid1 = ['{}']", rows(SOLVED_A, "", "', '").join("', '"))]);
}
