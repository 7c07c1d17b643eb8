//! A package's `Board`, and whatever else it takes for a puzzle, to a record and back.

use std::borrow::Cow;

use nonet_board::Grid;
use nonet_formats::{Encoder, Format, Place, Record, Warning};
use nonet_rules::{Constraint, Layout, Variant};
use serde_json::{Map, Value, json};

use crate::arguments::{self, Arguments, refusal};
use crate::cells;
use crate::error::{Error, Result};

/// The puzzle that `value` is: a text in any format, a list of cells or rows, or an object like [`shape`]'s.
pub(crate) fn record(value: &Value, warnings: &mut Vec<String>) -> Result<Record> {
    match value {
        Value::String(text) => of_text(text, warnings),
        Value::Array(items) => {
            let layout = cells::layout_of(items)?;
            Variant::new(layout.into(), cells::grid(value, &layout)?).map(Record::from).map_err(Error::input)
        }
        Value::Object(fields) if fields.contains_key("line") => of_fields(fields, warnings),
        _ => Err(refusal("the puzzle", value, "a text, a list of cells or rows, or a Board")),
    }
}

fn of_text(text: &str, warnings: &mut Vec<String>) -> Result<Record> {
    if let Some(givens) = text.as_bytes().try_into().ok().and_then(Grid::from_line) {
        return Ok(givens.into());
    }
    // In a file `sudoku6` alone is a title.
    if let Ok(variant) = text.parse::<Variant>() {
        return Ok(variant.into());
    }
    let mut records = nonet_formats::read(text).variants(true);
    let mut next = || records.next().transpose().map_err(|error| Error::from(&error));
    match (next()?, next()?) {
        (Some(record), None) => {
            warnings.extend(warnings_of(&record).chain(records.last_warning().map(warning_text)));
            Ok(record)
        }
        _ => Err(Error::input("the text holds several puzzles: `read` gives each of them")),
    }
}

/// The puzzle under `line`, with what the other fields add to it.
fn of_fields(fields: &Map<String, Value>, warnings: &mut Vec<String>) -> Result<Record> {
    const NAMES: [&str; 7] = ["line", "size", "digits", "constraints", "entries", "marks", "title"];
    if let Some(name) = fields.keys().find(|name| !NAMES.contains(&name.as_str())) {
        return Err(Error::input(format!("there is no option {name:?}")));
    }
    let field = |name: &str| fields.get(name).filter(|value| !value.is_null());
    let mut record = record(&fields["line"], warnings)?;
    let layout = *record.rules().layout();
    if let Some(words) = field("constraints") {
        let words = words.as_array().map_or(std::slice::from_ref(words), Vec::as_slice);
        let constraints: Result<Vec<Constraint>> =
            words.iter().map(|word| arguments::parse("constraints", word)).collect();
        record = record.with_constraints(&constraints?).map_err(Error::input)?;
    }
    if let Some(entries) = field("entries") {
        let entries = cells::grid(entries, &layout).map_err(|error| error.about("entries"))?;
        let givens = *record.givens();
        if let Some((cell, given)) =
            givens.digits().find(|&(cell, given)| entries.get(cell).is_some_and(|it| it != given))
        {
            return Err(Error::input(format!("entries: {cell} changes the given {given}")));
        }
        record = record.with_entries(&entries);
    }
    if let Some(marks) = field("marks") {
        record = record.with_marks(&cells::marks(marks, &layout).map_err(|error| error.about("marks"))?);
    }
    Ok(field("title").into_iter().fold(record, |record, title| record.with_title(&arguments::text(title))))
}

pub(crate) fn warning_text((place, warning): (Place, Warning)) -> String {
    format!("{place}: {warning}")
}

pub(crate) fn warnings_of(record: &Record) -> impl Iterator<Item = String> + use<> {
    let doubt = record.warning().map(warning_text);
    let drawings = record.has_drawings().then(|| {
        let title = record.title().unwrap_or("the puzzle");
        format!("{title} has drawings that Nonet can't interpret, and which may stand for rules")
    });
    doubt.into_iter().chain(drawings)
}

/// The record's rules and givens, classic or not.
pub(crate) fn variant(record: &Record) -> Cow<'_, Variant> {
    record.variant().map_or_else(|| Cow::Owned((*record.givens()).into()), Cow::Borrowed)
}

/// The 81 characters of a classic puzzle, or a variant's one word.
pub(crate) fn line(record: &Record) -> String {
    record.variant().map_or_else(|| record.givens().to_string(), Variant::to_string)
}

/// The fields of a `Board`, in the order `line`, `size`, `digits`, `entries`, `marks`, `title`.
pub(crate) fn shape(record: &Record) -> Value {
    let layout: &Layout = record.rules().layout();
    let entries = (*record.entries() != Grid::EMPTY).then(|| cells::digits(record.entries(), layout));
    let marks: Option<Vec<String>> =
        record.marks().map(|marks| layout.cells().iter().map(|cell| marks.at(cell).to_string()).collect());
    json!([
        line(record),
        layout.size(),
        cells::digits(record.givens(), layout),
        entries,
        marks,
        record.title()
    ])
}

/// The board with the rules and title of `puzzle`, and other digits.
pub(crate) fn with_digits(puzzle: &Record, digits: &Grid) -> Result<Value> {
    let record = match puzzle.variant() {
        None => Record::new(*digits),
        Some(variant) => Variant::new(variant.rules().clone(), *digits).map_err(Error::input)?.into(),
    };
    Ok(shape(&record.with_title(puzzle.title().unwrap_or_default())))
}

/// The puzzle as a whole file in `format`.
pub(crate) fn text(given: &mut Arguments) -> Result<Value> {
    let encoder = Encoder::new(given.parsed("format")?.unwrap_or(Format::Grid));
    let mut text = Vec::new();
    encoder.begin(&mut text);
    encoder.try_encode(&given.only_puzzle()?, &mut text).map_err(Error::input)?;
    encoder.end(&mut text);
    Ok(String::from_utf8_lossy(&text).trim_end_matches('\n').into())
}
