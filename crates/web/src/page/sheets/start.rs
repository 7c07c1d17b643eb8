//! The sheets that start a game: by level, the day's, and for practice.

use nonet_game::{Level, Technique};

use super::{buttons, entries, entry};
use crate::action::{Action, Sheet};
use crate::page::dom::Node;
use crate::page::widgets::{button, drawing, level_title, path};

/// Each heading of the practice list, with the technique that it comes before.
const COURSE: [(Technique, &str); 8] = [
    (Technique::FullHouse, "Singles"),
    (Technique::Pointing, "Intersections and subsets"),
    (Technique::XWing, "Fish and short patterns"),
    (Technique::XyWing, "Wings"),
    (Technique::UniqueRectangle, "Uniqueness"),
    (Technique::NakedQuad, "Larger subsets and fish"),
    (Technique::SimpleColouring, "Chains and locked sets"),
    (Technique::Nishio, "Forcing chains"),
];

pub fn new_game() -> Vec<Node> {
    let others = [("Daily", Sheet::Daily), ("Practice", Sheet::Practice), ("Your puzzle", Sheet::OwnPuzzle)];
    vec![
        levels(Action::NewGame),
        buttons(&others.map(|(label, sheet)| button("button", label, Action::Show(sheet)))),
        Node::with_text("p.muted", "An unfinished game is kept under Games."),
    ]
}

pub fn daily() -> Vec<Node> {
    vec![
        Node::with_text("p", "One for each level, the same for everyone until your midnight."),
        levels(Action::Daily),
    ]
}

pub fn practice() -> Vec<Node> {
    let mut nodes =
        vec![Node::with_text("p", "Pick a technique, and get a puzzle played up to where it is needed.")];
    for (index, &(first, heading)) in COURSE.iter().enumerate() {
        let next = COURSE.get(index + 1).map(|&(next, _)| next);
        let techniques =
            Technique::ALL.iter().filter(|&&it| it >= first && next.is_none_or(|next| it < next));
        nodes.push(Node::with_text("h3", heading));
        nodes
            .push(entries(techniques.map(|&it| entry(None, it.title(), it.summary(), Action::Practice(it)))));
    }
    nodes
}

fn levels(action: fn(Level) -> Action) -> Node {
    entries(Level::ALL.iter().enumerate().map(|(rank, &level)| {
        entry(Some(bars(rank)), &level_title(Some(level)), what_it_takes(level), action(level))
    }))
}

fn what_it_takes(level: Level) -> &'static str {
    match level {
        Level::Easy => "Scan the boxes; no notes needed",
        Level::Medium => "Singles in rows, columns and cells",
        Level::Hard => "Pairs, triples and small fish",
        Level::Expert => "Wings, uniqueness, short chains",
        _ => "Long chains",
    }
}

/// Five rising bars, lit up to `rank`.
fn bars(rank: usize) -> Node {
    (0..5).fold(drawing("thumbnail.pips", 24), |picture, bar| {
        let data = format!("M{} 22v-{}h3.5V22z", bar * 5, 4 + bar * 4);
        picture.child(&path(if bar <= rank { "lit" } else { "rest" }, &data))
    })
}
