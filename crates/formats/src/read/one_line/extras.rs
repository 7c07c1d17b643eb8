//! The labels beside a puzzle on its line.

use super::{link, word};
use crate::read::labels::{self, Labels, Role};
use crate::read::line::Line;

/// A name in the text `before` a puzzle, and a rating, a level and a `# title` in the text `after` it.
pub(super) fn labels(line: &Line<'_>, before: &str, after: &str) -> Labels {
    let mut found = Labels::default();
    let quotes = [' ', '\t', '"', '\''];
    let name = before.trim_matches(quotes).strip_suffix([':', '=']).map(|name| name.trim_matches(quotes));
    let is_title = |name: &&str| {
        !name.contains(['{', '[', '"', '\'', ','])
            && !link::is_link(name)
            && !matches!(Role::of(name), Role::Puzzle(_))
    };
    if let Some(name) = name.filter(is_title) {
        found.set(Role::Title, line.typed(name));
    }
    // Such as `<solution>`, which is not part of the text.
    if before.trim().is_empty() && labels::names_a_solution(line.typed(before)) {
        found.set(Role::Title, "solution");
    }
    if link::is_link(before) {
        return found;
    }
    let (fields, comment) = after.split_once('#').unwrap_or((after, ""));
    for word in word::words(fields) {
        if found.rating.is_none() && word.len() <= 5 && word.contains('.') && labels::is_number(word) {
            found.set(Role::Rating, word);
        } else if labels::is_level(word) {
            found.set(Role::Level, word);
        }
    }
    if !comment.trim().is_empty() {
        found.set(
            if labels::is_level(comment.trim()) { Role::Level } else { Role::Title },
            line.typed(comment),
        );
    }
    found
}
