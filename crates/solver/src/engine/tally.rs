use std::ops::{BitAnd, BitOr, BitXor};

/// Counts up to three, in every bit at once.
#[derive(Clone, Copy)]
pub(super) struct Tally<V> {
    pub one_or_more: V,
    pub two_or_more: V,
    pub three_or_more: V,
}

impl<V: Copy + BitAnd<Output = V> + BitOr<Output = V> + BitXor<Output = V>> Tally<V> {
    #[inline(always)]
    pub fn of_three(a: V, b: V, c: V) -> Self {
        Self { one_or_more: a | b | c, two_or_more: a & b | (a | b) & c, three_or_more: a & b & c }
    }

    /// Counts `N` values, at least three. Going by threes takes a third fewer operations than one by one.
    #[inline(always)]
    pub fn of<const N: usize>(values: [V; N]) -> Self {
        let mut tally = Self::of_three(values[0], values[1], values[2]);
        let (threes, rest) = values[3..].as_chunks();
        for &[a, b, c] in threes {
            tally = tally.plus(Self::of_three(a, b, c));
        }
        for &value in rest {
            tally.three_or_more = tally.three_or_more | tally.two_or_more & value;
            tally.two_or_more = tally.two_or_more | tally.one_or_more & value;
            tally.one_or_more = tally.one_or_more | value;
        }
        tally
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let three = self.one_or_more & other.two_or_more | self.two_or_more & other.one_or_more;
        Self {
            one_or_more: self.one_or_more | other.one_or_more,
            two_or_more: self.two_or_more | other.two_or_more | self.one_or_more & other.one_or_more,
            three_or_more: self.three_or_more | other.three_or_more | three,
        }
    }

    #[inline(always)]
    pub fn exactly_one(self) -> V {
        self.one_or_more ^ self.two_or_more
    }

    #[inline(always)]
    pub fn exactly_two(self) -> V {
        self.two_or_more ^ self.three_or_more
    }
}
