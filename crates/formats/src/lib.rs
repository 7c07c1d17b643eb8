#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod answer;
mod error;
mod format;
#[cfg(feature = "json")]
mod json_members;
mod read;
mod record;
mod variant;
mod variant_error;
mod write;

pub use answer::{AnswerError, read_answer};
pub use error::{Cause, Limit, Place, ReadError, Warning};
pub use format::{Format, Layout, ParseFormatError};
/// The crate nonet-board, whose types this one takes and gives.
pub use nonet_board as board;
/// The crate nonet-rules, whose types this one takes and gives.
pub use nonet_rules as rules;
#[cfg(all(feature = "csv", feature = "json"))]
pub use read::AnswerReader;
pub use read::{Reader, read};
pub use record::Record;
pub use variant_error::VariantError;
pub use write::{Encoder, Value, WriteError, Writer};
