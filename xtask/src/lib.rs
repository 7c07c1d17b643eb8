//! Empty: the chores are the program beside this file, and work only in a checkout.
//!
//! `cargo package --workspace` also builds the members that are never published, and needs something of each to build.
