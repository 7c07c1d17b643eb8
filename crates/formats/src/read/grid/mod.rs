//! Puzzles drawn as nine rows: [`row`] reads one line, [`block`] finds which rows belong together, and [`square`]
//! turns nine of them into a record.

mod block;
mod columns;
mod row;
mod square;

pub(super) use block::{Block, Gap};
pub(super) use columns::Columns;
pub(super) use row::{Drawn, Row};
pub(super) use square::cells_of;
