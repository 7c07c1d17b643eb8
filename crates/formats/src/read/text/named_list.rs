//! Lists of `name: puzzle` lines, in which a name may lack its puzzle. Such a line has the shape of a remark.

use super::classify::Kind;
use crate::read::labels::Role;
use crate::read::line::Line;
use crate::read::one_line;
use crate::read::token::count_cells;
use crate::{Cause, Place, ReadError};

/// This many lines before a list's first puzzle may be found to lack theirs.
const MOST_WAITING: usize = 1000;

#[derive(Debug, Default)]
pub(super) struct NamedList {
    /// Whether a one-line puzzle has come, with or without a name.
    has_puzzles: bool,
    /// The letters of the last puzzle's name, until other words end the list.
    stem: Option<String>,
    /// The lines like `mon: TBD` that count only if a named puzzle follows.
    waiting: Vec<Place>,
}

impl NamedList {
    /// Gives `kind` the errors of names without a puzzle. Tells whether `line` stays a remark, but could be such a name.
    pub fn check(&mut self, line: &Line<'_>, kind: &mut Kind<'_>) -> bool {
        self.has_puzzles |= matches!(kind, Kind::Puzzles(_));
        match kind {
            Kind::Puzzles(results) => match name_and_value(line.text()) {
                Some((name, value)) if one_line::words(value).any(one_line::is_meant_as_puzzle) => {
                    if Role::of(name) != Role::Solution {
                        self.stem = Some(letters(name));
                    }
                    results.splice(..0, self.waiting.drain(..).map(|place| Err(error(place))));
                }
                _ => self.waiting.clear(),
            },
            Kind::Words(_) => match self.words(line) {
                Ok(is_doubtful) => return is_doubtful,
                Err(error) => *kind = Kind::Puzzles(vec![Err(error)]),
            },
            Kind::Empty | Kind::Comment(_) => {}
            _ => self.waiting.clear(),
        }
        false
    }

    fn words(&mut self, line: &Line<'_>) -> Result<bool, ReadError> {
        let Some((name, value)) = name_and_value(line.text()) else {
            (self.stem, self.waiting) = (None, Vec::new());
            // With no sign after the name, only `TBD` and the like tell it from a title.
            let (name, last) = line.text().trim_end().rsplit_once(' ').unwrap_or_default();
            let is_missing = self.has_puzzles && is_name(name) && !is_of_remark(name) && is_to_come(last);
            return if is_missing { Err(error(line.place(last))) } else { Ok(false) };
        };
        let value = value.trim_matches([' ', '\t', '"', '\'', ',']);
        let is_signs = !value.contains(char::is_alphanumeric);
        let is_missing = !value.is_empty() && (is_signs || is_to_come(value) || one_line::is_hole(value))
            || count_cells(value) >= 20 && count_cells(value) == value.len();
        match &self.stem {
            _ if is_of_remark(name) => Ok(false),
            None => {
                self.waiting
                    .extend((is_missing && self.waiting.len() < MOST_WAITING).then(|| line.place(value)));
                Ok(false)
            }
            Some(stem) if *stem == letters(name) && !value.is_empty() => Err(error(line.place(value))),
            // After `Puzzle: …`, other names say something about that puzzle.
            Some(stem) if matches!(Role::of(stem), Role::Puzzle(_)) => Ok(false),
            Some(_) if is_missing => Err(error(line.place(value))),
            Some(_) => Ok(true),
        }
    }
}

fn error(place: Place) -> ReadError {
    ReadError::new(place, Cause::Malformed("a name without its puzzle".to_owned()))
}

/// The parts of `name: value` or `name = value`, unless it is a link or a program's string.
fn name_and_value(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once([':', '='])?;
    let is_code = text[name.len()..].starts_with('=') && value.contains(['"', '\'', '(']);
    (is_name(name) && !is_code && !value.starts_with("//")).then_some((name, value))
}

fn is_name(text: &str) -> bool {
    text.len() < 40 && (1..=3).contains(&text.split_whitespace().count()) && !text.contains(['(', '[', '{'])
}

fn letters(text: &str) -> String {
    text.chars().filter(|sign| sign.is_alphabetic()).map(|sign| sign.to_ascii_lowercase()).collect()
}

fn is_of_remark(name: &str) -> bool {
    const NAMES: [&str; 9] = ["author", "by", "source", "date", "time", "note", "comment", "clues", "givens"];
    !matches!(Role::of(name), Role::Other | Role::Puzzle(_)) || NAMES.contains(&&*letters(name))
}

fn is_to_come(text: &str) -> bool {
    ["tbd", "tba", "tbc", "todo", "pending"].contains(&&*letters(text))
}
