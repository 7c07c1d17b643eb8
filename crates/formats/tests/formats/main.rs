//! Reading and writing, through the public API.

#[cfg(all(feature = "json", feature = "xml"))]
mod documents;
mod grids;
mod limits;
mod lines;
#[cfg(all(feature = "csv", feature = "json", feature = "xml"))]
mod properties;
mod puzzles;
#[cfg(all(feature = "csv", feature = "json", feature = "xml"))]
mod samples;
mod saved;
#[cfg(feature = "csv")]
mod tables;
mod written;
