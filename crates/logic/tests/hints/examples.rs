//! The examples of the technique guide.

use std::fmt::{Debug, Write};

use nonet_logic::{Hinter, Position, Puzzle, Role, Stage, Step, Technique};

use crate::soundness::assert_sound;

/// Each technique, with a puzzle in whose explanation it is the latest.
pub fn examples() -> impl Iterator<Item = (Technique, Puzzle)> {
    include_str!("examples.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (technique, puzzle) = line.split_once(' ').unwrap();
        (technique.parse().unwrap(), puzzle.trim().parse().unwrap())
    })
}

/// The puzzle of `wanted`, and the position in which that is first the next step.
pub fn example(wanted: Technique) -> (Puzzle, Position) {
    let (_, puzzle) = examples().find(|&(technique, _)| technique == wanted).unwrap();
    let position = Hinter::new().advance_to(&Position::new(&puzzle), wanted).unwrap().unwrap();
    (puzzle, position)
}

fn by_role<T: Debug>(parts: &[(T, Role)]) -> String {
    let runs = parts.chunk_by(|one, other| one.1 == other.1);
    let run = |run: &[(T, Role)]| {
        format!("{:?} {:?}", run[0].1, run.iter().map(|(part, _)| part).collect::<Vec<_>>())
    };
    runs.map(run).collect::<Vec<_>>().join(", ")
}

pub fn describe(step: &Step) -> String {
    let mut text = Stage::ALL.map(|stage| step.explanation(stage)).join("\n");
    let (houses, cells, candidates) =
        (by_role(step.houses()), by_role(step.cells()), by_role(step.candidates()));
    write!(text, "\n\n{}", step.eureka()).unwrap();
    write!(text, "\n\nhouses: {houses}\ncells: {cells}\ncandidates: {candidates}").unwrap();
    for (area, role) in step.areas() {
        write!(text, "\n{role:?} area: {} ({})", area.name(), area.cells()).unwrap();
    }
    for link in step.links() {
        write!(text, "\n{} link: {} to {}", link.strength().name(), link.from(), link.to()).unwrap();
    }
    text.replace(" \n", "\n")
}

#[test]
fn every_technique_but_nishio_is_the_latest_of_some_puzzle() {
    let latest = |(technique, puzzle): (Technique, Puzzle)| {
        let used = Hinter::new().techniques_used(&Position::new(&puzzle)).unwrap();
        assert!(used.contains(technique), "{technique}");
        assert_eq!(used.last() == Some(technique), technique != Technique::Nishio, "{technique}");
        technique
    };
    assert_eq!(examples().map(latest).collect::<Vec<_>>(), Technique::CLASSIC);
}

#[test]
fn each_example_explains_itself() {
    for &technique in Technique::CLASSIC {
        let (puzzle, position) = example(technique);
        let step = Hinter::new().next_step(&position).unwrap().unwrap();
        assert_eq!(step.technique(), technique);
        assert_sound(&puzzle, &position, &step);
        insta::assert_snapshot!(technique.name(), describe(&step));
    }
}

/// What this release wrote. Every later one must read it, so it is never changed.
#[cfg(feature = "serde")]
#[test]
fn a_step_of_the_first_release_is_read_and_written_alike() {
    let frozen = serde_json::json!({
        "technique": "x-chain",
        "placements": [{"cell": "r1c1", "digit": 1}],
        "eliminations": [{"cell": "r1c2", "digit": 1}],
        "region": ["r1c1", "r1c2"],
        "cells": [["r1c1", "pivot"]],
        "houses": [["row 1", "base"]],
        "candidates": [[{"cell": "r1c1", "digit": 1}, {"group": 0}]],
        "links": [{"from": {"cells": ["r1c1"], "digit": 1}, "to": {"cells": ["r1c2"], "digit": 1}, "strength": "weak"}],
        "explanation": ["Where.", "Technique.", "Why.", "Result."],
    });
    let step: Step = serde_json::from_value(frozen.clone()).unwrap();
    assert_eq!(serde_json::to_value(step).unwrap(), frozen);
}

#[cfg(feature = "serde")]
#[test]
fn a_technique_is_a_unit_variant_in_serde() {
    use serde::de::{Deserialize, IntoDeserializer, value::Error};

    let of_index = |index: u32| Technique::deserialize(IntoDeserializer::<Error>::into_deserializer(index));
    for (index, &technique) in (0..).zip(Technique::ALL) {
        let json = serde_json::to_string(&technique).unwrap();
        assert_eq!(json, format!("\"{technique}\""));
        assert_eq!(serde_json::from_str::<Technique>(&json).unwrap(), technique);
        assert_eq!(of_index(index), Ok(technique));
    }
    assert!(of_index(Technique::ALL.len() as u32).is_err());
    assert!(serde_json::from_str::<Technique>("\"z-wing\"").is_err());
}

#[cfg(feature = "serde")]
#[test]
fn a_step_survives_serde() {
    for technique in [Technique::HiddenSingle, Technique::GroupedAic, Technique::AlsXz] {
        let step = Hinter::new().next_step(&example(technique).1).unwrap().unwrap();
        let json = serde_json::to_string(&step).unwrap();
        assert!(json.contains(technique.name()));
        assert_eq!(serde_json::from_str::<Step>(&json).unwrap(), step);
    }
}
