//! What is drawn inside one cell.

use nonet_game::{Cell, CellView, Digit, DigitSet, Draft, Mark, Role};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, skip};
use super::glyphs;
use super::palette::{BLUE, FAINT, GIVEN, NOTE, Palette, RED, hue_of};

/// A cell of a game or of a puzzle being typed in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Face {
    pub digit: Option<Digit>,
    pub is_given: bool,
    pub is_mistake: bool,
    pub is_clashing: bool,
    pub is_selected: bool,
    pub is_peer: bool,
    pub is_equal: bool,
    pub mark: Option<Mark>,
    pub notes: DigitSet,
    equal_notes: DigitSet,
    note_marks: [Option<Mark>; 9],
}

impl Face {
    pub fn of(view: &CellView) -> Self {
        Self {
            digit: view.digit(),
            is_given: view.is_given(),
            is_mistake: view.is_mistake() || view.mark() == Some(Mark::Mistake),
            is_clashing: view.is_clashing(),
            is_selected: view.is_selected(),
            is_peer: view.is_peer(),
            is_equal: view.is_equal(),
            mark: view.mark(),
            notes: view.notes(),
            equal_notes: view.equal_notes(),
            note_marks: Digit::ALL.map(|digit| view.note_mark(digit)),
        }
    }

    pub fn in_draft(draft: &Draft, cell: Cell) -> Self {
        // Any puzzle with too few digits has several solutions, and marking them would only distract.
        let is_trouble = draft.trouble().contains(cell);
        let digit = draft.grid().get(cell);
        let is_unsure = is_trouble && digit.is_none() && draft.grid().filled().len() >= 17;
        Self {
            digit,
            is_given: true,
            is_mistake: is_trouble && digit.is_some(),
            is_selected: draft.cursor() == cell,
            mark: is_unsure.then_some(Mark::Region),
            ..Self::default()
        }
    }

    /// The same without the highlights that follow the cursor.
    pub fn unlit(self) -> Self {
        Self { is_peer: false, is_equal: false, equal_notes: DigitSet::EMPTY, ..self }
    }

    /// A character that tells the cell's part in a hint without colour.
    pub fn tag(&self) -> Option<char> {
        Some(match self.mark? {
            Mark::House(_) => return None,
            Mark::Region => '?',
            Mark::Placement => '+',
            Mark::Elimination => '×',
            Mark::Mistake => '!',
            Mark::Pattern(Role::Witness) => '•',
            Mark::Pattern(Role::Pivot) => 'P',
            Mark::Pattern(Role::Fin) => 'F',
            Mark::Pattern(Role::Group(group)) => char::from(b'A' + group % 26),
            _ => '*',
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match self.digit {
            Some(digit) => self.draw_digit(canvas, area, digit),
            None if area.height == 3 => self.draw_note_square(canvas, area, false),
            None if area.width >= 5 => self.draw_note_line(canvas, area),
            None => self.draw_note_sign(canvas, area),
        }
    }

    fn draw_digit(&self, canvas: &mut Canvas<'_>, area: Rect, digit: Digit) {
        let palette = canvas.palette;
        let ink = if self.is_given { GIVEN } else { BLUE.ink };
        let ink = if self.is_mistake || self.is_clashing { RED.ink } else { ink };
        let mut style = if self.is_given { palette.bold(ink) } else { palette.ink(ink) };
        if self.is_equal && !palette.has_colour() {
            style = style.add_modifier(Modifier::REVERSED);
        }

        let (x, y) = (area.x + (area.width - 1) / 2, area.y + area.height / 2);
        let mut reach = 1;
        if area.height == 3 && !canvas.ascii {
            for (y, row) in (area.y..).zip(glyphs::big(digit, self.is_given)) {
                canvas.write(Rect::new(x - 1, y, 3, 1), &row, style.remove_modifier(Modifier::BOLD));
            }
            reach = 2;
        } else if area.height == 3 || (area.width >= 5 && !self.is_given && !palette.has_colour()) {
            // Bold alone is too slight a difference, and a bare digit amid a square of notes reads as a note.
            let [open, close] = if self.is_given { ['[', ']'] } else { ['(', ')'] };
            canvas.write(Rect::new(x - 1, y, 3, 1), &format!("{open}{digit}{close}"), style);
            reach = 2;
        } else {
            let is_bare_entry = !self.is_given && !palette.has_colour();
            canvas.put(
                x,
                y,
                digit.to_char(),
                if is_bare_entry { style.add_modifier(Modifier::UNDERLINED) } else { style },
            );
        }
        if self.is_mistake {
            canvas.put(x + reach, y, '!', palette.bold(RED.ink));
        }
    }

    /// Three rows of three. With `dots`, the notes that are not there leave their places marked.
    pub fn draw_note_square(&self, canvas: &mut Canvas<'_>, area: Rect, dots: bool) {
        let left = area.x + (area.width - 5) / 2;
        for (index, digit) in (0..).zip(Digit::ALL) {
            let (x, y) = (left + index % 3 * 2, area.y + index / 3);
            if self.notes.contains(digit) {
                canvas.put(x, y, digit.to_char(), self.note_style(canvas.palette, digit));
                if self.note_marks[digit.index()] == Some(Mark::Elimination) && x > area.x {
                    canvas.put(x - 1, y, '×', canvas.palette.bold(RED.ink));
                }
            } else if dots {
                canvas.put(x, y, '·', canvas.palette.ink(FAINT));
            }
        }
    }

    /// From the left, so that one note never looks like a digit. If not all fit, those that a hint or a
    /// highlight is about are the last to go.
    fn draw_note_line(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (room, mut shown) = (usize::from(area.width), self.notes);
        if shown.len() > room {
            let mut notes: Vec<Digit> = shown.iter().collect();
            notes.sort_by_key(|&note| {
                (self.note_marks[note.index()].is_none(), !self.equal_notes.contains(note))
            });
            shown = notes[..room - 1].iter().copied().collect();
        }
        for note in shown {
            canvas.put(area.x, area.y, note.to_char(), self.note_style(canvas.palette, note));
            area = skip(area, 1);
        }
        if shown != self.notes {
            canvas.put(area.x, area.y, '+', canvas.palette.ink(FAINT));
        }
    }

    /// With no room for notes, only that there are some, or the one that a hint or a highlight is about.
    fn draw_note_sign(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let marked = |wanted: fn(Mark) -> bool| -> DigitSet {
            self.notes.iter().filter(|note| self.note_marks[note.index()].is_some_and(wanted)).collect()
        };
        let in_focus = [
            marked(|mark| matches!(mark, Mark::Placement | Mark::Elimination)),
            marked(|_| true),
            self.equal_notes,
        ];
        let (symbol, style) =
            match in_focus.into_iter().find(|notes| !notes.is_empty()).and_then(DigitSet::single) {
                Some(note) if canvas.ascii && self.mark.is_none() => {
                    (':', self.note_style(canvas.palette, note))
                }
                Some(note) if canvas.ascii => (note.to_char(), self.note_style(canvas.palette, note)),
                Some(note) => (glyphs::superscript(note.get().into()), self.note_style(canvas.palette, note)),
                None if self.notes.is_empty() => ('·', canvas.palette.ink(FAINT)),
                None => ('∷', canvas.palette.ink(FAINT)),
            };
        canvas.put(area.x + 1, area.y, symbol, style);
    }

    fn note_style(&self, palette: Palette, note: Digit) -> Style {
        match self.note_marks[note.index()] {
            Some(Mark::Elimination) => palette.chip(RED).add_modifier(Modifier::CROSSED_OUT),
            Some(mark) => palette.chip(hue_of(mark)),
            None if self.equal_notes.contains(note) => {
                palette.bold(BLUE.ink).add_modifier(Modifier::UNDERLINED)
            }
            None if self.mark.is_some() || self.is_selected => palette.ink(GIVEN),
            None => palette.ink(NOTE),
        }
    }
}
