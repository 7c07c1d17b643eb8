use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use nonet_game::{Level, Mistakes, Origin, Setting, Status};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;

use super::{COLOUR, PLAIN, PUZZLE, Rig};
use crate::app::action::{COMMANDS, Leave};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
const OTHER: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

impl Rig {
    fn click(&mut self, text: &str) -> &mut Self {
        self.mouse(CLICK, self.find(text))
    }

    fn cursor(&self) -> String {
        self.view().cursor().to_string()
    }
}

#[test]
fn the_keys_that_players_know_all_work() {
    let mut rig = Rig::usual();
    for keys in ["jjlkh", "ssdwa", "SSDWA"] {
        rig.keys(keys);
    }
    assert_eq!(rig.press(KeyCode::Down).press(KeyCode::Left).cursor(), "r5c1");
    for erase in [KeyCode::Backspace, KeyCode::Delete, KeyCode::Char('0')] {
        assert_eq!((rig.keys("3").at("r5c1").as_str(), rig.press(erase).at("r5c1").as_str()), ("3", "()"));
    }
    for toggle in [KeyCode::Char('n'), KeyCode::Char('e'), KeyCode::Enter] {
        assert!(rig.press(toggle).view().note_mode() && !rig.press(toggle).view().note_mode());
    }
    let control = KeyModifiers::CONTROL;
    for (modifiers, redo) in [(control, 'y'), (control, 'r'), (control | KeyModifiers::SHIFT, 'Z')] {
        assert_eq!(rig.chord(control, KeyCode::Char('z')).at("r5c1"), "3");
        assert_eq!(rig.chord(modifiers, KeyCode::Char(redo)).at("r5c1"), "()");
    }
    assert_eq!(rig.keys("H?").view().hint().unwrap().lines().len(), 2);
    assert_eq!(rig.keys("p").view().status(), Status::Paused);
    assert_eq!(rig.chord(control, KeyCode::Char('c')).left, Some(Leave::Interrupt));
}

#[test]
fn no_command_is_shadowed_by_another_key() {
    for command in COMMANDS {
        let [mut typed, mut picked] = [COLOUR; 2].map(|looks| Rig::new(59, 30, looks));
        typed.keys("f7u8l").press(KeyCode::Char(command.key));
        picked.keys("f7u8lm");
        if command.name != "Menu" {
            picked.click(&format!("{} {}", command.key, command.name));
        }
        assert_eq!((typed.view(), typed.left), (picked.view(), picked.left), "{}", command.name);
    }
}

#[test]
fn a_digit_with_shift_is_a_digit_and_with_alt_a_note() {
    let mut rig = Rig::usual();
    assert_eq!(rig.chord(KeyModifiers::ALT, KeyCode::Char('3')).at("r1c2"), "(3)");
    assert_eq!(rig.chord(KeyModifiers::SHIFT, KeyCode::Char('8')).at("r1c2"), "8");
    rig.keys("l").chord(KeyModifiers::SHIFT, KeyCode::Right).keys("7");
    assert_eq!([rig.at("r1c3"), rig.at("r1c4")], ["(7)", "(7)"]);
}

#[test]
fn the_mouse_selects_drags_and_presses_buttons() {
    let mut rig = Rig::usual();
    let (from, to) = (Position::new(18, 2), Position::new(25, 2));
    rig.mouse(CLICK, from).mouse(MouseEventKind::Drag(MouseButton::Left), to).click("7⁹");
    assert_eq!([rig.at("r1c3"), rig.at("r1c4")], ["(7)", "(7)"]);
    assert_eq!(rig.click("Undo").mouse(CLICK, from).click("7⁹").at("r1c3"), "7");
    assert_eq!(rig.click("Solution").click("Yes").view().status(), Status::SolutionShown);
}

#[test]
fn every_cell_can_be_clicked_at_every_size() {
    for (width, height) in [(40, 15), (60, 16), (80, 24), (120, 40)] {
        let mut rig = Rig::new(width, height, COLOUR);
        let (top, mut reached) = (rig.keys("jjj").find("━1━").y, Vec::new());
        let columns: Vec<_> = (1..=9).map(|number| rig.find(&format!("━{number}━")).x + 1).collect();
        for (y, line) in (0..).zip(rig.text().lines()).skip(top.into()) {
            if line.trim_start().starts_with(|first: char| first.is_ascii_digit()) {
                reached
                    .extend(columns.iter().map(|&x| rig.mouse(CLICK, Position::new(x, y)).view().cursor()));
            }
        }
        assert_eq!(reached, nonet_game::Cell::ALL, "{width}x{height}");
    }
}

#[test]
fn the_solution_asks_first() {
    let mut rig = Rig::usual();
    assert_eq!(rig.keys("Vn").view().status(), Status::Playing);
    assert_eq!(rig.keys("V").press(KeyCode::Esc).keys("8").at("r1c2"), "8");
    assert_eq!(rig.keys("Vy").view().status(), Status::SolutionShown);
}

#[test]
fn the_explanation_asks_first_and_goes_step_by_step() {
    let mut rig = Rig::usual();
    assert!(rig.keys("Xn").view().is_unaided());
    rig.keys("Xy..").press(KeyCode::Enter).keys(",").find("Step 3/");
    assert_eq!(rig.press(KeyCode::Esc).view().status(), Status::Playing);
}

#[test]
fn time_behind_a_dialog_or_in_a_tiny_window_is_not_played() {
    let mut rig = Rig::usual();
    rig.wait(5)
        .keys("i")
        .wait(100)
        .press(KeyCode::Esc)
        .wait(1)
        .resize(10, 5)
        .keys("8")
        .wait(100)
        .resize(80, 24);
    assert_eq!((rig.wait(1).view().elapsed().as_secs(), rig.at("r1c2").as_str()), (7, "()"));
    assert_eq!(rig.keys("pi").press(KeyCode::Esc).view().status(), Status::Paused);
}

#[test]
fn slow_work_never_blocks_the_keys() {
    let mut rig = Rig::usual();
    rig.is_slow = true;
    rig.keys("H").find("Thinking");
    rig.keys("8N5").find("Making a puzzle");
    assert_eq!([rig.keys("l7").at("r1c2"), rig.at("r1c3")], ["8", "7"]);
    assert!(!rig.press(KeyCode::Esc).app.session.is_waiting());
}

#[test]
fn a_new_game_keeps_the_old_and_the_list_brings_it_back() {
    let mut rig = Rig::usual();
    assert_eq!(rig.keys("8N2").view().level(), Some(Level::Medium));
    assert_eq!(rig.keys("g").press(KeyCode::Enter).at("r1c2"), "8");
    rig.keys("g").press(KeyCode::Delete).keys("n").find("Medium");
    rig.press(KeyCode::Delete).keys("y").find("There are no others");
}

#[test]
fn the_daily_puzzle_and_practice_are_in_the_menu() {
    let mut rig = Rig::usual();
    rig.keys("Nd1").find("Easy  Daily 2027-01-15");
    assert!(matches!(rig.keys("Npjj").press(KeyCode::Enter).view().origin(), Origin::Practice(_)));
}

#[test]
fn settings_change_at_once() {
    let mut rig = Rig::usual();
    rig.keys("o").press(KeyCode::Left).find("never");
    assert!(rig.app.session.settings().has(Setting::Mistakes(Mistakes::Never)));
    assert!(rig.press(KeyCode::Left).press(KeyCode::Esc).keys("3").text().contains("3!"));
}

#[test]
fn a_puzzle_can_be_typed_or_pasted() {
    let mut rig = Rig::usual();
    rig.keys("Nt55").find("r1c1 and r1c2 both hold 5");
    rig.press(KeyCode::Enter).press(KeyCode::Backspace).keys(&OTHER[1..]).find("It has one solution");
    assert_eq!(rig.press(KeyCode::Enter).app.session.game().unwrap().puzzle().to_string(), OTHER);

    rig.send(Event::Paste("12 monkeys".into())).find("no puzzle");
    assert!(!rig.view().can_undo());
    rig.send(Event::Paste(format!("{PUZZLE}\r"))).press(KeyCode::Enter);
    assert_eq!(rig.app.session.game().unwrap().puzzle().to_string(), PUZZLE);
}

#[derive(Clone, Debug)]
enum Deed {
    Key(KeyCode),
    Click(u16, u16),
    Resize(u16, u16),
}

fn deed() -> impl Strategy<Value = Deed> {
    let special =
        vec![KeyCode::Enter, KeyCode::Esc, KeyCode::Down, KeyCode::End, KeyCode::PageDown, KeyCode::Delete];
    prop_oneof![
        4 => prop::char::range(' ', '~').prop_map(|typed| Deed::Key(KeyCode::Char(typed))),
        2 => select(special).prop_map(Deed::Key),
        2 => (0..80_u16, 0..24_u16).prop_map(|(x, y)| Deed::Click(x, y)),
        1 => (35..130_u16, 13..45_u16).prop_map(|(width, height)| Deed::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_the_player_does_is_drawn_in_ascii(deeds in prop::collection::vec(deed(), 0..100)) {
        let mut rig = Rig::new(80, 24, PLAIN);
        for deed in deeds {
            // Practice at a rare technique is too slow to wait for here.
            rig.is_slow = rig.text().contains("- Practice -");
            match deed {
                Deed::Key(code) => rig.press(code),
                Deed::Click(x, y) => rig.mouse(CLICK, Position::new(x, y)),
                Deed::Resize(width, height) => rig.resize(width, height),
            };
            prop_assert!(rig.text().is_ascii() && !rig.text().trim().is_empty());
        }
    }
}
