//! Small pieces that several parts of the page use.

use nonet_game::Level;

use super::dom::Node;
use super::icons::Icon;
use crate::action::Action;
use crate::input;

/// A button of these classes, with nothing in it yet.
pub fn bare_button(classes: &str, action: Action) -> Node {
    let button = Node::new(&format!("button.{classes}")).attr("type", "button");
    input::on_click(button.cast(), action);
    button
}

pub fn button(classes: &str, label: &str, action: Action) -> Node {
    bare_button(classes, action).child(&Node::with_text("span", label))
}

pub fn button_with_icon(classes: &str, icon: Icon, label: &str, action: Action) -> Node {
    bare_button(classes, action).child(&icon.node()).child(&Node::with_text("span", label))
}

/// A button that shows only its icon.
pub fn icon_button(icon: Icon, label: &str, action: Action) -> Node {
    bare_button("quiet", action).attr("aria-label", label).attr("title", label).child(&icon.node())
}

/// A picture that only repeats what is said elsewhere, `side` units square.
pub fn drawing(classes: &str, side: i32) -> Node {
    Node::svg(&format!("svg.{classes}"))
        .attr("viewBox", &format!("0 0 {side} {side}"))
        .attr("aria-hidden", "true")
}

pub fn path(class: &str, data: &str) -> Node {
    Node::svg("path").attr("class", class).attr("d", data)
}

pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn level_title(level: Option<Level>) -> String {
    capitalized(level.map_or("unrated", Level::name))
}
