//! `nonet convert --canonical` and `--shuffle`.

use std::collections::HashSet;

use crate::run::{PUZZLE, nonet};

#[test]
fn shuffled_copies_differ_and_share_a_canonical_form() {
    let copies = format!("{PUZZLE}\n").repeat(500);
    let shuffle =
        |seed, threads| nonet(&["convert", "--shuffle", "--seed", seed, "-j", threads], &copies).stdout;
    let shuffled = shuffle("7", "1");
    assert_eq!(shuffled.lines().collect::<HashSet<_>>().len(), 500);
    assert_eq!(shuffled, shuffle("7", "4"));
    assert_ne!(shuffled, shuffle("8", "1"));

    let canonical = nonet(&["convert", "--canonical", PUZZLE], "").stdout;
    assert!(canonical.trim_end() < PUZZLE);
    assert_eq!(nonet(&["convert", "--canonical"], shuffled).stdout, canonical.repeat(500));
}

#[test]
fn a_seed_needs_a_shuffle_and_a_shuffle_excludes_the_canonical_form() {
    assert_eq!(nonet(&["convert", "--seed", "7", PUZZLE], "").status, 2);
    assert_eq!(nonet(&["convert", "--shuffle", "--canonical", PUZZLE], "").status, 2);
}
