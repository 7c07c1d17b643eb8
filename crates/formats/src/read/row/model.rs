//! The cells of one line of a grid.

use crate::Place;
use crate::read::token::{self, Content, EMPTY, Token};

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Spacing {
    /// One word, with a character a cell.
    Unbroken,
    /// Words, each of which is a cell, a box or a row.
    Words,
    /// One separator, so that an empty field is a blank.
    Fields,
    /// The positions of its digits, of which it has this many. It could as well be a short row.
    Positions(usize),
}

#[derive(Clone, Debug)]
pub(in crate::read) struct Row {
    /// Its cells, with any labels and empty fields around them. Grids side by side share a row.
    pub tokens: Vec<Token>,
    pub spacing: Spacing,
    pub start: Place,
    pub end: Place,
    pub has_bars: bool,
    /// Whether a spreadsheet may have saved it. Those leave out the empty rows and columns after the last cell.
    pub is_of_sheet: bool,
    /// Whether a header has picked its cells from among other fields.
    pub is_selected: bool,
    /// Where among its nine cells each column lies, if a header names them out of order and has not picked them.
    pub column_order: Option<[u8; 9]>,
    /// Whether words stand before the cells, so that the line could be a title or a sentence.
    pub follows_words: bool,
    /// Whether it is the first, and whether the last, in a list of rows in brackets.
    pub opens_list: bool,
    pub closes_list: bool,
    /// Among words of nine characters, the place and length of one that has another length.
    pub odd_word: Option<(Place, usize)>,
}

impl Row {
    pub fn new(tokens: Vec<Token>, spacing: Spacing, start: Place, end: Place) -> Self {
        Self {
            tokens,
            spacing,
            start,
            end,
            has_bars: false,
            is_of_sheet: false,
            is_selected: false,
            column_order: None,
            follows_words: false,
            opens_list: false,
            closes_list: false,
            odd_word: None,
        }
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    /// Whether it has more cells than eight grids side by side.
    pub fn is_wide(&self) -> bool {
        self.width() > 72
    }

    /// Whether it may be meant as a whole puzzle. With only a few cells among its empty fields, it is a row of a sheet.
    pub fn could_be_puzzle(&self) -> bool {
        self.is_wide() && self.shown().filter(|token| !token.is_bad()).count() > 12
    }

    /// How many tokens could be cells.
    pub fn cell_count(&self) -> usize {
        self.tokens.iter().filter(|token| !token.is_bad()).count()
    }

    /// The tokens that are not empty fields.
    pub fn shown(&self) -> impl Iterator<Item = &Token> + Clone {
        self.tokens.iter().filter(|token| !token.is_empty())
    }

    pub fn has_digit(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token.content, Content::Given(_) | Content::Marks(_)))
    }

    /// Whether `other` has the same digits in the same columns, and there are some.
    pub fn has_same_digits(&self, other: &Self) -> bool {
        self.has_digit() && self.tokens.iter().map(Token::given).eq(other.tokens.iter().map(Token::given))
    }

    /// Whether it is words and then digits without a blank, such as `seed: 482913756`.
    pub fn could_be_sentence(&self) -> bool {
        self.follows_words && self.tokens.iter().all(|token| token.is_simple() && token.blank().is_none())
    }

    /// Its sign, if the row is all blanks and could as well be a rule or an empty row of a sheet.
    pub fn filler(&self) -> Option<char> {
        let sign = self.tokens.first()?.blank().filter(|&sign| matches!(sign, EMPTY | '-' | '_' | '*'))?;
        self.tokens.iter().all(|token| token.blank() == Some(sign)).then_some(sign)
    }

    /// Whether the row could be the numbers of the columns, of one grid or of several side by side.
    pub fn is_numbering(&self) -> bool {
        let numbers = || self.shown().filter(|token| token.number().is_some() || !token.is_bad());
        let count = numbers().count();
        let Some(first @ (0 | 1)) = numbers().next().and_then(Token::number).filter(|_| count >= 9) else {
            return false;
        };
        let start_anew =
            || numbers().zip(0..).all(|(token, index)| token.number() == Some(first + index % 9));
        count.is_multiple_of(9) && start_anew() || count >= 18 && token::counts_up(numbers())
    }
}
