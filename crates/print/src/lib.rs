#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod booklet;
mod entry;
mod error;
mod font;
mod label;
mod layout;
mod length;
mod page;
mod paper;
mod pdf;
mod svg;
mod typeset;

pub use booklet::Booklet;
pub use entry::Entry;
pub use error::{ParseLayoutError, PrintError};
pub use layout::{Layout, PerPage};
pub use length::Length;
/// The crate nonet-board, whose types this one takes and gives.
pub use nonet_board as board;
pub use paper::Paper;
