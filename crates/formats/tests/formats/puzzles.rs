//! Three puzzles of our own, ways to draw them, and a short way to say what was read.

use nonet_formats::{Layout, ReadError, Reader, Record};

pub const A: &str = "7.19...2..937.........5..7..4..7.61....6.9....65.1..9..2..4.........746..3...61.8";
pub const B: &str = ".29..5....412..5....6.....2...3.8..969.....742..7.9...8.....7....5..218....8..92.";
pub const C: &str = "..9..2.71.82......5...83....287.......3...5.......674....97...8......65.87.6..1..";
/// A with its fifth row empty.
pub const HOLLOW: &str = "7.19...2..937.........5..7..4..7.61...........65.1..9..2..4.........746..3...61.8";
pub const SOLVED_A: &str =
    "751968324693724581284153976942875613178639245365412897826541739519387462437296158";
pub const SOLVED_B: &str =
    "329685417741293568586174392417368259693521874258749631832916745975432186164857923";

/// The text of each row, with `blank` for the blanks and `between` between the cells.
pub fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// Nine lines, each as `line` makes it from the row's number and text.
pub fn each_row(puzzle: &str, blank: &str, between: &str, line: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(rows(puzzle, blank, between)).map(|(number, row)| line(number, &row) + "\n").collect()
}

pub fn grid(puzzle: &str, blank: &str, between: &str) -> String {
    each_row(puzzle, blank, between, |_, row| row.to_owned())
}

/// A grid with `bar` between its boxes, and the line `rule` between its bands.
pub fn ruled(puzzle: &str, blank: &str, between: &str, bar: &str, rule: &str) -> String {
    let cells: Vec<String> = puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    let thirds: Vec<String> = cells.chunks(3).map(|third| third.join(between)).collect();
    let rows: Vec<String> = thirds.chunks(3).map(|row| row.join(bar) + "\n").collect();
    rows.chunks(3).map(|band| band.concat()).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

/// `text` with line `number` replaced by the lines of `new`.
pub fn with_line(text: &str, number: usize, new: &str) -> String {
    let lines = (1..).zip(text.split_inclusive('\n'));
    lines.map(|(at, line)| if at == number { new } else { line }).collect()
}

fn outline(item: Result<Record, ReadError>) -> String {
    let record = match item {
        Ok(record) => record,
        Err(error) => {
            let place = error.place().map(|place| format!("{}:{} ", place.line(), place.column()));
            let cause = format!("{:?}", error.cause());
            return place.unwrap_or_default()
                + if cause.starts_with("Malformed") { "Malformed" } else { &cause };
        }
    };
    let givens = record.givens().to_string();
    let names = [(A, "A"), (B, "B"), (C, "C"), (SOLVED_A, "solved A"), (SOLVED_B, "solved B")];
    let name =
        names.into_iter().find(|(puzzle, _)| *puzzle == givens).map_or(givens.as_str(), |(_, name)| name);
    record.warning().map_or_else(|| name.to_owned(), |(_, warning)| format!("{name} ({warning:?})"))
}

/// What `text` gives, as in `A, 2:81 CellCount(80), B`. Leaving out labels must not change it.
#[track_caller]
pub fn reading_as(layout: Option<Layout>, text: impl AsRef<[u8]>) -> String {
    let [with_labels, without] = [true, false].map(|labels| {
        let mut reader = Reader::new(text.as_ref()).layout(layout).labels(labels);
        let mut items: Vec<String> = reader.by_ref().map(outline).collect();
        items.extend(reader.last_warning().map(|(_, warning)| format!("({warning:?})")));
        items.join(", ")
    });
    assert_eq!(with_labels, without);
    with_labels
}

/// Holds each text to its reading, and reports all that differ.
#[track_caller]
pub fn check(cases: &[(String, &str)]) {
    let fault = |(text, expected): &(String, &str)| {
        let read = reading_as(None, text);
        (read != *expected).then(|| format!("{text}\n  gave {read}\n  not  {expected}\n\n"))
    };
    let faults: String = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

/// Holds every text to the same reading.
#[track_caller]
pub fn all_give(expected: &str, texts: &[String]) {
    check(&texts.iter().map(|text| (text.clone(), expected)).collect::<Vec<_>>());
}

#[track_caller]
pub fn only(text: &str) -> Record {
    let mut records: Vec<Record> = nonet_formats::read(text).map(Result::unwrap).collect();
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

/// The givens of each record, or `invalid`. An input without a puzzle has no record.
pub fn givens(input: impl std::io::Read) -> Vec<String> {
    let line = |item: Result<Record, ReadError>| match item {
        Ok(record) => Some(record.givens().to_string()),
        Err(error) => (!error.is_fatal()).then(|| "invalid".to_owned()),
    };
    Reader::new(input).filter_map(line).collect()
}
