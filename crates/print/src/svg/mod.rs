//! A page as an SVG file.

mod web_font;

use std::fmt;

use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;

use crate::Layout;
use crate::font::{Subset, Weight};
use crate::page::{Anchor, BLACK, Page, Shape, Stroke, Style, Text, rounded};

pub(crate) fn write(page: &Page, layout: &Layout) -> String {
    fmt::from_fn(|f| write_document(f, page, layout)).to_string()
}

fn write_document(f: &mut fmt::Formatter<'_>, page: &Page, layout: &Layout) -> fmt::Result {
    let [width, height] = layout.paper.size().map(rounded);
    writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(f, "<title>{}</title>", escaped(layout.chosen_title()))?;
    write_fonts(f, &page.texts)?;
    writeln!(f, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;

    writeln!(f, r#"<g fill="none">"#)?;
    page.strokes.iter().try_for_each(|stroke| write_stroke(f, stroke))?;
    writeln!(f, "</g>")?;

    writeln!(f, r#"<g font-family="'DejaVu Sans', Verdana, sans-serif">"#)?;
    // The two weights of a solution alternate, and share a group all the same.
    let alike = |a: &Text, b: &Text| a.style == Style { weight: a.style.weight, ..b.style };
    page.texts.chunk_by(alike).try_for_each(|run| write_run(f, run))?;
    writeln!(f, "</g>\n</svg>")
}

fn write_fonts(f: &mut fmt::Formatter<'_>, texts: &[Text]) -> fmt::Result {
    let mut subsets = Weight::ALL.map(Subset::new);
    for text in texts {
        for character in text.content.chars() {
            subsets[text.style.weight as usize].add(character);
        }
    }
    writeln!(f, "<style>")?;
    // Kerning is written out, as the PDF has it.
    writeln!(f, "text{{font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision}}")?;
    for subset in subsets.iter().filter(|subset| !subset.glyphs.is_empty()) {
        let weight = if subset.weight == Weight::Bold { "bold" } else { "normal" };
        let font = web_font::complete(subset);
        let data = Base64Display::new(&font, &STANDARD);
        writeln!(
            f,
            "@font-face{{font-family:'DejaVu Sans';font-weight:{weight};src:url(data:font/ttf;base64,{data})}}"
        )?;
    }
    writeln!(f, "</style>")
}

fn write_stroke(f: &mut fmt::Formatter<'_>, stroke: &Stroke) -> fmt::Result {
    write!(f, r#"<path stroke="{}" stroke-width="{}" d=""#, colour(stroke.grey), rounded(stroke.width))?;
    for &shape in &stroke.shapes {
        match shape {
            Shape::Across { x, y, length } => {
                write!(f, "M{} {}h{}", rounded(x), rounded(y), rounded(length))?
            }
            Shape::Down { x, y, length } => write!(f, "M{} {}v{}", rounded(x), rounded(y), rounded(length))?,
            Shape::Square { x, y, side } => {
                write!(f, "M{} {}h{2}v{2}h-{2}z", rounded(x), rounded(y), rounded(side))?
            }
        }
    }
    writeln!(f, r#""/>"#)
}

/// Texts whose styles differ in weight at most.
fn write_run(f: &mut fmt::Formatter<'_>, run: &[Text]) -> fmt::Result {
    let style = run[0].style;
    write!(f, r#"<g font-size="{}""#, rounded(style.size))?;
    match style.anchor {
        Anchor::Start => {}
        Anchor::Middle => f.write_str(r#" text-anchor="middle""#)?,
        Anchor::End => f.write_str(r#" text-anchor="end""#)?,
    }
    if style.grey != BLACK {
        write!(f, r#" fill="{}""#, colour(style.grey))?;
    }
    writeln!(f, ">")?;
    run.iter().try_for_each(|text| write_text(f, text))?;
    writeln!(f, "</g>")
}

fn write_text(f: &mut fmt::Formatter<'_>, text: &Text) -> fmt::Result {
    write!(f, r#"<text x="{}" y="{}""#, rounded(text.x), rounded(text.baseline))?;
    if text.style.weight == Weight::Bold {
        f.write_str(r#" font-weight="bold""#)?;
    }
    let shifts =
        || text.style.weight.font().kerned(&text.content).map(|(shift, _)| rounded(shift * text.style.size));
    if shifts().any(|shift| shift != 0.0) {
        write!(f, r#" dx="{}""#, shifts().map(|shift| shift.to_string()).collect::<Vec<_>>().join(" "))?;
    }
    writeln!(f, ">{}</text>", escaped(&text.content))
}

fn colour(grey: f32) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", (255.0 * grey) as u8)
}

fn escaped(text: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => write!(f, "{character}"),
        })
    })
}
