//! The variant engine through its public API.

mod against_oracle;
mod both_searches;
mod cases;
mod limits;
mod random;
