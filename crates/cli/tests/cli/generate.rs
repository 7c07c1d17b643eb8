//! `nonet generate`.

use nonet_generator::{Generator, Level};

use crate::run::{Run, nonet};

fn generate(arguments: &str) -> Run {
    nonet(&["generate"].into_iter().chain(arguments.split_whitespace()).collect::<Vec<_>>(), "")
}

fn lines(arguments: &str) -> Vec<String> {
    let run = generate(arguments);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments}");
    run.stdout.lines().map(str::to_owned).collect()
}

#[test]
fn a_seed_gives_the_librarys_puzzles_on_any_number_of_threads_and_from_any_start() {
    let expected: Vec<_> =
        nonet_generator::puzzles(Level::Hard, 7).take(300).map(|puzzle| puzzle.to_string()).collect();
    assert_eq!(lines("--level hard --seed 7 -n 300 --threads 1"), expected);
    assert_eq!(lines("--level hard --seed 7 -n 300 --threads 5"), expected);
    assert_eq!(lines("--level hard --seed 7 -n 20 --start 101"), expected[100..120]);
    assert_eq!(lines("--level hard --seed 7"), expected[..1]);
    assert_eq!(lines("-n 0"), expected[..0]);
    assert_eq!(lines("--solved --seed 7 --start 3"), [nonet_generator::solved_grid(7, 3).to_string()]);
}

#[test]
fn runs_without_a_seed_differ() {
    assert_ne!(lines(""), lines(""));
}

#[test]
fn check_confirms_what_was_asked_for() {
    let puzzles = lines("--seed 1 -n 5 --symmetry diagonal --minimal --clues 27").join("\n");
    let report = nonet(&["check"], puzzles).stdout;
    let is_confirmed = |line: &&str| {
        line.contains(" unique clues=27 symmetries=diagonal ") && line.ends_with("minimal-under=diagonal")
    };
    assert_eq!(report.lines().filter(is_confirmed).count(), 5, "{report}");
}

#[test]
fn ranges_may_be_open_or_single() {
    assert_eq!(lines("--seed 1 --rating 7.0.."), lines("--seed 1 --level master"));
    assert_eq!(lines("--seed 1 --rating ..1.2"), lines("--seed 1 --level easy"));
    assert_eq!(lines("--seed 1 --clues 30"), lines("--seed 1 --clues 30..30"));
}

#[test]
fn formats_with_room_for_it_give_the_rating() {
    let record: serde_json::Value = serde_json::from_str(&lines("--rating 2.6 --format json")[0]).unwrap();
    assert_eq!(record["level"], "hard");
    assert!(record["rating"].to_string().contains("2.6"), "{record}");
}

#[test]
fn impossible_targets_and_wrong_calls_give_status_2() {
    for (arguments, cause) in [
        ("--clues 10..16", "at least 17"),
        ("--clues 26..27 --symmetry dihedral", "a multiple of 4"),
        ("--level easy --rating 5..6", "does not meet 5.0..6.0"),
        ("--clues 30..20", "ends before it starts"),
        ("--clues 20-30", "a range is written A..B"),
        ("--solved --level hard", "cannot be used with"),
        ("--start 0", "--start"),
        ("--start 18446744073709551615 -n 2", "last puzzle"),
    ] {
        let run = generate(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn a_spent_budget_keeps_the_earlier_puzzles_and_says_how_to_go_on() {
    let first_miss =
        |seed| Generator::new(Level::Hard, seed).unwrap().budget(20).puzzles(..).find_map(Result::err);
    let (seed, miss) =
        (1..).find_map(|seed| Some((seed, first_miss(seed).filter(|miss| miss.number() > 2)?))).unwrap();

    let run = generate(&format!("--level hard --seed {seed} --budget 20 -n 10000"));
    assert_eq!(run.status, 1);
    let made = lines(&format!("--level hard --seed {seed} -n {}", miss.number() - 1));
    assert_eq!(run.stdout.lines().collect::<Vec<_>>(), made);
    let advice = format!("to search further, give --seed {seed} --start {} --budget 200", miss.number());
    assert_eq!(run.stderr, format!("nonet: {miss}\nnonet: {advice}\n"));
}
