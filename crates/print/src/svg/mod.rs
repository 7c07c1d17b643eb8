//! A page as an SVG file, in the bundled font.

mod web_font;

use std::fmt;

use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;

use crate::font::{Subset, Typeface, Weight};
use crate::page::{Anchor, Page, Style, Text, finely_rounded, rounded};
use crate::path::{BLACK, Corners, Paint, Path, Pen, Segment};

/// `size` is in points. A square page may be shown so many `pixels` wide instead.
pub(crate) fn write(page: &Page, size: [f32; 2], pixels: Option<u32>, title: &str) -> String {
    fmt::from_fn(|f| write_document(f, page, size, pixels, title)).to_string()
}

fn write_document(
    f: &mut fmt::Formatter<'_>,
    page: &Page,
    size: [f32; 2],
    pixels: Option<u32>,
    title: &str,
) -> fmt::Result {
    let [width, height] = size.map(rounded);
    let [shown_width, shown_height] =
        [width, height].map(|side| pixels.map_or_else(|| format!("{side}pt"), |pixels| pixels.to_string()));
    writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(f, "<title>{}</title>", escaped(title))?;
    write_fonts(f, &page.texts)?;
    writeln!(f, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;

    writeln!(f, r#"<g fill="none">"#)?;
    page.paths.iter().try_for_each(|path| write_path(f, path))?;
    writeln!(f, "</g>")?;

    writeln!(f, r#"<g font-family="'DejaVu Sans', Verdana, sans-serif">"#)?;
    // The two weights of a solution alternate, and share a group all the same.
    let alike = |a: &Text, b: &Text| a.style == Style { weight: a.style.weight, ..b.style };
    page.texts.chunk_by(alike).try_for_each(|run| write_run(f, run))?;
    writeln!(f, "</g>\n</svg>")
}

fn write_fonts(f: &mut fmt::Formatter<'_>, texts: &[Text]) -> fmt::Result {
    let mut subsets = Weight::ALL.map(|weight| Subset::new(&Typeface::bundled()[weight]));
    for text in texts {
        let subset = &mut subsets[text.style.weight as usize];
        for glyph in subset.font.glyphs(&text.content) {
            subset.add(glyph);
        }
    }
    writeln!(f, "<style>")?;
    // Kerning is written out, as the PDF has it.
    writeln!(f, "text{{font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision}}")?;
    for (subset, weight) in
        subsets.iter().zip(["normal", "bold"]).filter(|(subset, _)| !subset.glyphs.is_empty())
    {
        let font = web_font::complete(subset);
        let data = Base64Display::new(&font, &STANDARD);
        writeln!(
            f,
            "@font-face{{font-family:'DejaVu Sans';font-weight:{weight};src:url(data:font/ttf;base64,{data})}}"
        )?;
    }
    writeln!(f, "</style>")
}

fn write_path(f: &mut fmt::Formatter<'_>, path: &Path) -> fmt::Result {
    f.write_str("<path")?;
    match &path.paint {
        Paint::Fill(grey) => write!(f, r#" fill="{}""#, colour(*grey))?,
        Paint::Stroke(pen) => write_pen(f, pen)?,
    }
    f.write_str(r#" d=""#)?;
    let mut last = [0.0, 0.0];
    for segment in &path.segments {
        let start = last;
        if let Segment::Move(end) | Segment::Line(end) | Segment::Curve([.., end]) = segment {
            last = *end;
        }
        // Programs find a board by its frame, so lines across and down keep the first release's commands.
        match segment.map(|point| point.map(rounded)) {
            Segment::Move([x, y]) => write!(f, "M{x} {y}")?,
            Segment::Line([_, y]) if y == rounded(start[1]) => write!(f, "h{}", rounded(last[0] - start[0]))?,
            Segment::Line([x, _]) if x == rounded(start[0]) => write!(f, "v{}", rounded(last[1] - start[1]))?,
            Segment::Line([x, y]) => write!(f, "L{x} {y}")?,
            Segment::Curve([[x1, y1], [x2, y2], [x, y]]) => write!(f, "C{x1} {y1} {x2} {y2} {x} {y}")?,
            Segment::Close => f.write_str("z")?,
        }
    }
    writeln!(f, r#""/>"#)
}

fn write_pen(f: &mut fmt::Formatter<'_>, pen: &Pen) -> fmt::Result {
    write!(f, r#" stroke="{}" stroke-width="{}""#, colour(pen.grey), rounded(pen.width))?;
    if pen.corners == Corners::Round {
        f.write_str(r#" stroke-linejoin="round""#)?;
    }
    if pen.has_round_ends() {
        f.write_str(r#" stroke-linecap="round""#)?;
    }
    if !pen.dashes.is_empty() {
        let dashes = spaced(pen.dashes.iter().copied().map(finely_rounded));
        write!(f, r#" stroke-dasharray="{dashes}" stroke-dashoffset="{}""#, rounded(pen.phase))?;
    }
    Ok(())
}

fn spaced(numbers: impl Iterator<Item = f32>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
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
    let font = &Typeface::bundled()[text.style.weight];
    let shifts = || font.glyphs(&text.content).map(|glyph| rounded(glyph.shift * text.style.size));
    if shifts().any(|shift| shift != 0.0) {
        write!(f, r#" dx="{}""#, spaced(shifts()))?;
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
