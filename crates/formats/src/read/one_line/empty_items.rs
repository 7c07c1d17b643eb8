//! The items without a puzzle on a line that has several: `None` or `''` in a list, or `<puzzle></puzzle>`.

use super::is_hole;
use crate::read::labels::Role;
use crate::read::line::Line;
use crate::read::markup::element_name;
use crate::{Cause, Place, ReadError, Record};

/// What holds each puzzle of a line.
#[derive(Clone, Copy)]
pub(super) enum Items<'a> {
    OfList,
    Elements(&'a str),
}

impl<'a> Items<'a> {
    /// `lead` is what was typed before the first puzzle, and `is_list` says that each follows a bracket or a comma.
    pub fn of(lead: &'a str, is_list: bool) -> Option<Self> {
        if is_list {
            return (lead.matches('[').count() == 1).then_some(Self::OfList);
        }
        let name = element_name(lead.rsplit('<').next()?);
        matches!(Role::of(name), Role::Puzzle(_)).then_some(Self::Elements(name))
    }

    /// Adds the errors of the items in `gap`, which ends at the next puzzle unless it `is_last`.
    pub fn add_errors(
        self,
        line: &Line<'_>,
        gap: &str,
        is_last: bool,
        results: &mut Vec<Result<Record, ReadError>>,
    ) {
        let typed = line.typed(gap);
        let items: Vec<&str> = match self {
            Self::OfList => typed.split(']').next().unwrap_or(typed).split(['[', ',']).collect(),
            Self::Elements(_) => typed.split('<').collect(),
        };
        let mut place = line.place(gap);
        for (index, item) in items.iter().enumerate() {
            if index > 0 && (is_last || index + 1 < items.len()) && self.is_empty(item.trim()) {
                results.push(Err(error(place)));
            }
            place = Place::new(place.line(), place.column() + item.chars().count() + 1);
        }
    }

    fn is_empty(self, item: &str) -> bool {
        match self {
            Self::OfList => !item.is_empty() && is_hole(item.trim_matches(['"', '\''])),
            Self::Elements(name) => {
                !item.starts_with('/') && element_name(item) == name && item.ends_with('>')
            }
        }
    }
}

pub(in crate::read) fn error(place: Place) -> ReadError {
    ReadError::new(place, Cause::Malformed("an empty value in the place of a puzzle".to_owned()))
}
