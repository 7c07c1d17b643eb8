/// One of the digits 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Digit {
    /// 1
    D1 = 1,
    /// 2
    D2,
    /// 3
    D3,
    /// 4
    D4,
    /// 5
    D5,
    /// 6
    D6,
    /// 7
    D7,
    /// 8
    D8,
    /// 9
    D9,
}

impl Digit {
    /// Every digit, rising.
    pub const ALL: [Self; 9] =
        [Self::D1, Self::D2, Self::D3, Self::D4, Self::D5, Self::D6, Self::D7, Self::D8, Self::D9];

    /// The digit with this value, from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        Self::from_index((value as usize).wrapping_sub(1))
    }

    /// The digit at this place in [`Digit::ALL`], from 0 to 8.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 9 { Some(Self::at(index)) } else { None }
    }

    /// The digit that one of the characters `1` to `9` stands for.
    #[inline]
    pub const fn from_char(character: char) -> Option<Self> {
        Self::from_index((character as usize).wrapping_sub('1' as usize))
    }

    /// The value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self as u8
    }

    /// The place in [`Digit::ALL`], from 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize - 1
    }

    /// One of the characters `1` to `9`.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }

    /// A match, unlike a look-up in `ALL`, compiles to one addition.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        match index {
            0 => Self::D1,
            1 => Self::D2,
            2 => Self::D3,
            3 => Self::D4,
            4 => Self::D5,
            5 => Self::D6,
            6 => Self::D7,
            7 => Self::D8,
            _ => Self::D9,
        }
    }
}

impl From<Digit> for u8 {
    #[inline]
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}
