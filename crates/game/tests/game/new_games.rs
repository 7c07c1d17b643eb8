use nonet_game::{Date, Input, Level, NewGame, NewGameError, Origin, Puzzle, PuzzleError, Technique};

use crate::table::{EASY, Table, puzzle, seconds};

#[test]
fn only_a_proved_puzzle_can_start_a_game() {
    let unsure = EASY.replace(['5', '3'], ".");
    assert!(matches!(unsure.parse::<Puzzle>(), Err(PuzzleError::Multiple(_))));
    let full = Puzzle::new(*puzzle(EASY).solution()).unwrap();
    assert_eq!(NewGame::given(full).start(seconds(0)).unwrap_err(), NewGameError::NothingToSolve);
}

#[test]
fn levels_come_from_the_rating() {
    for level in Level::ALL {
        let game = NewGame::level(level, 7).start(seconds(0)).unwrap();
        assert_eq!(*game.puzzle(), nonet_generator::puzzle(level, 7));
        assert_eq!(nonet_logic::rate(game.puzzle()).level(), level);
        assert_eq!(NewGame::given(*game.puzzle()).start(seconds(0)).unwrap().summary().level(), Some(level));
    }
}

#[test]
fn the_daily_puzzle_follows_the_date_and_the_level() {
    let date = Date::new(2028, 2, 29).unwrap();
    assert!("2028-02-29".parse() == Ok(date) && "2027-02-29".parse::<Date>().is_err());
    let game = NewGame::daily(date, Level::Medium).start(seconds(0)).unwrap();
    assert_eq!(*game.puzzle(), nonet_generator::puzzle(Level::Medium, 202_802_292));
    assert_eq!(game.summary().origin().to_string(), "Daily 2028-02-29");
    assert_eq!([Date::new(2100, 2, 29), Date::new(2026, 13, 1), Date::new(2026, 4, 0)], [None; 3]);
}

#[test]
fn practice_starts_where_the_technique_is_needed() {
    for technique in
        [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle, Technique::NakedPair]
    {
        let mut table = Table::of(NewGame::practice(technique, 1).start(seconds(0)).unwrap());
        let start = table.board();
        assert_eq!((table.view().origin(), table.view().can_undo()), (Origin::Practice(technique), false));
        assert_eq!(table.all([Input::Hint; 2]).view().hint().unwrap().technique(), Some(technique));
        assert_eq!(table.all([Input::ApplyHint, Input::Restart]).board(), start);
    }
}
