//! The comments and prose between puzzles, and what they say about the puzzle below or above.

use std::mem::take;

use super::labels::{Labels, Role};
use crate::Place;

#[derive(Debug, Default)]
pub(super) struct Heading {
    labels: Labels,
    /// The line of the title, if that is prose and no comment.
    prose_line: Option<u64>,
    /// Whether a tag such as `#D` has named the title, so that other comments are none.
    is_tagged: bool,
    /// Whether a puzzle has come, and no empty line or title since.
    is_under_puzzle: bool,
    /// Whether this input has `name: value` lines over its puzzles rather than under them.
    are_values_above: bool,
}

impl Heading {
    /// Whether a one-line puzzle would get nothing from here.
    pub fn is_idle(&self) -> bool {
        self.is_under_puzzle
    }

    pub fn empty_line(&mut self) {
        self.is_under_puzzle = false;
    }

    pub fn comment(&mut self, text: &str) {
        self.is_under_puzzle = false;
        self.prose_line = None;
        // SudoCue's tags need no space after them, so `#Daily` is a title only if no tag has come.
        let tagged = text.strip_prefix('#').and_then(|rest| rest.split_at_checked(1));
        match tagged.filter(|(_, rest)| self.is_tagged || !rest.starts_with(char::is_lowercase)) {
            Some((tag @ ("A" | "B" | "C" | "D" | "H" | "L" | "N" | "S" | "U"), rest)) => {
                self.is_tagged = true;
                self.labels.set([Role::Title, Role::Level, Role::Other]["DL".find(tag).unwrap_or(2)], rest);
            }
            _ if self.is_tagged => {}
            _ => {
                let sign = text.chars().next().unwrap_or_default();
                self.labels.set(Role::Title, text.trim_start_matches(sign));
            }
        }
    }

    /// Takes a line of words. If they are about the puzzle above, gives its labels, and whether they count its givens.
    pub fn prose(&mut self, text: &str, place: Place) -> Option<(Labels, bool)> {
        let text = text.trim_matches([' ', '\t', ',', ';', '"']);
        let (name, value) = text.split_once(':').unwrap_or_default();
        let (role, has_value) = (Role::of(name), !value.trim().is_empty());
        if has_value
            && self.is_under_puzzle
            && !self.are_values_above
            && !matches!(role, Role::Puzzle(0) | Role::Title)
        {
            let mut labels = Labels::default();
            labels.set(role, value);
            return Some((labels, name == "Number of Givens"));
        }
        self.is_under_puzzle = false;
        if has_value && matches!(role, Role::Title | Role::Rating | Role::Difficulty | Role::Level) {
            self.are_values_above = true;
            self.labels.set(role, value);
        } else if text.chars().count() <= 80
            && !text.eq_ignore_ascii_case("code:")
            && !text.starts_with("Code: Select")
        {
            self.labels.set(Role::Title, text.trim_matches(['*', ':']));
        }
        self.prose_line = Some(place.line());
        None
    }

    pub fn is_just_above(&self, place: Place) -> bool {
        self.prose_line.is_some_and(|line| line + 1 == place.line())
    }

    pub fn take_for_grid(&mut self) -> Labels {
        let labels = take(&mut self.labels);
        *self = Self { is_under_puzzle: true, are_values_above: self.are_values_above, ..Self::default() };
        labels
    }

    /// The comments over a list of one-line puzzles are about the list, so only words `is_just_above` count.
    pub fn take_for_line(&mut self, is_just_above: bool) -> Labels {
        Some(self.take_for_grid()).filter(|_| is_just_above).unwrap_or_default()
    }
}
