use std::io::{self, Read};

use nonet_formats::{Cause, Reader, Record};

use crate::puzzles::*;

/// What ends an input that starts with `start` and then repeats `byte` for ever.
fn end_of_endless(start: &str, byte: u8) -> String {
    let error = Reader::new(start.as_bytes().chain(io::repeat(byte))).last().unwrap().unwrap_err();
    assert!(error.is_fatal());
    format!("{:?}", error.cause())
}

#[test]
fn an_endless_line_or_value_is_refused() {
    assert_eq!(end_of_endless("", b'1'), "Limit(Line)");
    assert_eq!(end_of_endless("", b' '), "Limit(Line)");
    assert_eq!(end_of_endless(&format!("{A}\n{B}\n{C} "), b'a'), "Limit(Line)");
    assert_eq!(end_of_endless("", 0), "Binary");
    assert_eq!(end_of_endless("", b'['), "Limit(Depth)");
    #[cfg(feature = "json")]
    assert_eq!(end_of_endless("{\"puzzle\":\"", b'1'), "Limit(Line)");
    #[cfg(feature = "xml")]
    assert_eq!(end_of_endless("<opensudoku><game data='", b'1'), "Limit(Line)");
}

#[test]
fn a_line_may_be_exactly_the_limit() {
    let line = |length: usize| format!("{A} {}\n{B}", "a".repeat(length - 82));
    check(&[(line(1 << 20), "A, B"), (line((1 << 20) + 1), "1:1048577 Limit(Line)")]);
}

#[test]
#[cfg(all(feature = "json", feature = "xml"))]
fn a_document_may_nest_32_levels() {
    let json = |depth: usize| format!("{}\"{A}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth: usize| {
        format!("<opensudoku>{}<game data='{A}'/>{}", "<a>".repeat(depth - 2), "</a>".repeat(depth - 1))
    };
    check(&[
        (json(32), "A"),
        (json(33), "1:33 Limit(Depth)"),
        (xml(32), "A"),
        (xml(33), "1:106 Limit(Depth)"),
    ]);
}

#[test]
fn binary_data_is_named() {
    assert_eq!(
        reading_as(None, b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\x01\0\0\0\xe0\x9f"),
        "1:16 Binary"
    );
    assert_eq!(reading_as(None, b"PK\x03\x04\x14 a spreadsheet"), "Binary");
    assert_eq!(reading_as(None, format!("{A}\0\0\n{B}\0,7\n")), "A, B");
}

/// Gives its bytes, and then fails.
struct Failing<'a>(&'a [u8]);

impl Read for Failing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() { Err(io::ErrorKind::TimedOut.into()) } else { self.0.read(buffer) }
    }
}

#[test]
fn a_batch_does_not_wait_for_more_input_once_it_has_records() {
    let text = format!("{A}\n{B}\n{C}\n");
    let mut reader = Reader::new(Failing(text.as_bytes()));
    let mut records: Vec<Record> = Vec::new();
    assert_eq!(reader.read_batch(&mut records, 100).unwrap(), 3);
    assert!(matches!(reader.read_batch(&mut records, 100).unwrap_err().cause(), Cause::Io(_)));
    assert_eq!(reader.read_batch(&mut records, 100).unwrap(), 0);
}
