//! Titles, whatever they hold.

use nonet_board::Grid;
use nonet_print::{Booklet, Entry, Layout, Length, PrintError};

use crate::drawing::{Area, pages};
use crate::sample::{entries, layouts};

fn printed(title: &str) -> String {
    let booklet = Booklet::new(Layout::new().title(title).unwrap(), [Entry::new(&Grid::EMPTY)]).unwrap();
    pages(&booklet)[0].words()[0].to_owned()
}

#[test]
fn a_title_stays_text() {
    for title in ["Crème brûlée à Łódź", "Зима, χειμώνας", "</text><script>&amp; ]]> \"'", r") Tj \ %%EOF"]
    {
        assert_eq!(printed(title), title);
    }
}

#[test]
fn accents_are_joined_and_white_space_is_tidied() {
    assert_eq!(printed(" Cre\u{300}me\r\n\tbru\u{302}\u{ad}le\u{301}e "), "Crème brûlée");
    assert_eq!(printed(" \n"), "Sudoku");
}

#[test]
fn a_character_that_cannot_be_typeset_is_named() {
    let refusal = |title| Entry::new(&Grid::EMPTY).title(title).unwrap_err();
    assert_eq!(refusal("Su 数独").to_string(), "the font, DejaVu Sans, has no character '数' (U+6570)");
    assert_eq!(refusal("\x1b[2J").to_string(), r"the font, DejaVu Sans, has no character '\u{1b}' (U+001B)");
    assert_eq!(refusal("\0"), PrintError::MissingCharacter('\0'));
    assert_eq!(refusal("\u{ffff}"), PrintError::MissingCharacter('\u{ffff}'));
    assert_eq!(refusal("\u{5d7}\u{5d5}"), PrintError::RightToLeft('\u{5d7}'));
}

#[test]
fn a_long_title_is_whole_on_the_title_page() {
    let title =
        "The very large and thoroughly entertaining book of puzzles for long winter evenings by the fire";
    let booklet = Booklet::new(Layout::new().title(title).unwrap().title_page(true), entries(1)).unwrap();
    assert_eq!(pages(&booklet)[0].words().join(" "), format!("{title} 1 puzzle with its solution"));
}

#[test]
fn long_texts_touch_nothing_and_keep_within_the_margins() {
    const MARGIN: f32 = 36.0;
    let texts = ["Étude ".repeat(9), "Wide Words ".repeat(500), "W".repeat(3000)];
    for ((name, layout), text) in layouts().into_iter().zip(texts.iter().cycle()) {
        let layout = layout
            .margin(Length::points(MARGIN))
            .title_page(true)
            .title(text)
            .unwrap()
            .subtitle(text)
            .unwrap();
        let entries = entries(6).into_iter().map(|entry| entry.title(text).unwrap().level(text).unwrap());
        for page in pages(&Booklet::new(layout, entries).unwrap()) {
            let Area { right, bottom, .. } = page.paper;
            let inside = Area { left: MARGIN, top: MARGIN, right: right - MARGIN, bottom: bottom - MARGIN };
            let areas: Vec<Area> = page.labels().map(|text| text.area).chain(page.boards.clone()).collect();
            for (index, &area) in areas.iter().enumerate() {
                assert!(inside.holds(area), "{name}: {area:?}");
                assert!(!areas[..index].iter().any(|other| other.meets(area)), "{name}: {area:?}");
            }
        }
    }
}
