#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod compact;
mod diagram;
mod frame;
mod mark;
mod noted;
mod paint;

pub use diagram::Diagram;
pub use frame::Charset;
pub use mark::Mark;
/// The crate nonet-board, whose types this one takes and gives.
pub use nonet_board as board;
