use nonet_rules::constraints::{Index, Indexer, Maximum, Minimum};
use nonet_rules::{Constraint, Layout, Rules, Variant};
use serde_json::value::RawValue;

use super::entry::{Entry, is_set, parse, text};
use super::{constraint, grid, lz_string, negative, prose};
use crate::json_members::Members;
use crate::record::Record;
use crate::variant::cells::parse_number;
use crate::variant::error::{VariantError, malformed, unknown_rule};
use crate::variant::limits::check_count;

/// The keys that hold no rule: the solver's settings, and SudokuPad's messages and fog. `solution` is often wrong.
const IGNORED: [&str; 9] = [
    "disabledlogic",
    "fogofwar",
    "foglight",
    "highlightConflicts",
    "id",
    "solution",
    "successMessage",
    "triggereffect",
    "truecandidatesoptions",
];

const DRAWINGS: [&str; 5] = ["cage", "circle", "line", "rectangle", "text"];

/// Whether an object with these members is f-puzzles' own. Other programs also have a `grid` of objects, but no
/// rules beside it, and no cell that is `{}`.
pub(crate) fn is_puzzle<'a>(members: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> bool {
    let Some((_, grid)) = members.clone().find(|&(key, _)| key == "grid") else { return false };
    let grid: String = grid.split_whitespace().collect();
    let is_rule = |key: &str| {
        constraint::switch(key).is_some()
            || constraint::reader(key).is_some()
            || matches!(key, "nonconsecutive" | "negative" | "ruleset")
    };
    let is_marked = ["{}", "\"givenPencilMarks\"", "\"region\""].iter().any(|sign| grid.contains(sign));
    let has_size = members.clone().any(|(key, _)| key == "size");
    grid.starts_with("[[{") && (is_marked && has_size || members.into_iter().any(|(key, _)| is_rule(key)))
}

/// Reads what a link holds. That is packed, though SudokuPad also takes plain JSON.
pub(crate) fn read_payload(payload: &str) -> Result<Record, VariantError> {
    let json = if payload.starts_with('{') { payload.to_owned() } else { lz_string::unpack(payload)? };
    let value = serde_json::Deserializer::from_str(&json).into_iter::<&RawValue>().next();
    read_json(value.and_then(Result::ok).ok_or(VariantError::DamagedLink)?.get())
}

pub(crate) fn read_json(json: &str) -> Result<Record, VariantError> {
    let members: Members<'_> =
        serde_json::from_str(json).map_err(|_| malformed("this is not the JSON of an f-puzzles puzzle"))?;
    let mut keys = members.by_key();
    keys.retain(|(key, value)| is_set(value) && !IGNORED.contains(&&key[..]));
    let mut take = |wanted: &str| Some(keys.remove(keys.iter().position(|(key, _)| key == wanted)?).1);

    let size = take("size").map(|size| parse_number(&text(Some(size))));
    let size = size.transpose().map_err(|error| error.within("size"))?.map(usize::from);
    if let Some(size) = size {
        Layout::standard(size)?;
    }
    let grid = take("grid").ok_or_else(|| malformed("the puzzle lacks \"grid\""))?;
    let grid = grid::read(grid, size).map_err(|error| error.within("grid"))?;

    let mut reader =
        Reader { layout: grid.layout, has_drawings: grid.has_colours, ..Reader::new(grid.constraints) };
    for (key, value) in keys {
        reader.add(&key, value).map_err(|error| error.within(&key))?;
    }
    let Reader { layout, mut constraints, title, author, mut prose, has_drawings, .. } = reader;
    constraints.extend(negative::read(
        &reader.negatives,
        reader.nonconsecutive,
        reader.has_sums,
        &constraints,
    )?);
    let rules = Rules::new(without_row_regions(layout, &constraints)?, constraints)?;
    if prose::adds_nothing(&prose, &rules) {
        prose.clear();
    }
    let record = Record::from(Variant::new(rules, grid.givens)?).with_entries(&grid.entries);
    Ok(record.with_title(&title).with_author(&author).with_prose(&prose).with_drawings(has_drawings))
}

/// What the keys beside `grid` have said so far.
struct Reader {
    layout: Layout,
    constraints: Vec<Constraint>,
    negatives: Vec<String>,
    nonconsecutive: bool,
    has_sums: bool,
    title: String,
    author: String,
    prose: String,
    has_drawings: bool,
}

impl Reader {
    fn new(constraints: Vec<Constraint>) -> Self {
        let (negatives, nonconsecutive, has_sums, title, author, prose, has_drawings) = Default::default();
        let layout = Layout::CLASSIC;
        Self { layout, constraints, negatives, nonconsecutive, has_sums, title, author, prose, has_drawings }
    }

    fn add(&mut self, key: &str, value: &RawValue) -> Result<(), VariantError> {
        match key {
            "title" | "author" | "ruleset" => self.add_text(key, &text(Some(value))),
            "metadata" => {
                for (name, value) in parse::<Members<'_>>(value)?.by_key() {
                    self.add_text(&name, &text(Some(value)));
                }
            }
            "negative" => self.negatives = parse(value)?,
            "nonconsecutive" => self.nonconsecutive = parse(value)?,
            _ if DRAWINGS.contains(&key) => {
                for drawing in parse::<Vec<&RawValue>>(value)? {
                    self.add_drawing(key, &parse(drawing).unwrap_or_default());
                }
            }
            _ => match (constraint::switch(key), constraint::reader(key)) {
                (Some(constraint), _) => self.constraints.extend(parse::<bool>(value)?.then_some(constraint)),
                (_, Some(read)) => {
                    self.has_sums |= key == "sum";
                    for (entry, number) in parse::<Vec<&RawValue>>(value)?.into_iter().zip(1..) {
                        let found = parse(entry).and_then(|entry| read(&entry, &self.layout));
                        self.add_constraints(
                            found.map_err(|error| error.within(&format!("entry {number}")))?,
                        )?;
                    }
                }
                _ => return Err(unknown_rule(key)),
            },
        }
        Ok(())
    }

    /// A clue that gives no constraint is still drawn, and the prose may give it a meaning.
    fn add_constraints(&mut self, found: Vec<Constraint>) -> Result<(), VariantError> {
        self.has_drawings |= found.is_empty();
        for constraint in found {
            // A minimum or a maximum is compared only with the neighbours that lack its mark.
            match (self.constraints.last_mut(), &constraint) {
                (Some(Constraint::Minimum(all)), Constraint::Minimum(Minimum { cells })) => {
                    all.cells |= *cells
                }
                (Some(Constraint::Maximum(all)), Constraint::Maximum(Maximum { cells })) => {
                    all.cells |= *cells
                }
                _ => self.constraints.push(constraint),
            }
        }
        Ok(check_count(&self.constraints)?)
    }

    /// SudokuPad keeps data in cages, as `name: text`, and marks its fog with them.
    fn add_drawing(&mut self, key: &str, drawing: &Entry<'_>) {
        let value = if key == "cage" { drawing.value() } else { String::new() };
        match value.split_once(':') {
            Some((name, text)) if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                self.add_text(name, text.trim());
            }
            _ => {
                self.has_drawings |=
                    !drawing.depicts_constraint() && !matches!(&value[..], "FOW" | "FOGLIGHT")
            }
        }
    }

    fn add_text(&mut self, name: &str, text: &str) {
        match name {
            "title" => text.clone_into(&mut self.title),
            "author" => text.clone_into(&mut self.author),
            "ruleset" | "rules" if self.prose.is_empty() => text.clone_into(&mut self.prose),
            "ruleset" | "rules" => self.prose.extend(["\n", text]),
            "antiknight" | "antiking" | "nonconsecutive" if text == "true" => self.prose.extend(["\n", name]),
            _ => {}
        }
    }
}

/// Rows are the regions of a board that has no boxes. They matter only to constraints that speak of regions.
fn without_row_regions(layout: Layout, constraints: &[Constraint]) -> Result<Layout, VariantError> {
    let uses_regions = |constraint: &Constraint| {
        matches!(
            constraint,
            Constraint::RegionSum(_)
                | Constraint::DisjointGroups(_)
                | Constraint::Indexer(Indexer { kind: Index::Box, .. })
        )
    };
    if layout.rows().eq(layout.regions().iter().copied()) && !constraints.iter().any(uses_regions) {
        return Ok(Layout::latin(layout.size())?);
    }
    Ok(layout)
}
