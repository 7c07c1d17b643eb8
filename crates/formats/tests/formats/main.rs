//! Reading and writing, through the public API.

#[cfg(all(feature = "json", feature = "xml"))]
mod documents;
mod grids;
mod labelled;
mod layouts;
mod limits;
mod lines;
#[cfg(all(feature = "csv", feature = "json"))]
mod listed_cells;
#[cfg(all(feature = "csv", feature = "json", feature = "xml"))]
mod literals;
mod markup;
#[cfg(all(feature = "csv", feature = "json", feature = "xml"))]
mod properties;
mod puzzles;
#[cfg(all(feature = "csv", feature = "json", feature = "xml"))]
mod samples;
mod saved;
mod sheets;
#[cfg(feature = "csv")]
mod tables;
#[cfg(feature = "workbook")]
mod workbooks;
mod written;
