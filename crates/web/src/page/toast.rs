//! Notices, shown one at a time until the player dismisses them.

use super::dom::Node;
use super::icons::Icon;
use super::widgets::{button, icon_button};
use crate::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    text: String,
    offers_reload: bool,
}

impl Notice {
    pub fn warning(text: String) -> Self {
        Self { text, offers_reload: false }
    }

    pub fn reload(text: &str) -> Self {
        Self { text: text.into(), offers_reload: true }
    }
}

#[derive(Debug)]
pub struct Toast {
    pub node: Node,
    /// The last is on show.
    notices: Vec<Notice>,
}

impl Toast {
    pub fn new() -> Self {
        Self { node: Node::new("div.notices").attr("role", "alert"), notices: Vec::new() }
    }

    pub fn push(&mut self, notice: Notice) {
        self.notices.retain(|known| *known != notice);
        self.notices.push(notice);
        self.draw();
    }

    pub fn dismiss(&mut self) {
        self.notices.pop();
        self.draw();
    }

    fn draw(&self) {
        self.node.clear();
        let Some(notice) = self.notices.last() else { return };
        let toast = Node::new("div.toast").child(&Node::with_text("p", &notice.text));
        if notice.offers_reload {
            toast.append(&button("button", "Reload", Action::Reload));
        }
        self.node.append(&toast.child(&icon_button(Icon::CLOSE, "Dismiss", Action::DismissNotice)));
    }
}
