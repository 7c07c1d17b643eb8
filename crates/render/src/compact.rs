//! The board with one line a row.

use std::fmt::{self, Write};

use nonet_board::{Cell, Digit, House};

use crate::diagram::Content;
use crate::frame::{Frame, Rule};
use crate::paint::Paint;
use crate::{Diagram, Mark};

pub(crate) fn write(f: &mut fmt::Formatter<'_>, diagram: &Diagram) -> fmt::Result {
    let marked =
        !diagram.candidate_marks.is_empty() || diagram.cell_marks.values().iter().any(Option::is_some);
    // A digit, the `+` of an entry, and a mark's sign.
    let width = if marked { 3 } else { 2 };
    let frame = Frame::of_boxes(diagram.charset);

    if diagram.labels {
        write_column_labels(f, diagram, width)?;
    }
    write_rule(f, diagram, frame.top, width)?;
    for row in House::ROWS {
        diagram.write_margin(f, Some(row.position()))?;
        f.write_char(frame.text.left)?;
        for (column, &cell) in row.members().iter().enumerate() {
            write_cell(f, diagram, cell, width)?;
            if column % 3 == 2 {
                write!(f, " {}", frame.text.after(column))?;
            }
        }
        f.write_char('\n')?;
        if let Some(rule) = frame.below(row.position()) {
            write_rule(f, diagram, rule, width)?;
        }
    }
    Ok(())
}

fn write_column_labels(f: &mut fmt::Formatter<'_>, diagram: &Diagram, width: usize) -> fmt::Result {
    let label = |column: usize| format!("{:>width$}", column + 1);
    let stacks = [0, 3, 6].map(|first| (first..first + 3).map(label).collect::<String>());
    diagram.paint(f, Paint::FAINT, format_args!("   c{}", stacks.join("  ")))?;
    f.write_char('\n')
}

fn write_rule(f: &mut fmt::Formatter<'_>, diagram: &Diagram, rule: Rule, width: usize) -> fmt::Result {
    diagram.write_margin(f, None)?;
    f.write_char(rule.left)?;
    for last_column in [2, 5, 8] {
        (0..=3 * width).try_for_each(|_| f.write_char(rule.fill))?;
        f.write_char(rule.after(last_column))?;
    }
    f.write_char('\n')
}

fn write_cell(f: &mut fmt::Formatter<'_>, diagram: &Diagram, cell: Cell, width: usize) -> fmt::Result {
    let marked_digit =
        Digit::ALL.into_iter().filter_map(|digit| Some((diagram.candidate_mark(cell, digit)?, digit))).max();
    let mark = diagram.cell_marks[cell].max(marked_digit.map(|(mark, _)| mark));
    let (flag, face, paint) = match (diagram.content(cell), marked_digit) {
        (Content::Given(digit), _) => ("", digit.to_char(), Paint::GIVEN),
        (Content::Entry(digit), _) => (if diagram.colour { "" } else { "+" }, digit.to_char(), Paint::ENTRY),
        (Content::Blank, Some((Mark::Placement, digit))) => ("", digit.to_char(), Paint::PLAIN),
        (Content::Blank, _) => ("", '.', Paint::FAINT),
    };

    let padding = width - 1 - flag.len() - usize::from(mark.is_some());
    f.write_str(&"  "[..padding])?;
    match mark {
        None => diagram.paint(f, paint, format_args!("{flag}{face}")),
        // An area is background: its digits keep their own look.
        Some(Mark::Region) => {
            write!(f, "{}", Mark::Region.sample(diagram.colour))?;
            diagram.paint(f, paint, format_args!("{flag}{face}"))
        }
        Some(mark) => diagram.paint(f, mark.paint(), format_args!("{}{flag}{face}", mark.sign())),
    }
}
