//! The comments and prose between puzzles, and what they say about the puzzle below or above.

use std::mem::take;

use super::labels::{self, Labels, Role};
use crate::{Cause, Place, ReadError};

/// A longer line is a sentence.
const LONGEST_TITLE: usize = 80;
/// More lines of words in a row than this are a text.
const MOST_STRAYS: usize = 8;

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
    /// Whether this input has words over its puzzles.
    has_headings: bool,
    /// Lines of words since the last puzzle, in an input that has had none.
    strays: Vec<Place>,
}

impl Heading {
    /// Whether a one-line puzzle would get nothing from here.
    pub fn is_idle(&self) -> bool {
        self.is_under_puzzle
    }

    pub fn empty_line(&mut self) {
        self.is_under_puzzle = false;
        self.strays.clear();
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
        let counts_givens = name == "Number of Givens";
        let is_about_next = self.are_values_above || role.is_surely_puzzle() || role == Role::Title;
        if counts_givens || has_value && self.is_under_puzzle && !is_about_next {
            self.is_under_puzzle = true;
            let mut labels = Labels::default();
            labels.set(role, value);
            return Some((labels, counts_givens));
        }

        let is_in_list = self.is_under_puzzle || !self.strays.is_empty();
        if is_in_list
            && !self.has_headings
            && !labels::names_a_solution(text)
            && self.strays.len() < MOST_STRAYS
        {
            self.strays.push(place);
        } else {
            self.accept_strays();
        }
        if has_value && role.is_label() {
            self.are_values_above = true;
            self.labels.set(role, value);
        } else if text.chars().count() <= LONGEST_TITLE && !name.eq_ignore_ascii_case("code") {
            self.labels.set(Role::Title, text.trim_matches(['*', ':']));
        }
        (self.is_under_puzzle, self.prose_line) = (false, Some(place.line()));
        None
    }

    /// The lines of words between two one-line puzzles of a list that has no headings. They were meant as puzzles, or
    /// got there by mistake.
    pub fn take_strays(&mut self) -> impl Iterator<Item = ReadError> + use<> {
        let cause = || {
            Cause::Malformed(
                "words in the place of a puzzle: start the line with # if it is a comment".to_owned(),
            )
        };
        if !self.strays.is_empty() {
            self.labels = Labels::default();
        }
        take(&mut self.strays).into_iter().map(move |place| ReadError::new(place, cause()))
    }

    pub fn take_for_grid(&mut self) -> Labels {
        self.accept_strays();
        self.take()
    }

    /// The comments over a list of one-line puzzles are about the list, so only words just above `place` count.
    pub fn take_for_line(&mut self, place: Option<Place>) -> Labels {
        let is_just_above = self.prose_line.zip(place).is_some_and(|(line, place)| line + 1 == place.line());
        Some(self.take()).filter(|_| is_just_above).unwrap_or_default()
    }

    fn take(&mut self) -> Labels {
        let Self { labels, are_values_above, has_headings, .. } = take(self);
        *self = Self { is_under_puzzle: true, are_values_above, has_headings, ..Self::default() };
        labels
    }

    fn accept_strays(&mut self) {
        self.has_headings = true;
        self.strays.clear();
    }
}
