//! DejaVu Sans: its metrics, and subsets of it to embed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn font(self) -> &'static Font {
        static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
            [
                Font::new("DejaVuSans", dejavu::sans::regular()),
                Font::new("DejaVuSans-Bold", dejavu::sans::bold()),
            ]
        });
        &FONTS[self as usize]
    }
}

/// One weight of the font. All measures are in ems.
pub(crate) struct Font {
    pub name: &'static str,
    pub face: Face<'static>,
    /// From the baseline to the top of a digit. Capitals are as tall.
    pub digit_height: f32,
    /// Looked up once, because nearly all of a booklet's characters are digits.
    ascii: [GlyphId; 128],
}

impl Font {
    fn new(name: &'static str, data: &'static [u8]) -> Self {
        let face = Face::parse(data, 0).expect("the bundled font is sound");
        let ascii = std::array::from_fn(|code| face.glyph_index(char::from(code as u8)).unwrap_or_default());
        // Round digits overshoot at both ends; the 1 is flat.
        let one = face.glyph_bounding_box(ascii[usize::from(b'1')]).expect("the bundled font has digits");
        let digit_height = f32::from(one.y_max) / f32::from(face.units_per_em());
        Self { name, face, digit_height, ascii }
    }

    pub fn has(&self, character: char) -> bool {
        self.glyph(character) != GlyphId::default()
    }

    pub fn ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    pub fn advance(&self, character: char) -> f32 {
        self.ems(self.face.glyph_hor_advance(self.glyph(character)).unwrap_or(0))
    }

    /// Each character, with how far kerning moves it from the one before.
    pub fn kerned(&self, text: &str) -> impl Iterator<Item = (f32, char)> {
        text.chars().scan(None, |previous, character| {
            let shift = previous.replace(character).and_then(|previous| self.kerning(previous, character));
            Some((shift.unwrap_or(0.0), character))
        })
    }

    pub fn width(&self, text: &str) -> f32 {
        self.kerned(text).map(|(shift, character)| shift + self.advance(character)).sum()
    }

    fn kerning(&self, left: char, right: char) -> Option<f32> {
        let pairs = self.face.tables().kern?.subtables.into_iter().next()?;
        Some(self.ems(pairs.glyphs_kerning(self.glyph(left), self.glyph(right))?))
    }

    fn glyph(&self, character: char) -> GlyphId {
        let known = self.ascii.get(character as usize).copied();
        known.or_else(|| self.face.glyph_index(character)).unwrap_or_default()
    }
}

/// The characters of one weight that a document uses.
pub(crate) struct Subset {
    pub weight: Weight,
    remapper: GlyphRemapper,
    /// Each character's glyph in the subset.
    pub glyphs: BTreeMap<char, u16>,
}

impl Subset {
    pub fn new(weight: Weight) -> Self {
        Self { weight, remapper: GlyphRemapper::new(), glyphs: BTreeMap::new() }
    }

    /// Takes `character` in, and gives its glyph in the subset.
    pub fn add(&mut self, character: char) -> u16 {
        *self
            .glyphs
            .entry(character)
            .or_insert_with(|| self.remapper.remap(self.weight.font().glyph(character).0))
    }

    /// A TrueType font with these glyphs and the copyright notice, but no character map.
    pub fn to_true_type(&self) -> Vec<u8> {
        let whole = self.weight.font().face.raw_face().data;
        subsetter::subset(whole, 0, &self.remapper).expect("the bundled font is sound")
    }
}
