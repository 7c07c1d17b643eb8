//! How one cell looks, and how each role in a hint is told from the others.

use nonet_board::ByDigit;
use nonet_game::{Cell, CellView, Digit, DigitSet, Draft, Mark, PuzzleError, Role};

/// No puzzle has fewer givens. Until a draft has as many, nearly every cell is open and none is marked.
pub const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub notes: DigitSet,
    pub equal_notes: DigitSet,
    pub is_given: bool,
    pub is_mistake: bool,
    pub is_clashing: bool,
    pub is_selected: bool,
    pub is_peer: bool,
    pub is_equal: bool,
    /// Whether a draft's solutions differ here.
    pub is_open: bool,
    pub mark: Option<Mark>,
    pub note_marks: ByDigit<Option<Mark>>,
    pub description: String,
}

impl CellLook {
    pub fn of_game(cell: &CellView) -> Self {
        Self {
            digit: cell.digit(),
            notes: cell.notes(),
            equal_notes: cell.equal_notes(),
            is_given: cell.is_given(),
            is_mistake: cell.is_mistake() || cell.mark() == Some(Mark::Mistake),
            is_clashing: cell.is_clashing(),
            is_selected: cell.is_selected(),
            is_peer: cell.is_peer(),
            is_equal: cell.is_equal(),
            is_open: false,
            mark: cell.mark(),
            note_marks: ByDigit::from_fn(|digit| cell.note_mark(digit)),
            description: cell.description(),
        }
    }

    pub fn of_draft(draft: &Draft, cell: Cell, is_trouble: bool) -> Self {
        let digit = draft.grid().get(cell);
        let is_ambiguous = matches!(draft.puzzle(), Err(PuzzleError::Multiple(_)));
        let is_mistake = is_trouble && !is_ambiguous;
        let is_open = is_trouble && is_ambiguous && draft.grid().filled().len() >= FEWEST_GIVENS;
        let state = match (is_mistake, is_open) {
            (true, _) => ", marked as a fault",
            (_, true) => ", solutions differ here",
            _ => "",
        };
        let content = digit.map_or("empty".to_owned(), |digit| digit.to_string());
        Self {
            digit,
            is_given: digit.is_some(),
            is_mistake,
            is_open,
            is_selected: cell == draft.cursor(),
            description: format!("{}: {content}{state}", place(cell)),
            ..Self::default()
        }
    }

    pub fn blank(cell: Cell) -> Self {
        Self { description: format!("{}: empty", place(cell)), ..Self::default() }
    }
}

fn place(cell: Cell) -> String {
    format!("Row {}, column {}", cell.row().position() + 1, cell.column().position() + 1)
}

/// The style sheet's name for the shape that is drawn round a note.
pub fn shape(mark: Mark) -> &'static str {
    match mark {
        Mark::Placement => "place",
        Mark::Elimination => "strike",
        Mark::Pattern(Role::Group(number)) => ["disc", "ring", "square", "frame"][usize::from(number % 4)],
        Mark::Pattern(Role::Off | Role::Witness | Role::Cover) => "ring",
        Mark::Pattern(Role::Fin) => "square",
        Mark::Pattern(Role::Pivot) => "frame",
        _ => "disc",
    }
}

/// The style sheet's name for a cell's ground.
pub fn tint(mark: Mark) -> Option<&'static str> {
    Some(match mark {
        Mark::Mistake => return None,
        Mark::Region | Mark::House(_) => "house",
        Mark::Pattern(Role::Base | Role::On | Role::Off) => "pattern",
        _ => shape(mark),
    })
}

/// What the legend calls a note's shape.
pub fn caption(mark: Mark) -> String {
    match mark {
        Mark::Placement => "goes here",
        Mark::Elimination => "ruled out",
        Mark::Pattern(Role::On) => "true",
        Mark::Pattern(Role::Off) => "false",
        Mark::Pattern(Role::Pivot) => "pivot",
        Mark::Pattern(Role::Fin) => "extra",
        Mark::Pattern(Role::Witness | Role::Cover) => "helper",
        Mark::Pattern(Role::Group(number)) => return char::from(b'A' + number % 26).to_string(),
        _ => "pattern",
    }
    .to_owned()
}
