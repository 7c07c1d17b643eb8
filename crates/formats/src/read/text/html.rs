//! Turns each row of an HTML table into one line, with its cells between tabs.

use std::mem::take;

use crate::Place;
use crate::read::line::{Columns, Line, OwnedLine};
use crate::read::markup::element_name;
use crate::read::one_line;
use crate::read::source::LINE_LIMIT;

#[derive(Debug, Default)]
pub(super) struct HtmlTables {
    /// How many tables are open.
    depth: usize,
    /// The start of a tag that goes on in the next line.
    open_tag: String,
    /// The cells of the current row, each with the number of its first line.
    cells: Vec<OwnedLine>,
    /// The tag that started the current row, or the current line outside any cell.
    row_tag: String,
    bytes: usize,
    is_in_cell: bool,
    /// The element of the current cell whose text a browser would not show.
    hidden: Option<String>,
    /// The rows of the boxes of one band, on a page that has a table for each box.
    box_rows: Vec<OwnedLine>,
    /// The text outside any cell that has come in this line.
    outside: String,
    lines: Vec<OwnedLine>,
}

impl HtmlTables {
    pub fn is_idle(&self) -> bool {
        self.depth == 0
    }

    /// The lines that `typed` completes. `None` if it has no part in a table.
    pub fn read(&mut self, number: u64, typed: &str) -> Option<Vec<OwnedLine>> {
        let starts_table =
            |tag: &str| ["table", "tr"].iter().any(|it| it.eq_ignore_ascii_case(element_name(tag)));
        let has_rows = || {
            (typed.trim_start().starts_with('<') || typed.contains("<td"))
                && typed.split('<').any(starts_table)
                || typed.matches("<br").count() >= 8
        };
        if self.is_idle() && !(typed.contains('<') && has_rows()) {
            return None;
        }
        let mut rest = typed;
        while !rest.is_empty() {
            let is_in_tag = !self.open_tag.is_empty() || rest.starts_with('<');
            let end = if is_in_tag { self.tag_length(rest) } else { rest.find('<') };
            let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
            if is_in_tag {
                self.open_tag.push_str(piece)
            } else {
                self.push_text(piece)
            }
            if is_in_tag && end.is_some() {
                let tag = take(&mut self.open_tag);
                if !tag.starts_with("<!--") {
                    self.tag(number, &tag[1..]);
                    self.keep_tag(&tag);
                }
            }
            rest = after;
        }
        if self.open_tag.is_empty() {
            self.line_break(number)
        } else {
            self.open_tag.push(' ')
        }
        self.bytes += typed.len() + 1;
        if self.bytes > LINE_LIMIT {
            return Some(self.finish());
        }
        Some(take(&mut self.lines))
    }

    /// How much of `rest` belongs to the tag that it starts or goes on with. `None` if that goes on in the next line.
    fn tag_length(&self, rest: &str) -> Option<usize> {
        if self.open_tag.starts_with("<!--") || self.open_tag.is_empty() && rest.starts_with("<!--") {
            return rest.find("-->").map(|end| end + 3);
        }
        // A script in an attribute may have `>` in it, but a lost quote must not take in the next tag.
        let end = rest.find('>')?;
        let quotes = |end: usize| rest[..end].matches('"').count();
        let mut later =
            rest[end..].split('<').next()?.match_indices('>').take(4).map(|(offset, _)| end + offset);
        Some(later.find(|&end| quotes(end) % 2 == 0).unwrap_or(end) + 1)
    }

    /// Ends whatever is open, and gives its lines.
    pub fn finish(&mut self) -> Vec<OwnedLine> {
        self.end_row();
        self.lines.append(&mut self.box_rows);
        take(self).lines
    }

    fn tag(&mut self, number: u64, tag: &str) {
        let (name, is_end) = (element_name(tag).to_ascii_lowercase(), tag.starts_with('/'));
        let is_structure = matches!(name.as_str(), "table" | "tr" | "td" | "th");
        self.hidden.take_if(|hidden| *hidden == name || is_structure);
        if self.is_in_cell && !is_structure && !is_end && is_hidden(&name, tag) {
            let has_content = !matches!(name.as_str(), "input" | "img");
            self.hidden = self.hidden.take().or(has_content.then_some(name));
            return;
        }
        match (name.as_str(), is_end) {
            ("table", is_end) => {
                self.end_row();
                self.line_break(number);
                self.depth = if is_end { self.depth.saturating_sub(1) } else { self.depth + 1 };
                if self.depth == 0 {
                    self.lines.append(&mut self.box_rows);
                }
                self.lines.push(made_line(number, String::new()));
            }
            ("tr", _) => {
                self.end_row();
                self.line_break(number);
                self.depth = self.depth.max(1);
            }
            ("td" | "th", is_end) => {
                self.is_in_cell = !is_end;
                self.cells.extend((!is_end).then(|| made_line(number, String::new())));
            }
            ("input", _) => self.push_text(attribute(tag, "value")),
            ("img", _) if attribute(tag, "alt").len() == 1 => self.push_text(attribute(tag, "alt")),
            ("br" | "p" | "div" | "li" | "pre" | "caption" | "title" | "h1" | "h2" | "h3" | "h4", _) => {
                self.line_break(number)
            }
            // Such as a link that spells out its puzzle.
            _ => {
                for word in
                    one_line::words(tag).filter(|word| word.len() > 64 && one_line::is_meant_as_puzzle(word))
                {
                    [" ", word, " "].into_iter().for_each(|text| self.push_text(text));
                }
            }
        }
    }

    /// Keeps a tag of the current row or cell, since it may say where that lies.
    fn keep_tag(&mut self, tag: &str) {
        let kept = match self.cells.last_mut() {
            _ if tag.starts_with("</") => return,
            Some(cell) if self.is_in_cell => &mut cell.field_tags,
            Some(_) => return,
            None => {
                self.row_tag.clear();
                // A tag after the start of a line is not that of the whole line.
                if self.outside.len() > 1 {
                    return;
                }
                &mut self.row_tag
            }
        };
        // The one `<` starts the tag, and a tab would end the field.
        kept.push('<');
        kept.extend(tag[1..].split(['<', '\t']).flat_map(|part| [part, " "]));
    }

    fn push_text(&mut self, text: &str) {
        match self.cells.last_mut().filter(|_| self.is_in_cell) {
            _ if self.hidden.is_some() => {}
            Some(cell) => cell.typed.push_str(text),
            None => self.outside.push_str(text),
        }
    }

    fn line_break(&mut self, number: u64) {
        let text = take(&mut self.outside);
        if !text.trim().is_empty() {
            self.lines.push(OwnedLine { field_tags: take(&mut self.row_tag), ..made_line(number, text) });
        }
        if self.is_in_cell {
            self.push_text("\n");
        }
    }

    /// Pages are also laid out with tables. If a cell has several lines, each is read by itself.
    fn end_row(&mut self) {
        let (mut cells, row_tag) = (take(&mut self.cells), take(&mut self.row_tag));
        (self.is_in_cell, self.hidden, self.bytes) = (false, None, 0);
        if cells.iter().any(|cell| cell.typed.lines().filter(|line| !line.trim().is_empty()).count() > 2) {
            for cell in &cells {
                let lines = (cell.start.line()..).zip(cell.typed.lines());
                self.lines.extend(lines.map(|(number, text)| made_line(number, text.to_owned())));
            }
        } else if !cells.is_empty() {
            for cell in &mut cells {
                // The tags of a longer text can't be told to be those of any one of its cells.
                if !is_one_cell(&cell.typed) {
                    cell.field_tags.clear();
                }
                cell.typed = cell.typed.split_whitespace().collect::<Vec<_>>().join(" ");
            }
            cells[0].field_tags.insert_str(0, &row_tag);
            let is_of_box =
                self.depth > 1 && cells.len() == 3 && cells.iter().all(|cell| is_one_cell(&cell.typed));
            let row = joined(&cells, 1);
            if is_of_box { self.push_box_row(row) } else { self.lines.push(row) }
        }
    }

    /// Three boxes make three rows.
    fn push_box_row(&mut self, row: OwnedLine) {
        self.box_rows.push(row);
        if self.box_rows.len() == 9 {
            let band = take(&mut self.box_rows);
            self.lines.extend((0..3).map(|row| joined(&band[row..], 3)));
        }
    }
}

fn made_line(number: u64, typed: String) -> OwnedLine {
    OwnedLine { start: Place::new(number, 1), columns: Columns::Fields, typed, field_tags: String::new() }
}

/// One line of every `step`th of `parts`, with tabs between them.
fn joined(parts: &[OwnedLine], step: usize) -> OwnedLine {
    let mut line = made_line(parts[0].start.line(), String::new());
    for (index, part) in parts.iter().step_by(step).enumerate() {
        let tab = if index == 0 { "" } else { "\t" };
        line.typed.extend([tab, &part.typed]);
        line.field_tags.extend([tab, &part.field_tags]);
    }
    line
}

fn is_one_cell(text: &str) -> bool {
    Line::new(Place::new(1, 1), text).text().trim().len() <= 1
}

/// Whether a browser shows nothing of the element that `tag` starts. Pages keep the solution in such elements.
fn is_hidden(name: &str, tag: &str) -> bool {
    let tag = tag.to_ascii_lowercase();
    let has_word =
        |wanted: &str| tag.split([' ', '\t', '"', '\'', '=', ':', ';', '/', '>']).any(|word| word == wanted);
    // `hidden` may be an attribute, a class, the type of an input, or a value of `visibility`.
    has_word("hidden") && !has_word("overflow")
        || tag.replace(' ', "").contains("display:none")
        || name == "option" && !has_word("selected")
        || matches!(name, "script" | "style")
}

/// The value of a tag's attribute. Empty if the tag has none of that name.
fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    let is_name =
        |before: &str| before.split_whitespace().next_back().is_some_and(|it| it.eq_ignore_ascii_case(name));
    let value =
        tag.split('=').zip(tag.split('=').skip(1)).find(|(before, _)| is_name(before)).map_or("", |it| it.1);
    match value.trim_start().strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(['"', '\'']).next().unwrap_or_default().trim(),
        None => value.split_whitespace().next().unwrap_or_default().trim_end_matches(['/', '>']),
    }
}
