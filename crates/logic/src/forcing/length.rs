//! What the length of a chain adds to its score.

use crate::Score;

/// The greatest complexity that adds `tenths`: two more than 4, 6, 8, 12, 16, 24, 32 and so on.
const fn most_for(tenths: u8) -> u32 {
    // Far beyond any real chain, and short of overflow.
    const LAST: u8 = 56;
    if tenths > LAST {
        return u32::MAX;
    }
    let first = if tenths.is_multiple_of(2) { 4 } else { 6 };
    (first << (tenths / 2)) + 2
}

/// The score of a chain of `complexity` nodes whose kind starts at `base`.
pub(crate) fn score(base: Score, complexity: u32) -> Score {
    let mut tenths = 0;
    while most_for(tenths) < complexity {
        tenths += 1;
    }
    base.plus(tenths)
}

/// The greatest complexity with which a kind that starts at `base` stays within `ceiling`, or 0.
pub(crate) fn most_within(base: Score, ceiling: Score) -> u32 {
    ceiling.tenths().checked_sub(base.tenths()).map_or(0, most_for)
}

/// The greatest complexity that scores the same as `complexity`.
pub(super) fn round_up(complexity: u32) -> u32 {
    most_within(Score::ZERO, score(Score::ZERO, complexity))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bands_are_those_of_the_scale() {
        let ends = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130];
        for (tenths, end) in (0..).zip(ends) {
            assert_eq!(score(Score::ZERO, end).tenths(), tenths);
            assert_eq!(score(Score::ZERO, end + 1).tenths(), tenths + 1);
            assert_eq!(round_up(end - 1), end);
        }
    }
}
