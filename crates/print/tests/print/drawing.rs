//! The boards and texts of an SVG page, measured with the font that the page embeds.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use nonet_board::{Cell, Digit, Grid};
use nonet_print::Booklet;
use roxmltree::{Document, Node};
use ttf_parser::Face;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn centre(self) -> [f32; 2] {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn holds(self, other: Self) -> bool {
        let overhangs = [
            self.left - other.left,
            self.top - other.top,
            other.right - self.right,
            other.bottom - self.bottom,
        ];
        overhangs.iter().all(|&overhang| overhang < 0.1)
    }
}

#[derive(Debug)]
pub struct Text {
    pub content: String,
    pub size: f32,
    pub is_bold: bool,
    pub is_grey: bool,
    /// From the baseline to the top of the tallest glyph.
    pub area: Area,
}

#[derive(Debug)]
pub struct Drawing {
    pub paper: Area,
    pub boards: Vec<Area>,
    pub texts: Vec<Text>,
    /// The width of each line, and whether it is dashed.
    pub lines: Vec<(f32, bool)>,
}

pub fn pages(booklet: &Booklet) -> Vec<Drawing> {
    booklet.svg_pages().map(|svg| Drawing::read(&svg)).collect()
}

impl Drawing {
    pub fn read(svg: &str) -> Self {
        let document = Document::parse(svg).unwrap();
        let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
        let fonts = ["normal", "bold"].map(|weight| {
            let (_, rest) = svg.split_once(&format!("font-weight:{weight};src:url(data:font/ttf;base64,"))?;
            Some(STANDARD.decode(rest.split_once(')')?.0).unwrap())
        });
        let faces = fonts.each_ref().map(|font| font.as_ref().map(|font| Face::parse(font, 0).unwrap()));
        let sheet = named("rect").next().unwrap();
        Self {
            paper: Area {
                left: 0.0,
                top: 0.0,
                right: number(sheet, "width"),
                bottom: number(sheet, "height"),
            },
            boards: named("path").filter_map(frame).collect(),
            lines: named("path")
                .filter(|path| path.has_attribute("stroke"))
                .map(|path| (number(path, "stroke-width"), path.has_attribute("stroke-dasharray")))
                .collect(),
            texts: named("text").map(|text| read_text(text, &faces)).collect(),
        }
    }

    /// The texts outside the boards.
    pub fn labels(&self) -> impl Iterator<Item = &Text> {
        self.texts.iter().filter(|text| !self.boards.iter().any(|board| board.holds(text.area)))
    }

    pub fn words(&self) -> Vec<&str> {
        self.labels().map(|text| text.content.as_str()).collect()
    }

    /// Each text of a board, with its cell.
    pub fn digits(&self, board: Area) -> impl Iterator<Item = (Cell, Digit, &Text)> {
        self.texts.iter().filter(move |text| board.holds(text.area)).map(move |text| {
            let [x, y] = text.area.centre();
            let [row, column] =
                [y - board.top, x - board.left].map(|along| (9.0 * along / board.width()) as usize);
            (Cell::from_row_column(row, column).unwrap(), text.content.parse().unwrap(), text)
        })
    }

    pub fn grid(&self, board: Area, wanted: impl Fn(&Text) -> bool) -> Grid {
        let mut grid = Grid::EMPTY;
        self.digits(board)
            .filter(|(_, _, text)| wanted(text))
            .for_each(|(cell, digit, _)| grid.set(cell, digit));
        grid
    }
}

fn inherited<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.ancestors().find_map(|node| node.attribute(name))
}

fn number(node: Node<'_, '_>, name: &str) -> f32 {
    inherited(node, name).unwrap().parse().unwrap()
}

/// The square that ends a path of solid black lines with sharp corners, unless it is a small sample.
fn frame(path: Node<'_, '_>) -> Option<Area> {
    let is_border = path.attribute("stroke") == Some("#000000") && path.attributes().len() == 3;
    let figure = path.attribute("d").filter(|_| is_border)?.strip_suffix('z')?.rsplit('M').next()?;
    let numbers: Vec<f32> = figure.split([' ', 'h', 'v']).map(|number| number.parse().unwrap()).collect();
    let [left, top, width, height, _] = numbers[..] else { panic!("{figure} is no square") };
    Some(Area { left, top, right: left + width, bottom: top + height }).filter(|area| area.width() > 30.0)
}

fn read_text(node: Node<'_, '_>, faces: &[Option<Face<'_>>; 2]) -> Text {
    let (content, size) = (node.text().unwrap(), number(node, "font-size"));
    let is_bold = node.has_attribute("font-weight");
    let face = faces[usize::from(is_bold)].as_ref().unwrap();
    let scale = size / f32::from(face.units_per_em());
    let glyphs = || content.chars().map(|character| face.glyph_index(character).unwrap());

    let kerning: f32 =
        node.attribute("dx").unwrap_or("0").split(' ').map(|dx| dx.parse::<f32>().unwrap()).sum();
    let width = kerning
        + glyphs().map(|glyph| scale * f32::from(face.glyph_hor_advance(glyph).unwrap())).sum::<f32>();
    let height =
        glyphs().filter_map(|glyph| face.glyph_bounding_box(glyph)).map(|ink| ink.y_max).max().unwrap();
    let left = number(node, "x")
        - match inherited(node, "text-anchor") {
            None => 0.0,
            Some("middle") => width / 2.0,
            Some(_) => width,
        };
    let bottom = number(node, "y");
    let area = Area { left, top: bottom - scale * f32::from(height), right: left + width, bottom };
    Text { content: content.to_owned(), size, is_bold, is_grey: inherited(node, "fill").is_some(), area }
}
