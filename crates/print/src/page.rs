//! What a page holds once it is typeset: all that the PDF and SVG writers know.
//!
//! Measures are in points, from the top left corner.

use crate::font::Weight;

/// Greys run from this to 1 for white.
pub(crate) const BLACK: f32 = 0.0;
/// Thinner lines break up on a press.
pub(crate) const THINNEST_LINE: f32 = 0.4;

#[derive(Default)]
pub(crate) struct Page {
    pub strokes: Vec<Stroke>,
    pub texts: Vec<Text>,
}

/// Lines of one width and shade. Open ends are cut square at the point itself, and a square's corners are mitred.
pub(crate) struct Stroke {
    pub width: f32,
    pub grey: f32,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Across { x: f32, y: f32, length: f32 },
    Down { x: f32, y: f32, length: f32 },
    Square { x: f32, y: f32, side: f32 },
}

/// One line of text.
pub(crate) struct Text {
    pub x: f32,
    pub baseline: f32,
    pub style: Style,
    pub content: String,
}

impl Text {
    pub fn left(&self) -> f32 {
        let share = match self.style.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        self.x - share * self.style.width(&self.content)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Style {
    pub weight: Weight,
    pub size: f32,
    pub anchor: Anchor,
    pub grey: f32,
}

impl Style {
    pub fn new(weight: Weight, size: f32, anchor: Anchor) -> Self {
        Self { weight, size, anchor, grey: BLACK }
    }

    pub fn width(self, text: &str) -> f32 {
        self.size * self.weight.font().width(text)
    }

    /// The height of digits and capitals.
    pub fn height(self) -> f32 {
        self.size * self.weight.font().digit_height
    }
}

/// Which point of a text lies at its `x`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Page {
    pub fn write(&mut self, x: f32, baseline: f32, style: Style, content: impl Into<String>) {
        self.texts.push(Text { x, baseline, style, content: content.into() });
    }

    pub fn stroke(&mut self, width: f32, grey: f32, shapes: impl IntoIterator<Item = Shape>) {
        self.strokes.push(Stroke {
            width: width.max(THINNEST_LINE),
            grey,
            shapes: shapes.into_iter().collect(),
        });
    }
}

/// To a hundredth of a point, finer than any press, so that numbers are short.
pub(crate) fn rounded(measure: f32) -> f32 {
    (measure * 100.0).round() / 100.0
}
