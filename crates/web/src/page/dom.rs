//! Makes and changes nodes. Text only ever becomes a text node, never markup.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement};

use crate::browser::document;

/// A handle on an element. The DOM refuses only malformed names, and every name here is a literal.
#[derive(Clone, Debug)]
pub struct Node(Element);

impl Node {
    /// An HTML element from a tag and its classes, such as `div.cell.given`.
    pub fn new(selector: &str) -> Self {
        Self::in_namespace("http://www.w3.org/1999/xhtml", selector)
    }

    /// Likewise, an SVG element.
    pub fn svg(selector: &str) -> Self {
        Self::in_namespace("http://www.w3.org/2000/svg", selector)
    }

    /// An HTML element that holds only `text`.
    pub fn with_text(selector: &str, text: &str) -> Self {
        let node = Self::new(selector);
        node.set_text(text);
        node
    }

    pub fn body() -> Self {
        Self(document().body().unwrap_throw().into())
    }

    fn in_namespace(namespace: &str, selector: &str) -> Self {
        let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
        let node = Self(document().create_element_ns(Some(namespace), tag).unwrap_throw());
        node.set("class", (!classes.is_empty()).then_some(&classes.replace('.', " ")));
        node
    }

    pub fn attr(self, name: &str, value: &str) -> Self {
        self.set(name, Some(value));
        self
    }

    pub fn child(self, child: &Self) -> Self {
        self.append(child);
        self
    }

    pub fn children(self, children: &[Self]) -> Self {
        children.iter().for_each(|child| self.append(child));
        self
    }

    pub fn append(&self, child: &Self) {
        self.0.append_child(&child.0).unwrap_throw();
    }

    pub fn append_text(&self, text: &str) {
        self.0.append_with_str_1(text).unwrap_throw();
    }

    pub fn clear(&self) {
        self.0.set_text_content(None);
    }

    pub fn set_text(&self, text: &str) {
        // Setting the same text again would make a screen reader repeat it.
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
    }

    /// Sets an attribute, or removes it with `None`.
    pub fn set(&self, name: &str, value: Option<&str>) {
        match value {
            Some(value) if self.0.get_attribute(name).as_deref() == Some(value) => {}
            Some(value) => self.0.set_attribute(name, value).unwrap_throw(),
            None => self.0.remove_attribute(name).unwrap_throw(),
        }
    }

    /// Sets an ARIA state to `true` or `false`.
    pub fn set_state(&self, name: &str, state: bool) {
        self.set(name, Some(if state { "true" } else { "false" }));
    }

    /// Gives the node those of `classes` that are paired with `true`, and no others.
    pub fn set_classes(&self, classes: &[(&str, bool)]) {
        let names: Vec<_> = classes.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect();
        self.set("class", Some(&names.join(" ")));
    }

    /// The Content Security Policy forbids `style` attributes, but not this way to them.
    pub fn set_style(&self, property: &str, value: &str) {
        self.cast::<HtmlElement>().style().set_property(property, value).unwrap_throw();
    }

    pub fn show(&self, shown: bool) {
        self.set("hidden", (!shown).then_some(""));
    }

    pub fn focus(&self) {
        // Focusing again would scroll a zoomed page back to the node.
        if document().active_element().as_ref() != Some(&self.0) {
            self.cast::<HtmlElement>().focus().unwrap_throw();
        }
    }

    pub fn focused() -> Option<Self> {
        document().active_element().map(Self)
    }

    pub fn is_laid_out(&self) -> bool {
        self.0.client_width() > 0
    }

    pub fn has_focus_within(&self) -> bool {
        self.0.contains(document().active_element().as_deref())
    }

    pub fn element(&self) -> &Element {
        &self.0
    }

    /// The element as the type that its tag gives it.
    pub fn cast<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self(element)
    }
}
