#![no_main]

use nonet_board::Grid;
use nonet_formats::{Format, Layout, Reader, Record, Writer};

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(61);
        self.0.read(&mut buffer[..most])
    }
}

fn givens(reader: Reader<impl std::io::Read>) -> Vec<Grid> {
    reader.flatten().map(|record| *record.givens()).collect()
}

fn reads_back(record: &Record, format: Format) {
    let mut writer = Writer::new(Vec::new(), format);
    writer.write(record).unwrap();
    let text = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert!(!text.contains(|character: char| character.is_control() && character != '\n'));

    // A line whose every digit stands in the column of its own number may as well be a row of a Sukaku.
    let is_ambiguous = text.trim_end().len() == 81
        && record.givens().conflicts().next().is_some()
        && record.givens().digits().all(|(cell, digit)| cell.index() % 9 == digit.index());
    let reader = Reader::new(text.as_bytes());
    let reader = if is_ambiguous { reader.layout(Layout::Line) } else { reader };
    let read: Vec<Record> = reader.map(|item| item.expect(&text)).collect();
    let [read] = &read[..] else { panic!("{text} gave {read:?}") };
    assert_eq!(read.givens(), record.givens(), "{text}");
    assert_eq!(read.title(), record.title().filter(|_| format.has_titles()), "{text}");
    if matches!(format, Format::Json | Format::Csv) {
        assert_eq!(read, record, "{text}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let items: Vec<_> = nonet_formats::read(bytes).collect();
    let (_, before_last) = items.split_last().expect("there is always an item");
    assert!(before_last.iter().all(|item| !item.as_ref().is_err_and(|error| error.is_fatal())));

    let records: Vec<&Record> = items.iter().flatten().collect();
    let expected: Vec<Grid> = records.iter().map(|record| *record.givens()).collect();
    assert_eq!(givens(Reader::new(bytes).labels(false)), expected);
    // Text in UTF-16 without a mark is told by however much has arrived.
    if !bytes.contains(&0) {
        assert_eq!(givens(Reader::new(Trickle(bytes))), expected);
    }
    givens(Reader::new(bytes).layout(Layout::ALL[bytes.len() % Layout::ALL.len()]));

    if let Some(record) = records.last() {
        reads_back(record, Format::ALL[bytes.len() % Format::ALL.len()]);
    }
});
