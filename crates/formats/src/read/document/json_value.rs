//! Finds the puzzles in a JSON value, whatever its shape.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::read::cells::{self, Content, Token, count_cells};
use crate::read::grid::Row;
use crate::read::labels::{Labels, Role};
use crate::read::source::Cursor;
use crate::read::typed::{Line, offset_in};
use crate::read::{Found, line};
use crate::{Cause, Place, ReadError, Record};

type Results = Vec<Result<Record, ReadError>>;

/// Reads `text`, which is valid JSON and starts at `cursor`.
pub(super) fn read(text: &str, cursor: Cursor, role: Role, found: &mut Found) {
    let value = Value { text, cursor };
    // A number among the members of a long list is no puzzle by itself.
    if matches!(role, Role::Puzzle(_) | Role::Other) && text.starts_with(['[', '{', '"']) {
        found.extend(value.puzzles(role != Role::Other));
    }
}

#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    cursor: Cursor,
}

impl<'a> Value<'a> {
    /// If `is_expected`, what is no puzzle is an error. Else it is passed over, unless it looks like one.
    fn puzzles(self, is_expected: bool) -> Results {
        match self.text.as_bytes()[0] {
            b'{' => self.of_object(),
            b'[' => self.of_list(is_expected),
            _ => {
                let text = self.scalar();
                let is_meant = is_expected
                    || line::words(&text).any(|word| word.len() > 64 && line::is_meant_as_puzzle(word));
                let start = self.cursor.after(if self.text.starts_with('"') { b"\"" } else { b"" }).place();
                is_meant.then(|| of_text(&text, start)).into_iter().collect()
            }
        }
    }

    fn of_list(self, is_expected: bool) -> Results {
        let items = self.items();
        let Some(&first) = items.first() else { return Vec::new() };
        let mostly = |holds: &dyn Fn(Self) -> bool| {
            items.iter().filter(|&&item| holds(item)).count() * 2 > items.len()
        };
        if mostly(&Self::is_cell) {
            let tokens: Vec<Token> = items.iter().map(|item| item.token()).collect();
            let is_meant = is_expected || tokens.len() == 81;
            return is_meant.then(|| cells::record(&tokens, self.end())).into_iter().collect();
        }
        if mostly(&|item| item.row().is_some()) {
            let is_meant = is_expected || first.row().is_some_and(|row| row.len() == 9) && items.len() > 4;
            return is_meant.then(|| self.of_rows(&items)).into_iter().collect();
        }
        let is_of_puzzles = mostly(&|item| item.text.len() > 80 && !item.text.starts_with('{'));
        let is_pair = items.len() <= 4 && !first.text.starts_with('{');
        let is_expected = |item: &Self| {
            is_expected && (is_of_puzzles && !is_pair || item.text.len() > 40)
                || is_of_puzzles
                    && item.text.starts_with('"')
                    && count_cells(item.text) > 8
                    && count_cells(item.text) + 2 == item.text.len()
        };
        let mut results: Results = items.iter().flat_map(|item| item.puzzles(is_expected(item))).collect();
        if let [Ok(puzzle), Ok(solution)] = &results[..]
            && is_pair
            && cells::completes(puzzle.givens(), solution.givens())
        {
            results.pop();
        }
        results
    }

    fn of_rows(self, items: &[Self]) -> Result<Record, ReadError> {
        let rows: Vec<Vec<Token>> =
            items.iter().map(|item| item.row().unwrap_or_else(|| vec![item.token()])).collect();
        let error = |place, cause| Err(ReadError::new(place, cause));
        if rows.len() != 9 {
            let is_square = rows.len() >= 4 && rows.iter().all(|row| row.len() == rows.len());
            return error(
                self.place(),
                if is_square { Cause::Size(rows.len()) } else { Cause::RowCount(rows.len()) },
            );
        }
        match rows.iter().zip(items).find(|(row, _)| row.len() != 9) {
            Some((row, item)) => error(item.place(), Cause::RowLength(row.len())),
            None => cells::record(&rows.concat(), self.end()),
        }
    }

    fn of_object(self) -> Results {
        let members: Vec<(Role, String, Self)> =
            self.members().into_iter().map(|(key, value)| (Role::of(&key), key, value)).collect();
        let with_role =
            |wanted: Role| members.iter().find(|(role, ..)| *role == wanted).map(|&(_, _, value)| value);
        // Only the surest names must hold a puzzle. The others may hold a count or a name.
        let is_sure = |role: Role, value: Self| {
            role <= Role::Puzzle(5) && !value.is_number() || value.text.len() > 40 && role <= Role::Puzzle(15)
        };
        let mut named: Vec<_> = members.iter().filter(|(role, ..)| matches!(role, Role::Puzzle(_))).collect();
        // Sorts by a cached number share their code, which keeps a WebAssembly download small.
        named.sort_by_cached_key(|(role, ..)| if let Role::Puzzle(rank) = role { *rank } else { usize::MAX });
        let mut results = named
            .iter()
            .map(|&&(role, _, value)| value.puzzles(is_sure(role, value)))
            .find(|results| !results.is_empty())
            .unwrap_or_default();

        if results.is_empty() {
            for (_, key, value) in members.iter().filter(|(role, ..)| *role == Role::Other) {
                let mut inner = value.puzzles(false);
                let is_solution = |record: &Record| {
                    results
                        .iter()
                        .flatten()
                        .last()
                        .is_some_and(|puzzle| cells::completes(puzzle.givens(), record.givens()))
                };
                if let [Ok(only)] = &mut inner[..] {
                    if is_solution(only) {
                        continue;
                    }
                    if with_role(Role::Title).is_none() {
                        *only = Labels { title: Some(key.clone()), ..Labels::default() }.apply(only.clone());
                    }
                }
                results.append(&mut inner);
            }
        }
        if let (true, Some(solution)) =
            (results.is_empty(), with_role(Role::Solution).filter(|value| value.text.len() > 80))
        {
            results.push(Err(ReadError::new(
                solution.place(),
                Cause::Malformed("a solution without its puzzle".to_owned()),
            )));
        }

        let mut labels = Labels::default();
        for (role, _, value) in
            members.iter().filter(|(_, _, value)| value.text.starts_with('"') || value.is_number())
        {
            if *role != Role::Title || results.len() == 1 {
                labels.set(*role, &value.scalar());
            }
        }
        let only = |role| {
            with_role(role).filter(|_| results.len() == 1).and_then(|value| value.puzzles(false).pop())
        };
        let (entries, marks) = (only(Role::Entries), only(Role::Marks));
        let mut progress = Some((entries, marks));
        let complete = |result: Result<Record, ReadError>| {
            let mut record = labels.apply(result?);
            let (entries, marks) = progress.take().unwrap_or_default();
            if let Some(entries) = entries.transpose()? {
                record = record.with_entries(entries.givens());
            }
            // Pencil marks come in too many shapes to call a strange one an error.
            Ok(
                match marks
                    .and_then(Result::ok)
                    .filter(|marks| marks.marks().is_some() || marks.givens().is_full())
                {
                    Some(marks) => cells::with_marks_of(record, &marks),
                    None => record,
                },
            )
        };
        results.into_iter().map(complete).collect()
    }

    fn is_cell(self) -> bool {
        match self.text.as_bytes()[0] {
            b'[' => false,
            b'{' => self.text.len() < 400 && self.cell_of_object().is_some(),
            _ => self.text.len() <= 4,
        }
    }

    fn token(self) -> Token {
        match self.cell_of_object() {
            Some(content) => Token::of(content, self.place()),
            None => Token::new(self.scalar().trim(), self.place()),
        }
    }

    /// The cell of an object such as `{"value": 5, "given": true}`.
    fn cell_of_object(self) -> Option<Content> {
        let members = self.members();
        let member = |names: &[&str]| {
            members
                .iter()
                .find(|(key, _)| names.iter().any(|name| key.eq_ignore_ascii_case(name)))
                .map(|&(_, value)| value)
        };
        let value = member(&["value", "digit"]).filter(|value| value.text.len() <= 4)?;
        // Cells that name their own places may come in any order.
        if member(&["row", "x", "index"]).is_some() {
            return None;
        }
        let is_entry = member(&["given", "isGiven", "fixed", "isFixed", "readonly", "initial"])
            .is_some_and(|flag| flag.text == "false")
            || member(&["editable", "isEditable"]).is_some_and(|flag| flag.text == "true");
        match Token::new(&value.scalar(), value.place()).content {
            Content::Given(digit) if is_entry => Some(Content::Entry(digit)),
            content @ (Content::Given(_) | Content::Blank(_)) => Some(content),
            _ => None,
        }
    }

    /// The cells of a short list or string of them.
    fn row(self) -> Option<Vec<Token>> {
        const LONGEST: usize = 32;
        if self.text.starts_with('"') {
            let text = self.scalar();
            let line = Line::new(self.cursor.after(b"\"").place(), &text);
            let is_row = text.len() <= LONGEST
                && count_cells(&text) >= 4
                && text.matches(char::is_alphabetic).count() < 3 + text.matches(['x', 'X']).count();
            return is_row.then(|| Row::new(&line, line.text()).tokens);
        }
        let items = self.items();
        let is_row = (1..=LONGEST).contains(&items.len())
            && items.iter().filter(|item| item.is_cell()).count() * 3 > items.len() * 2;
        is_row.then(|| items.into_iter().map(Self::token).collect())
    }

    fn is_number(self) -> bool {
        self.text.starts_with(|sign: char| sign.is_ascii_digit() || sign == '-')
            && self.text.len() < 20
            && !self.text.contains('+')
    }

    /// A string's content, or the text of anything else.
    fn scalar(self) -> String {
        let content = self.text.starts_with('"').then(|| serde_json::from_str(self.text).ok());
        content.flatten().unwrap_or_else(|| self.text.to_owned())
    }

    fn items(self) -> Vec<Self> {
        let items =
            self.text.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(self.text).ok());
        items.flatten().into_iter().flatten().map(self.locator()).collect()
    }

    fn members(self) -> Vec<(String, Self)> {
        let members = self
            .text
            .starts_with('{')
            .then(|| serde_json::from_str::<BTreeMap<String, &RawValue>>(self.text).ok());
        let mut members: Vec<_> = members.flatten().into_iter().flatten().collect();
        members.sort_by_cached_key(|(_, value)| offset_in(self.text, value.get()));
        let mut locate = self.locator();
        members.into_iter().map(|(key, value)| (key, locate(value))).collect()
    }

    /// Gives the values inside this one their places. They must come in order.
    fn locator(self) -> impl FnMut(&'a RawValue) -> Self {
        let (mut cursor, mut passed) = (self.cursor, 0);
        move |value| {
            let offset = offset_in(self.text, value.get());
            (cursor, passed) = (cursor.after(&self.text.as_bytes()[passed..offset]), offset);
            Self { text: value.get(), cursor }
        }
    }

    fn place(self) -> Place {
        self.cursor.place()
    }

    fn end(self) -> Place {
        self.cursor.after(self.text.as_bytes()).place()
    }
}

fn of_text(text: &str, start: Place) -> Result<Record, ReadError> {
    if text == "null" {
        return Err(ReadError::new(start, Cause::CellCount(0)));
    }
    line::read_value(text, start)
}
