//! Lines that start as a puzzle's line did, and then have an empty value: `- ""`, `None,` or `<puzzle></puzzle>`.
//! They have the shape of a rule or of code, and so would be lost without a word.

use super::classify::Kind;
use crate::ReadError;
use crate::read::labels::Role;
use crate::read::line::Line;
use crate::read::one_line;

const EMPTY_VALUES: [&str; 7] = ["\"\"", "''", "</", "/>", "None", "null", "NaN"];

#[derive(Debug, Default)]
pub(super) struct EmptyValues {
    /// The [`shape`] of what stood before the puzzle that started the current list.
    lead: Option<String>,
}

impl EmptyValues {
    /// The error of `line`, if it lacks its puzzle. `is_under_puzzle` says that the line before it had one.
    pub fn error(&mut self, line: &Line<'_>, kind: &Kind<'_>, is_under_puzzle: bool) -> Option<ReadError> {
        let typed = line.as_typed();
        match kind {
            // The fast path may take any line under a puzzle, so only the first of a list counts.
            Kind::Puzzles(results) if !is_under_puzzle => {
                let word = one_line::words(line.text()).find(|word| one_line::is_meant_as_puzzle(word))?;
                if !results.first()?.as_ref().ok()?.givens().is_full() {
                    self.lead = Some(shape(typed.split_once(line.typed(word))?.0));
                }
                return None;
            }
            Kind::Rows(rows) if rows.iter().any(|row| row.width() >= 9) => self.lead = None,
            Kind::Rows(_) | Kind::Words(_) | Kind::Rule { .. } | Kind::Empty => {}
            _ => return None,
        }
        let lead = self.lead.as_ref()?;
        // An empty paragraph or string lacks no puzzle, unless it is named as one or is the next of a list.
        let is_missing = |&(before, after): &(&str, &str)| {
            let mut words = before.split(|sign: char| !sign.is_alphabetic());
            let is_named = words.any(|word| matches!(Role::of(word), Role::Puzzle(_)));
            let is_next = is_under_puzzle && !lead.ends_with('>') && !after.contains(char::is_alphabetic);
            // An element that closes itself lacks the end of the lead.
            let is_element = is_named && before.contains('<') && after.trim().is_empty();
            let own = shape(before);
            (is_named || is_next) && own == *lead
                || is_element
                    && lead.strip_prefix(&own).is_some_and(|rest| rest == ">" || rest.ends_with('='))
        };
        let (before, _) = EMPTY_VALUES.iter().filter_map(|value| typed.split_once(value)).find(is_missing)?;
        Some(one_line::empty_value(line.place_of_typed(before.len())))
    }
}

/// `text` without what differs from one line of a list to the next: numbers, spaces and quotes.
fn shape(text: &str) -> String {
    text.chars().filter(|sign| !matches!(sign, '0'..='9' | ' ' | '\t' | '"' | '\'')).collect()
}
