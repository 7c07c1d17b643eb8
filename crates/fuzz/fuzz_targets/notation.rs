#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use nonet_board::{Cell, Digit, Grid, House};

fn reads_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse::<T>().ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    reads_back::<Digit>(&text);
    reads_back::<Cell>(&text);
    reads_back::<House>(&text);
    reads_back::<Grid>(&text);

    let cells: String = text.chars().filter(|character| !character.is_whitespace()).collect();
    match text.parse::<Grid>() {
        Ok(grid) => assert_eq!(grid.to_string(), cells.replace('0', ".")),
        Err(error) => assert!((1..=text.chars().count() + 1).contains(&error.position())),
    }
    if let Some(line) = bytes.first_chunk() {
        assert_eq!(Grid::from_line(line), String::from_utf8_lossy(line).parse().ok());
    }
});
