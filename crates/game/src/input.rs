use nonet_board::{Cell, Digit};

/// Something that the player does. A front end turns its keys, clicks and touches into these.
///
/// An input that makes no sense at the moment does nothing, or leaves a [message](crate::View::message).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Selects the cell next to the cursor, wrapping round at the edge.
    Move(Direction),
    /// Moves the cursor and adds its cell to the selection.
    Extend(Direction),
    /// Selects one cell and does nothing else.
    Select(Cell),
    /// A click or a tap. It selects the cell, and in digit-first entry puts the chosen digit there or takes
    /// it away again.
    Press(Cell),
    /// The pointer, still down, has reached this cell. It joins the selection. In digit-first entry and note
    /// mode it gets the chosen digit as a note.
    Drag(Cell),
    /// Adds a cell to the selection or takes it out, as a click with Ctrl does.
    Toggle(Cell),

    /// A typed digit. It is a note in note mode, and when several cells are selected.
    Digit(Digit),
    /// Adds a note to the selected cells, or removes it if they all have it, whatever the mode.
    Note(Digit),
    /// A digit button. In cell-first entry it enters the digit, or erases it if it is there already. In
    /// digit-first entry, and on a given, it acts as [`Input::Choose`].
    Pad(Digit),
    /// Makes this the chosen digit, which is highlighted, or drops it if it is chosen already.
    Choose(Digit),
    /// Blanks the selected cells.
    Erase,
    /// Turns note mode on or off.
    ToggleNoteMode,
    /// Writes every candidate in the cells that have no notes, and strikes from the others the notes that a
    /// placed digit rules out.
    FillNotes,
    /// Removes every note.
    ClearNotes,

    /// Takes back the last move, with everything that it changed.
    Undo,
    /// Plays an undone move again.
    Redo,
    /// Goes back to the start. It is one move, so it can be undone.
    Restart,
    /// Goes back to the last time that no digit was wrong. It is one move, so it can be undone.
    Rewind,

    /// Marks the wrong digits.
    Check,
    /// Fills in the cursor's cell from the solution.
    Reveal,
    /// Asks whether to fill in the whole solution. [`Input::Confirm`] says yes, and any other input no.
    ShowSolution,
    /// Says yes to the question on show.
    Confirm,
    /// Closes the first of these that there is: a question, the explanation, a hint, a selection of several
    /// cells, the chosen digit.
    Cancel,

    /// Asks for a hint, then shows its next stage, and after the last applies it.
    Hint,
    /// Applies the hint on show, at any stage.
    ApplyHint,
    /// Opens the puzzle's whole explanation, from the givens. The player's board is kept as it is.
    Explain,
    /// The hint's next stage, or the explanation's next step.
    Next,
    /// The hint's previous stage, or the explanation's previous step.
    Previous,

    /// Stops the clock and hides the board. Send it too when the player leaves: a hidden tab, a suspend, a
    /// quit.
    Pause,
    /// Ends a pause.
    Resume,
    /// Pauses, or ends a pause.
    TogglePause,
}

/// A way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 1.
    Up,
    /// Towards row 9.
    Down,
    /// Towards column 1.
    Left,
    /// Towards column 9.
    Right,
}

impl Direction {
    /// The next cell this way, wrapping round at the edge.
    pub(crate) fn next_to(self, cell: Cell) -> Cell {
        let (down, right) = match self {
            Self::Up => (8, 0),
            Self::Down => (1, 0),
            Self::Left => (0, 8),
            Self::Right => (0, 1),
        };
        Cell::ALL[(cell.row().position() + down) % 9 * 9 + (cell.column().position() + right) % 9]
    }
}
