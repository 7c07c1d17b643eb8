//! The dialog, and which sheet goes in it.

mod bring;
mod help;
mod menu;
mod records;
mod settings;
mod start;

use nonet_game::{Input, Session, Store};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlDialogElement;

use super::dom::Node;
use super::icons::Icon;
use super::widgets::{bare_button, button, icon_button};
use crate::action::{Action, Sheet};
use crate::input;

#[derive(Debug)]
pub struct Dialog {
    pub node: Node,
    remark: Node,
    sheet: Option<Sheet>,
}

impl Dialog {
    pub fn new() -> Self {
        let node = Node::new("dialog").attr("aria-labelledby", "sheet-title");
        input::watch_dialog(node.cast());
        Self { node, remark: Node::new("p.remark").attr("role", "alert"), sheet: None }
    }

    pub fn sheet(&self) -> Option<Sheet> {
        self.sheet
    }

    pub fn open(&mut self, sheet: Sheet, session: &mut Session<impl Store>) {
        let (title, content) = match sheet {
            Sheet::Menu => ("Menu", menu::menu()),
            Sheet::NewGame => ("New game", start::new_game()),
            Sheet::Daily => ("Today's puzzles", start::daily()),
            Sheet::Practice => ("Practice", start::practice()),
            Sheet::OwnPuzzle => ("Your puzzle", bring::own_puzzle()),
            Sheet::Share => {
                ("Share this puzzle", bring::share(session.view(crate::browser::now()), session.game()))
            }
            Sheet::Games => ("Unfinished games", records::games(&session.unfinished(), session.store())),
            Sheet::Statistics => ("Statistics", records::statistics(&session.statistics())),
            Sheet::Settings => ("Settings", settings::settings(session.settings())),
            Sheet::Help => ("How to play", help::help()),
            Sheet::Discard(id) => {
                let (no, yes) = (("Keep it", Action::Show(Sheet::Games)), ("Delete", Action::Discard(id)));
                ("Delete this game?", question("It can't be brought back.", no, yes))
            }
            Sheet::Explain => {
                let (no, yes) = (("No", Action::CloseSheet), ("Yes", Action::Play(Input::Explain)));
                (
                    "Explain every step?",
                    question("Your board is kept, but the game won't count as won unaided.", no, yes),
                )
            }
            Sheet::Question(text) => {
                let (no, yes) = (("No", Action::CloseSheet), ("Yes", Action::PlayOnBoard(Input::Confirm)));
                ("Are you sure?", question(text, no, yes))
            }
        };
        let heading = Node::with_text("h2", title).attr("id", "sheet-title").attr("tabindex", "-1");
        let close = icon_button(Icon::CLOSE, "Close", Action::CloseSheet);
        self.remark.clear();
        self.node.clear();
        self.node.append(&Node::new("div.sheet-head").child(&heading).child(&close));
        self.node.append(&Node::new("div.sheet-body").children(&content).child(&self.remark));

        self.sheet = Some(sheet);
        if !self.element().open() {
            self.element().show_modal().unwrap_throw();
        }
        self.element().set_scroll_top(0);
        heading.focus();
    }

    pub fn close(&mut self) {
        self.sheet = None;
        self.element().close();
    }

    pub fn remark(&self, text: &str, is_problem: bool) {
        self.remark.set_classes(&[("remark", true), ("problem", is_problem)]);
        self.remark.set_text(text);
        self.remark.element().scroll_into_view_with_bool(false);
    }

    fn element(&self) -> &HtmlDialogElement {
        self.node.cast()
    }
}

fn question(text: &str, no: (&str, Action), yes: (&str, Action)) -> Vec<Node> {
    vec![
        Node::with_text("p", text),
        buttons(&[button("button", no.0, no.1), button("button.primary", yes.0, yes.1)]),
    ]
}

fn buttons(buttons: &[Node]) -> Node {
    Node::new("div.buttons").children(buttons)
}

/// A line of a list: a wide button with a picture, a title and a smaller line below.
fn entry(picture: Option<Node>, title: &str, details: &str, action: Action) -> Node {
    let words = Node::with_text("span", title).child(&Node::with_text("small", details));
    Node::new("li").child(&bare_button("entry", action).children(picture.as_slice()).child(&words))
}

fn entries(entries: impl Iterator<Item = Node>) -> Node {
    entries.fold(Node::new("ul.entries"), |list, entry| list.child(&entry))
}
