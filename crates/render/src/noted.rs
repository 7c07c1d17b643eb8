//! The board with a 3×3 block of notes in each cell.

use std::fmt::{self, Write};

use nonet_board::{Candidates, Cell, Digit, House};

use crate::Diagram;
use crate::diagram::Content;
use crate::frame::{Frame, Rule};
use crate::paint::Paint;

/// Three notes, each with room for a sign, and the sign of the cell's own mark.
const CELL_WIDTH: usize = 7;
const MIDDLE_LINE: usize = 1;

pub(crate) fn write(f: &mut fmt::Formatter<'_>, diagram: &Diagram, notes: &Candidates) -> fmt::Result {
    let frame = Frame::of_cells(diagram.charset);

    if diagram.labels {
        let labels = Digit::ALL.map(|column| format!("c{column}"));
        diagram.paint(f, Paint::FAINT, format_args!("      {}", labels.join("      ")))?;
        f.write_char('\n')?;
    }
    write_rule(f, diagram, frame.top)?;
    for row in House::ROWS {
        for line in 0..3 {
            diagram.write_margin(f, (line == MIDDLE_LINE).then_some(row.position()))?;
            f.write_char(frame.text.left)?;
            for (column, &cell) in row.members().iter().enumerate() {
                write_cell_line(f, diagram, notes, cell, line)?;
                f.write_char(frame.text.after(column))?;
            }
            f.write_char('\n')?;
        }
        if let Some(rule) = frame.below(row.position()) {
            write_rule(f, diagram, rule)?;
        }
    }
    Ok(())
}

fn write_rule(f: &mut fmt::Formatter<'_>, diagram: &Diagram, rule: Rule) -> fmt::Result {
    diagram.write_margin(f, None)?;
    f.write_char(rule.left)?;
    for column in 0..9 {
        (0..CELL_WIDTH).try_for_each(|_| f.write_char(rule.fill))?;
        f.write_char(rule.after(column))?;
    }
    f.write_char('\n')
}

fn write_cell_line(
    f: &mut fmt::Formatter<'_>,
    diagram: &Diagram,
    notes: &Candidates,
    cell: Cell,
    line: usize,
) -> fmt::Result {
    let mut write_digit = |[open, close]: [char; 2], digit, paint| {
        let mark = diagram.candidate_mark(cell, digit);
        write!(
            f,
            " {}",
            mark.map_or_else(|| " ".to_owned(), |mark| mark.sample(diagram.colour).to_string())
        )?;
        diagram.paint(f, paint, format_args!("{open}{digit}{close}"))?;
        f.write_char(' ')
    };
    match diagram.content(cell) {
        Content::Given(digit) if line == MIDDLE_LINE => write_digit(['[', ']'], digit, Paint::GIVEN)?,
        Content::Entry(digit) if line == MIDDLE_LINE => write_digit(['(', ')'], digit, Paint::ENTRY)?,
        Content::Given(_) | Content::Entry(_) => f.write_str("      ")?,
        Content::Blank => {
            for &digit in &Digit::ALL[3 * line..][..3] {
                match diagram.candidate_mark(cell, digit) {
                    Some(mark) => diagram.paint(f, mark.paint(), format_args!("{}{digit}", mark.sign()))?,
                    None if notes.contains(cell, digit) => write!(f, " {digit}")?,
                    None => f.write_str("  ")?,
                }
            }
        }
    }
    match diagram.cell_marks[cell] {
        Some(mark) => write!(f, "{}", mark.sample(diagram.colour)),
        None => f.write_char(' '),
    }
}
