//! Everything that has no button of its own on a small screen.

use nonet_game::Input;

use crate::action::{Action, Sheet};
use crate::page::dom::Node;
use crate::page::icons::Icon;
use crate::page::widgets::button_with_icon;

pub fn menu() -> Vec<Node> {
    let show = |icon, label, sheet| button_with_icon("quiet", icon, label, Action::Show(sheet));
    let act = |icon, label, action| button_with_icon("quiet", icon, label, action);
    let play = |icon, label, input| act(icon, label, Action::Play(input));
    let group = |items: &[Node]| Node::new("div.menu").children(items);
    vec![
        Node::with_text("h3", "Play"),
        group(&[
            show(Icon::NEW, "New game", Sheet::NewGame),
            show(Icon::DAILY, "Daily", Sheet::Daily),
            show(Icon::PRACTICE, "Practice", Sheet::Practice),
            show(Icon::OWN, "Your puzzle", Sheet::OwnPuzzle),
            show(Icon::GAMES, "Games", Sheet::Games),
            show(Icon::STATISTICS, "Statistics", Sheet::Statistics),
        ]),
        Node::with_text("h3", "This game"),
        group(&[
            play(Icon::CHECK, "Check", Input::Check),
            play(Icon::REWIND, "Rewind mistake", Input::Rewind),
            play(Icon::CLEAR_NOTES, "Clear notes", Input::ClearNotes),
            play(Icon::RESTART, "Restart", Input::Restart),
            play(Icon::REVEAL, "Reveal cell", Input::Reveal),
            play(Icon::SOLUTION, "Solution", Input::ShowSolution),
            show(Icon::EXPLAIN, "Explain it all", Sheet::Explain),
            show(Icon::SHARE, "Share", Sheet::Share),
            act(Icon::EXPORT, "Export save", Action::Export),
            act(Icon::PRINT, "Print", Action::Print),
        ]),
        Node::with_text("h3", "Nonet"),
        group(&[
            show(Icon::SETTINGS, "Settings", Sheet::Settings),
            show(Icon::HELP, "How to play", Sheet::Help),
        ]),
    ]
}
