//! Finds the cells of a grid's row among the punctuation and the words of a line.
//!
//! One mechanism serves drawings, spreadsheets and the literals of any language. [`scan`] takes off a label and a
//! remark, and [`brackets`] cuts what is left at its brackets. [`split`] then splits each part in the first way that
//! fits: into [`fields`] at one separator, into [`words`] at any punctuation, or by the [`positions`] of its digits.
//! The commonest lines are [`plain`], and skip all that. What stands around the cells is kept as their [`label`]s.

mod brackets;
mod fields;
mod label;
mod label_words;
mod model;
mod plain;
mod positions;
mod scan;
mod split;
mod words;

pub(super) use label::{add_labels, add_labels_of_fields, label_cells};
pub(super) use model::{Row, Spacing};
pub(super) use scan::{Scanned, scan};
pub(super) use split::whole;
