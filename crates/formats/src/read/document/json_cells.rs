//! The JSON values that stand for cells, rows and pencil marks.

use nonet_board::{Digit, DigitSet};

use super::json_position;
use super::json_value::Value;
use crate::read::coordinate::{self, Coordinate};
use crate::read::flags::{self, Flag, Status};
use crate::read::labels::Role;
use crate::read::line::Line;
use crate::read::listed::{self, Position};
use crate::read::order::Order;
use crate::read::token::{Content, Token, count_cells};
use crate::read::variant;
use crate::read::{cell_names, cells, row, stated_order};
use crate::{Cause, ReadError, Record};

/// A row has at most this many cells, be it of a 25×25 grid.
const LONGEST_ROW: usize = 32;

/// One cell: a number, a string, `null`, or an object such as `{"row": 0, "col": 4, "value": 5, "given": true}`.
#[derive(Clone)]
pub(super) struct JsonCell {
    token: Token,
    status: Option<Status>,
    notes: Option<DigitSet>,
    position: Position,
    coordinates: Vec<Coordinate>,
}

pub(super) fn is_cell(value: Value<'_>) -> bool {
    if value.is_object() { of_object(value).is_some() } else { !value.is_list() && value.text.len() <= 4 }
}

/// How many of `items` are cells. Among objects with a digit, a short one without is a blank.
pub(super) fn count(items: &[Value<'_>]) -> usize {
    let are_objects =
        items.iter().any(|&item| of_object(item).is_some()) || items.iter().all(|item| item.text == "{}");
    items.iter().filter(|&&item| is_cell(item) || are_objects && is_blank_object(item)).count()
}

fn is_blank_object(value: Value<'_>) -> bool {
    let members = value.members();
    value.is_object()
        && member(&members, listed::VALUES).is_none()
        && members.iter().all(|(_, it)| it.text.len() < 40)
}

pub(super) fn cell(value: Value<'_>) -> JsonCell {
    let as_blank = || is_blank_object(value).then(|| (Value { text: "null", ..value }, value.members()));
    let Some((digit, members)) = of_object(value).or_else(as_blank) else {
        return plain(Token::new(value.scalar().trim(), value.place()));
    };
    let texts: Vec<(&str, String)> =
        members.iter().map(|(key, value)| (key.as_str(), value.scalar())).collect();
    let status = flags::status(texts.iter().map(|(key, text)| (*key, text.as_str())));
    let mut token = Token::new(&digit.scalar(), value.place());
    // Such as `{"given": 5, "value": null}`, in which the value is the player's.
    let is_given = |(key, text): &&(&str, String)| {
        text.parse::<Digit>().is_ok()
            && Flag::named(key).and_then(|it| it.status(text)) == Some(Status::Given)
    };
    let given = texts
        .iter()
        .filter(|(key, _)| matches!(Role::of(key.trim_end_matches("Value")), Role::Puzzle(_)))
        .find(is_given);
    if let Some((_, given)) = given.filter(|_| token.blank().is_some()) {
        token = Token::new(given, value.place());
    }
    let notes = member(&members, &["notes", "candidates", "pencilMarks", "marks"]).and_then(notes);
    let others = members.iter().filter(|(key, _)| !key.eq_ignore_ascii_case("value")).cloned();
    let coordinates = json_position::coordinates(others);
    JsonCell { token, status, notes, position: coordinate::position(&coordinates), coordinates }
}

fn plain(token: Token) -> JsonCell {
    JsonCell { token, status: None, notes: None, position: Position::Unstated, coordinates: Vec::new() }
}

/// The digit and the members of `object`, if it is a cell.
fn of_object(object: Value<'_>) -> Option<(Value<'_>, Vec<(String, Value<'_>)>)> {
    /// A longer object is more than a cell, however it is indented.
    const LONGEST: usize = 2000;
    let members = (object.is_object() && object.text.len() < LONGEST).then(|| object.members())?;
    let digit = member(&members, listed::VALUES).filter(|it| it.text.len() <= 4)?;
    let has_puzzle = members.iter().any(|(_, value)| value.is_string() && value.text.len() > 80);
    (!has_puzzle).then_some((digit, members))
}

/// The member with the first of `names` that any has.
fn member<'a>(members: &[(String, Value<'a>)], names: &[&str]) -> Option<Value<'a>> {
    let is_named = |key: &str, name: &str| key.replace('_', "").eq_ignore_ascii_case(name);
    names.iter().find_map(|name| members.iter().find(|(key, _)| is_named(key, name))).map(|&(_, value)| value)
}

/// The status of each cell, if `value` is a grid of flags under a key such as `fixed`.
pub(super) fn statuses(key: &str, value: Value<'_>) -> Option<Vec<Option<Status>>> {
    let flag = (value.text.len() > 81).then(|| Flag::named(key))??;
    let flags: Vec<&str> = match value.text.strip_prefix('"') {
        Some(text) => text.trim_end_matches('"').split_inclusive(|_| true).collect(),
        None => value
            .text
            .split(|sign: char| "[],".contains(sign) || sign.is_whitespace())
            .filter(|it| !it.is_empty())
            .collect(),
    };
    let are_flags = flags.len() == 81 && flags.iter().all(|&it| matches!(it, "true" | "false" | "0" | "1"));
    are_flags.then(|| flags.into_iter().map(|it| flag.status(it)).collect())
}

/// The digits of a list or a string of them, or of nine flags. `None` if there are none.
fn notes(value: Value<'_>) -> Option<DigitSet> {
    let items = value.items();
    let digits: DigitSet = match items.len() {
        9 if items.iter().all(|item| matches!(item.text, "true" | "false")) => Digit::ALL
            .into_iter()
            .zip(&items)
            .filter(|(_, flag)| flag.text == "true")
            .map(|(it, _)| it)
            .collect(),
        _ if value.is_string() => value.text.chars().filter_map(Digit::from_char).collect(),
        _ => items.iter().filter_map(|item| item.scalar().parse::<Digit>().ok()).collect(),
    };
    (!digits.is_empty()).then_some(digits)
}

/// The notes of each cell, from 81 lists or strings of digits, or from nine rows of nine.
pub(super) fn all_notes(value: Value<'_>) -> Option<Vec<Option<DigitSet>>> {
    let mut items = value.items();
    if items.len() == 9 {
        items = items.into_iter().flat_map(Value::items).collect();
    }
    Some(items.into_iter().map(notes).collect::<Vec<_>>())
        .filter(|all| all.len() == 81 && all.iter().any(Option::is_some))
}

/// The cells of a short list or string of them, or of an object with such a list or with a key for each column.
pub(super) fn row(value: Value<'_>) -> Option<Vec<JsonCell>> {
    if value.is_string() {
        let text = value.scalar();
        let line = Line::new(value.inside(), &text);
        let is_row = text.len() <= LONGEST_ROW
            && count_cells(&text) >= 4
            && text.matches(char::is_alphabetic).count() < 3 + text.matches(['x', 'X']).count();
        return is_row.then(|| row::whole(&line, line.text()).tokens.into_iter().map(plain).collect());
    }
    /// A longer object is more than a row, however it is indented.
    const LONGEST: usize = 20_000;
    let mut items = value.items();
    let members = if value.text.len() < LONGEST { value.members() } else { Vec::new() };
    let mut lists = members.iter().map(|&(_, member)| member).filter(|member| member.text.len() > 12);
    if let (Some(list), None) = (lists.next().filter(|it| it.is_list()), lists.next()) {
        items = Some(list.items()).filter(|items| items.len() == 9).unwrap_or_default();
    } else if value.is_object() && value.text.len() < 1000 {
        let mut members = members;
        members.sort_by_cached_key(|(key, _)| key.clone());
        let last_letters = || members.iter().map(|(key, _)| key.bytes().last().unwrap_or_default());
        let are_columns = members.len() == 9
            && last_letters().zip(last_letters().skip(1)).all(|(a, b)| a.wrapping_add(1) == b);
        items = members.into_iter().map(|(_, value)| value).filter(|_| are_columns).collect();
    }
    let is_row = (1..=LONGEST_ROW).contains(&items.len()) && count(&items) * 3 > items.len() * 2;
    is_row.then(|| items.into_iter().map(cell).collect())
}

/// The puzzle of an object that has a key for each cell, such as `r4c7`.
pub(super) fn of_named_cells(
    members: &[(&str, Value<'_>)],
    object: Value<'_>,
) -> Option<Result<Record, ReadError>> {
    let grids = cell_names::grids(&members.iter().map(|&(key, _)| key).collect::<Vec<_>>());
    let values =
        |grid: &cell_names::NamedGrid| grid.order.iter().map(|&index| members[index].1).collect::<Vec<_>>();
    let grids =
        grids.iter().map(values).filter(|values| values.iter().filter(|&&it| is_cell(it)).count() > 60);
    let records = grids.map(|values| record(values.into_iter().map(cell).collect(), object));
    records.min_by_key(|result| result.as_ref().is_ok_and(|record| record.givens().is_full()))
}

/// Whether `cells` say where they lie, so that the list may leave the blanks out.
pub(super) fn have_positions(cells: &[JsonCell]) -> bool {
    !cells.is_empty() && cells.iter().all(|cell| !matches!(cell.position, Position::Unstated))
}

/// The record of the cells of `list`, in reading order unless each says where it lies.
pub(super) fn record(mut cells: Vec<JsonCell>, list: Value<'_>) -> Result<Record, ReadError> {
    let is_in_order =
        json_position::are_in_reading_order(&cells.iter().map(|it| it.position).collect::<Vec<_>>());
    if have_positions(&cells) && !is_in_order {
        cells = in_their_positions(&cells, list)?;
    } else if cells.len() == 81 && !cells.iter().all(|it| matches!(it.position, Position::RowColumn(..))) {
        let refusal = |cause: String| Err(ReadError::new(list.place(), Cause::Malformed(cause)));
        let coordinates: Vec<&[Coordinate]> = cells.iter().map(|it| &it.coordinates[..]).collect();
        if !is_in_order {
            return refusal(
                "only some of these cells say where they lie, and they are not in reading order".to_owned(),
            );
        } else if let Some(key) = coordinate::key_against_reading_order(&coordinates) {
            return refusal(format!(
                "by {:?} these cells may not be in reading order: give each a \"row\" and a \"col\"",
                key.path
            ));
        }
    }
    let mut tokens: Vec<Token> = cells.iter().map(|cell| cell.token.clone()).collect();
    flags::apply(&mut tokens, &cells.iter().map(|cell| cell.status).collect::<Vec<_>>());
    if let Some(record) = variant::small_grid(&tokens) {
        return Ok(record.moved_to(list.place()));
    }
    let record = cells::record(&tokens, list.end())?;
    let has_notes = record.grid().blanks().iter().any(|cell| cells[cell.index()].notes.is_some());
    Ok(if has_notes { cells::with_notes(record, |cell| cells[cell.index()].notes) } else { record })
}

/// The record of nine lists of nine cells, which `items` hold. They are in `order`, unless they say where they lie.
pub(super) fn of_nine(
    lists: Vec<Vec<JsonCell>>,
    items: &[Value<'_>],
    order: Order,
    whole: Value<'_>,
) -> Result<Record, ReadError> {
    let mut cells: Vec<JsonCell> = lists.into_iter().flatten().collect();
    if !have_positions(&cells) {
        let mut labels = [const { Vec::new() }; 81];
        for (row, item) in items.iter().enumerate() {
            // Such as `{"row": 3, "cells": […]}`.
            let members = item.members();
            let has_list = members.iter().any(|(_, value)| value.is_list());
            for (key, value) in members.iter().filter(|_| has_list) {
                let value = if value.is_list() { "" } else { value.text };
                row::add_labels(&mut labels[row * 9], &[key, " ", value].concat());
            }
        }
        let labels = labels.each_ref().map(Vec::as_slice);
        let (sources, _) =
            stated_order::of_rows(&labels, order, &|cell| cells[cell].token.given(), whole.place())?;
        cells = sources.iter().map(|&source| cells[source].clone()).collect();
    }
    record(cells, whole)
}

fn in_their_positions(cells: &[JsonCell], list: Value<'_>) -> Result<Vec<JsonCell>, ReadError> {
    let positions: Vec<(Position, &Token)> = cells.iter().map(|cell| (cell.position, &cell.token)).collect();
    let blank = || plain(Token::of(Content::Blank('.'), list.place()));
    let indexes = listed::arrange(&positions, list.place(), list.end())?;
    Ok(indexes.into_iter().map(|index| index.map_or_else(blank, |index| cells[index].clone())).collect())
}
