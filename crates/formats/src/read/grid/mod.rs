//! Assembles rows into grids.
//!
//! A [`block`] gathers rows until a line of another kind comes. [`divide`] then groups them by the gaps between
//! them, and [`nine_rows`] finds the columns of each group. Where empty rows or columns may be part of a grid or
//! room around one, both ask [`placement`]. [`numbering`] knows labels that are out of order or have gaps.
//! Rows that make no group of nine go to [`leftover`].

mod block;
mod column_names;
mod divide;
mod entry;
mod leftover;
mod nine_rows;
mod numbering;
mod placement;
mod ragged;

pub(super) use block::{Assembled, Block, Next};
pub(super) use column_names::ColumnNames;
pub(super) use entry::Gap;
pub(super) use nine_rows::cells_of_one_grid;
