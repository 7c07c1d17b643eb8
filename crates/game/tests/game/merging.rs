//! Two tabs, two terminals and an import are all copies of one game.

use nonet_game::{Input, Level, Notice, Status, Store};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::harness::{EASY, HARD, seconds};
use crate::player::{Disk, Player};

/// Two sessions with one game open, which has a 4 in r1c3.
fn two_copies(disk: &Disk) -> [Player; 2] {
    let mut first = Player::at(disk, 0);
    first.start(EASY).play("r1c3 4");
    let mut second = Player::resuming(disk, 100);
    second.settle();
    [first, second]
}

/// How many easy games were played, won, and won unaided.
fn results(disk: &Disk) -> [usize; 3] {
    let easy = Player::at(disk, 0).session.statistics().of(Level::Easy);
    [easy.played(), easy.won(), easy.unaided()]
}

#[test]
fn the_moves_of_both_copies_end_up_in_one_game() {
    let disk = Disk::default();
    let [mut one, mut other] = two_copies(&disk);
    one.play("fill-notes r1c4 6 r9c1 1");
    other.play("pause resume");
    assert_eq!((other.content("r1c4").as_str(), other.notices()), ("6", vec![]));

    one.play("r1c6 8 r9c2 5");
    other.session.handle("r9c2".parse().unwrap(), seconds(other.time));
    other.session.handle("4".parse().unwrap(), seconds(other.time));
    other.session.handle("r1c7".parse().unwrap(), seconds(other.time));
    other.session.handle("8".parse().unwrap(), seconds(other.time));
    assert_eq!(other.settle().notices(), [Notice::Forked]);
    assert_eq!(["r1c6", "r1c7", "r9c2"].map(|name| other.content(name)), ["8", "8", "4"]);
    assert_eq!(other.play("undo undo").content("r9c2"), "5");
    assert_eq!(Player::at(&disk, 200).session.unfinished().len(), 1);
}

#[test]
fn an_older_copy_takes_on_the_time_and_help_of_a_newer() {
    let disk = Disk::default();
    let [mut older, mut newer] = two_copies(&disk);
    newer.time += 600;
    newer.play("hint cancel pause");
    let won = older.solve().view();
    assert!(won.elapsed() > seconds(600) && won.message().unwrap().ends_with("with 1 hint."));
    assert_eq!(results(&disk), [1, 1, 0]);
}

#[test]
fn a_win_is_final_whether_or_not_its_save_is_still_there() {
    for moves_on in [false, true] {
        let disk = Disk::default();
        let [mut winner, mut other] = two_copies(&disk);
        let won = winner.play("hint cancel").solve().view();
        if moves_on {
            winner.start(HARD);
        }
        let late = other.play("r1c4 2").view();
        assert_eq!((late.status(), late.message()), (Status::Won, won.message()));
        assert!(Player::at(&disk, 999).session.unfinished().iter().all(|game| game.id() != other.id()));
        assert_eq!(results(&disk), [1, 1, 0]);
    }
}

#[test]
fn a_deletion_is_final_until_the_player_imports_the_game() {
    let disk = Disk::default();
    let [mut one, mut other] = two_copies(&disk);
    let exported = one.export();
    one.play("hint cancel").start(HARD).session.discard(other.id());
    assert_eq!(other.solve().notices(), [Notice::Deleted]);
    assert_eq!((disk.read(&other.key()).unwrap(), results(&disk)), (None, [1, 0, 0]));
    assert!(!one.session.resume(other.id(), seconds(one.time)));

    assert_eq!(one.import(&exported).content("r1c3"), "4");
    one.solve();
    assert_eq!(results(&disk), [1, 1, 0]);
}

#[test]
fn a_save_imported_twice_is_one_game_and_one_win() {
    let (disk, exported) =
        (Disk::default(), Player::at(&Disk::default(), 0).start(EASY).play("r1c3 4").export());
    let mut player = Player::at(&disk, 7);
    assert_eq!(player.import(&exported).play("r1c4 6").import(&exported).content("r1c4"), "6");
    assert_eq!(player.session.unfinished(), []);
    assert_eq!(player.solve().start(HARD).import(&exported).view().status(), Status::Won);
    assert_eq!(results(&disk), [1, 1, 1]);
    assert!(player.session.import("{}", seconds(4)).is_err());
}

#[test]
fn importing_an_earlier_state_keeps_the_later_moves() {
    let disk = Disk::default();
    let mut player = Player::at(&disk, 0);
    let earlier = player.start(EASY).play("r1c3 4").export();
    player.play("r1c4 6 r9c1 n3 r9c2 4 undo").import(&earlier);

    let mut later = Player::resuming(&disk, 100);
    assert_eq!(["r1c3", "r1c4", "r9c1"].map(|name| later.content(name)), ["4", "6", "(3)"]);
    assert_eq!(later.play("redo").content("r9c2"), "4");
    assert_eq!(later.session.unfinished(), []);
}

#[test]
fn a_copy_that_shows_the_solution_does_not_swallow_the_moves_of_another() {
    let disk = Disk::default();
    let mut player = Player::at(&disk, 0);
    let shown = player.start(EASY).play("r1c3 4 show-solution confirm").export();
    player.play("undo r1c4 6 r9c1 n3").import(&shown);

    let mut later = Player::resuming(&disk, 100);
    assert_eq!((later.view().status(), later.view().is_unaided()), (Status::Playing, false));
    assert_eq!(["r1c3", "r1c4", "r9c1"].map(|name| later.content(name)), ["4", "6", "(3)"]);
    assert_eq!(later.play("undo undo").import(&shown).view().status(), Status::SolutionShown);
}

#[test]
fn marks_under_the_digit_of_another_copy_are_one_undo_away() {
    let mut player = Player::at(&Disk::default(), 0);
    let earlier = player.start(EASY).play("r1c4 2").export();
    player.play("undo r1c4 n2 n6 r9c1 3").import(&earlier).import(&earlier);
    assert_eq!(["r1c4", "r9c1"].map(|name| player.content(name)), ["2", "3"]);
    player.play("undo");
    assert_eq!(["r1c4", "r9c1"].map(|name| player.content(name)), ["(26)", "3"]);
}

#[test]
fn an_import_of_another_puzzle_under_the_same_id_is_a_game_of_its_own() {
    let [mut here, mut there] = [(); 2].map(|()| Player::at(&Disk::default(), 0));
    let exported = there.start(HARD).play("r1c2 8").export();
    assert_eq!(here.start(EASY).play("r1c3 4").id(), there.id());
    assert_eq!(here.import(&exported).import(&exported).content("r1c2"), "8");
    assert_eq!(here.session.unfinished().len(), 1);
}

#[test]
fn a_win_elsewhere_does_not_wash_out_help_that_was_had_here() {
    let disk = Disk::default();
    let mut here = Player::at(&disk, 0);
    let exported = here.start(EASY).export();
    here.play("show-solution confirm undo")
        .import(&Player::at(&Disk::default(), 5).import(&exported).solve().export());
    assert_eq!(results(&disk), [1, 1, 0]);
}

#[test]
fn a_replay_is_not_an_unaided_win() {
    let disk = Disk::default();
    let mut player = Player::at(&disk, 0);
    player.start(EASY).play("hint cancel").solve().start(EASY).solve();
    assert!(player.view().message().unwrap().ends_with("with what an earlier game showed."));
    assert_eq!(results(&disk), [2, 2, 0]);

    let disk = Disk::default();
    Player::at(&disk, 0).start(EASY).solve().start(EASY).solve().start(HARD);
    assert_eq!(results(&disk), [2, 2, 1]);
}

#[derive(Clone, Debug)]
enum Event {
    Play(&'static str),
    Wait(u64),
    Win,
    Refresh,
    Export,
    Import,
    Reload,
    /// Leaves the game for another, and comes back if it is still listed.
    Leave,
    Delete,
}

fn event() -> impl Strategy<Value = Event> {
    let scripts =
        vec!["r1c4 6", "r1c4 2", "r9c1 n3", "r2c2 colour:1", "undo", "fill-notes", "restart", "pause resume"];
    prop_oneof![
        8 => select(scripts).prop_map(Event::Play),
        1 => select(vec!["hint cancel", "r5c5 reveal"]).prop_map(Event::Play),
        2 => (1..300_u64).prop_map(Event::Wait),
        6 => select(vec![Event::Refresh, Event::Export, Event::Import, Event::Reload, Event::Leave]),
        1 => select(vec![Event::Win, Event::Delete]),
    ]
}

fn number(save: &str, field: &str) -> u64 {
    serde_json::from_str::<serde_json::Value>(save).unwrap()[field].as_u64().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_any_order_time_and_help_grow_an_ending_is_final_and_the_game_counts_once(
        events in prop::collection::vec((0..3_usize, event()), 0..40),
    ) {
        let disk = Disk::default();
        let [first, second] = two_copies(&disk);
        let (id, key, mut exported) = (first.id(), first.key(), first.export());
        let mut copies = [first, second, Player::resuming(&disk, 200)];
        let (mut most, mut win, mut is_deleted) = ([0; 3], None, false);

        for (turn, (index, event)) in (1..).zip(events) {
            let copy = &mut copies[index];
            let has_game = copy.session.game().is_some_and(|game| game.id() == id);
            match event {
                Event::Import => {
                    copy.import(&exported);
                    is_deleted = false;
                }
                _ if !has_game => {}
                Event::Play(script) => _ = copy.play(script),
                Event::Wait(time) => copy.time += time,
                Event::Win => _ = copy.all([Input::Resume]).solve(),
                Event::Refresh => copy.session.refresh(seconds(copy.time)),
                Event::Export => exported = copy.settle().export(),
                Event::Reload => {
                    *copy = Player::at(&disk, 10_000 * turn);
                    copy.session.resume(id, seconds(copy.time));
                }
                Event::Leave => {
 copy.start(HARD);
 copy.session.resume(id, seconds(copy.time));
 }
                Event::Delete => {
                    is_deleted |= copy.start(HARD).session.unfinished().iter().any(|game| game.id() == id);
                    if is_deleted {
                        copy.session.discard(id);
                    }
                }
            }
            copy.settle();

            let stored = disk.read(&key).unwrap();
            let easy = Player::at(&disk, 0).session.statistics().of(Level::Easy);
            prop_assert_eq!(easy.played(), 1);
            prop_assert!(stored.is_some() != is_deleted || (stored.is_none() && easy.won() == 1));
            if let Some(stored) = stored {
                let now = ["elapsed_ms", "hints", "reveals"].map(|field| number(&stored, field));
                prop_assert!(now.iter().zip(most).all(|(&now, most)| now >= most), "{most:?} fell to {now:?}");
                prop_assert!(win.is_none() || !stored.contains("\"won_ms\": null"));
                if win.is_none() && easy.won() == 1 {
                    prop_assert_eq!(easy.unaided() == 1, now[1..] == [0, 0]);
                    prop_assert!(number(&stored, "won_ms") >= most[0]);
                }
                most = now;
            }
            prop_assert!(win.is_none_or(|win| win == easy));
            win = Some(easy).filter(|easy| easy.won() == 1);
        }
    }
}
