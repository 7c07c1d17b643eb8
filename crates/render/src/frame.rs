//! The lines around boxes and cells.

/// The characters that a [`Diagram`](crate::Diagram) draws its lines with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Charset {
    /// `+`, `-`, `|` and the like.
    #[default]
    Ascii,
    /// Box-drawing characters.
    Unicode,
}

/// One horizontal line, or the upright bars of one line of text.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    pub left: char,
    pub fill: char,
    pub between_cells: char,
    pub between_boxes: char,
    pub right: char,
}

impl Rule {
    const fn new([left, fill, between_cells, between_boxes, right]: [char; 5]) -> Self {
        Self { left, fill, between_cells, between_boxes, right }
    }

    /// What follows the column at this position.
    pub fn after(self, column: usize) -> char {
        match column {
            8 => self.right,
            2 | 5 => self.between_boxes,
            _ => self.between_cells,
        }
    }
}

/// The lines of a whole board.
pub(crate) struct Frame {
    pub top: Rule,
    pub text: Rule,
    between_cells: Option<Rule>,
    between_boxes: Rule,
    bottom: Rule,
}

impl Frame {
    /// Lines around the boxes only.
    pub fn of_boxes(charset: Charset) -> Self {
        let ascii = ['+', '-', '-', '+', '+'];
        let [top, text, between_boxes, bottom] = match charset {
            Charset::Ascii => [ascii, ['|', ' ', ' ', '|', '|'], ascii, ascii],
            Charset::Unicode => [
                ['┌', '─', '─', '┬', '┐'],
                ['│', ' ', ' ', '│', '│'],
                ['├', '─', '─', '┼', '┤'],
                ['└', '─', '─', '┴', '┘'],
            ],
        }
        .map(Rule::new);
        Self { top, text, between_cells: None, between_boxes, bottom }
    }

    /// Heavy lines around the boxes, and light ones between cells.
    pub fn of_cells(charset: Charset) -> Self {
        let ascii = ['+', '=', '=', '+', '+'];
        let [top, text, between_cells, between_boxes, bottom] = match charset {
            Charset::Ascii => [ascii, ['|', ' ', '\'', '|', '|'], ['|', '-', '+', '|', '|'], ascii, ascii],
            Charset::Unicode => [
                ['╔', '═', '╤', '╦', '╗'],
                ['║', ' ', '│', '║', '║'],
                ['╟', '─', '┼', '╫', '╢'],
                ['╠', '═', '╪', '╬', '╣'],
                ['╚', '═', '╧', '╩', '╝'],
            ],
        }
        .map(Rule::new);
        Self { top, text, between_cells: Some(between_cells), between_boxes, bottom }
    }

    /// The line under the row at this position, if it has one.
    pub fn below(&self, row: usize) -> Option<Rule> {
        match row {
            8 => Some(self.bottom),
            2 | 5 => Some(self.between_boxes),
            _ => self.between_cells,
        }
    }
}
