//! JSON and XML, read a piece at a time.

mod extent;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "json")]
mod json_puzzles;
#[cfg(feature = "json")]
mod json_value;
#[cfg(feature = "xml")]
mod opensudoku;
#[cfg(feature = "xml")]
mod xml;

use std::io::Read;

use super::source::{LINE_LIMIT, Source};
use super::{Found, Step};
use crate::{Cause, Layout, ReadError};
use extent::{Extent, Scanner};

const DEPTH_LIMIT: usize = 32;
#[cfg(any(feature = "json", feature = "xml"))]
const DOCUMENT_LIMIT: u64 = 256 << 20;

#[derive(Debug)]
pub(super) enum Document {
    #[cfg(feature = "json")]
    Json(json::Json),
    #[cfg(feature = "xml")]
    Xml(xml::Xml),
    /// One that needs the feature of this name.
    #[cfg(not(all(feature = "json", feature = "xml")))]
    Unsupported(&'static str),
}

impl Document {
    fn json() -> Self {
        #[cfg(feature = "json")]
        return Self::Json(json::Json::default());
        #[cfg(not(feature = "json"))]
        Self::Unsupported("json")
    }

    fn xml() -> Self {
        #[cfg(feature = "xml")]
        return Self::Xml(xml::Xml::default());
        #[cfg(not(feature = "xml"))]
        Self::Unsupported("xml")
    }

    #[cfg_attr(not(any(feature = "json", feature = "xml")), expect(unused_variables))]
    pub fn step<R: Read>(&mut self, source: &mut Source<R>, found: &mut Found) -> Result<Step, ReadError> {
        match self {
            #[cfg(feature = "json")]
            Self::Json(json) => json.step(source, found),
            #[cfg(feature = "xml")]
            Self::Xml(xml) => xml.step(source, found),
            #[cfg(not(all(feature = "json", feature = "xml")))]
            Self::Unsupported(feature) => Err(ReadError::fatal(None, Cause::FeatureOff(feature))),
        }
    }
}

/// Looks at the start of an input, to tell a document from a text.
#[derive(Debug, Default)]
pub(super) struct Opening {
    scanner: Scanner,
}

impl Opening {
    /// `None` until enough is at hand. Then the document, or `None` for a text.
    pub fn recognise<R: Read>(
        &mut self,
        source: &Source<R>,
        layout: Option<Layout>,
    ) -> Result<Option<Option<Document>>, ReadError> {
        /// How far into something that starts with a tag the root element is looked for.
        const PROLOGUE: usize = 4096;
        let head = &source.rest()[filling_length(source.rest())..];
        let is_all = source.has_ended() || source.rest().len() > LINE_LIMIT;
        let has = |bytes: &[u8], text: &str| memchr::memmem::find(bytes, text.as_bytes()).is_some();
        if ["PK\x03\x04", "%PDF-"].iter().any(|magic| head.starts_with(magic.as_bytes())) {
            return Err(ReadError::fatal(None, Cause::Binary));
        }
        Ok(Some(match (layout, head.first()) {
            (Some(Layout::Json), _) => Some(Document::json()),
            (Some(Layout::OpenSudoku), _) => Some(Document::xml()),
            (None, None | Some(b'`' | b'/')) if !is_all && !head.contains(&b'\n') => return Ok(None),
            (None, Some(b'<')) => {
                let prologue = &head[..head.len().min(PROLOGUE)];
                let is_xml = head.starts_with(b"<?xml")
                    || has(prologue, "<opensudoku")
                    || has(prologue, "DOCTYPE opensudoku");
                if !is_xml && !is_all && head.len() < PROLOGUE {
                    return Ok(None);
                }
                is_xml.then(Document::xml)
            }
            (None, Some(b'[' | b'{')) => {
                let skipped = source.rest().len() - head.len();
                let place = |offset| source.cursor().after(&source.rest()[..skipped + offset]).place();
                let (value, is_whole) = match self.scanner.scan(head, 0) {
                    Extent::TooDeep(offset) => {
                        return Err(ReadError::fatal(place(offset), Cause::Limit(crate::Limit::Depth)));
                    }
                    Extent::Open if !is_all => return Ok(None),
                    Extent::Open => (head, false),
                    Extent::Closed(length) => (&head[..length], true),
                };
                let has_keys = has(value, "\":") || has(value, "\" :");
                (has_keys || is_json_list(value, is_whole, source.has_ended())).then(Document::json)
            }
            _ => None,
        }))
    }
}

/// The length of the white space, comments and Markdown fences that `bytes` start with. People wrap JSON in them.
fn filling_length(bytes: &[u8]) -> usize {
    let mut rest = bytes.trim_ascii_start();
    while (rest.starts_with(b"//") || rest.starts_with(b"```"))
        && let Some(end) = memchr::memchr2(b'\n', b'\r', rest)
    {
        rest = rest[end..].trim_ascii_start();
    }
    bytes.len() - rest.len()
}

/// Whether a list without keys is for the JSON reader. The text reader takes single rows, and the lists of other
/// languages.
#[cfg(feature = "json")]
fn is_json_list(value: &[u8], is_whole: bool, has_ended: bool) -> bool {
    if !is_whole {
        let is_of_json = |byte: &u8| !matches!(byte, b'\'' | b'(' | b'N');
        return !has_ended && value.starts_with(b"[") && value.iter().take(1000).all(is_of_json);
    }
    let is_more_than_a_row =
        super::cells::count_cells(&String::from_utf8_lossy(value)) > 36 || value[1..].contains(&b'[');
    is_more_than_a_row && serde_json::from_slice::<&serde_json::value::RawValue>(value).is_ok()
}

#[cfg(not(feature = "json"))]
fn is_json_list(_: &[u8], _: bool, _: bool) -> bool {
    false
}
