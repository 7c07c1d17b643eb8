//! One cell as a file spells it.

use nonet_board::{Digit, DigitSet};

use super::coordinate::Coordinate;
use super::line::Line;
use crate::{Cause, Place, ReadError};

/// The sign of a blank that is an empty field or a space.
pub(super) const EMPTY: char = ' ';
/// The sign of a blank that is a program's missing value: `null`, `NaN`, `-1` and the like.
pub(super) const NULL: char = '∅';

/// Every sign for a blank. Of two that a puzzle uses as often, the later is the likelier.
const BLANKS: [char; 8] = ['?', 'x', '*', '-', '_', EMPTY, NULL, '.'];

/// Whether `character` alone can be a cell.
pub(super) fn is_cell(character: char) -> bool {
    matches!(character, '0'..='9' | '.' | '_' | '*' | '-' | 'x' | 'X' | '?')
}

pub(super) fn count_cells(text: &str) -> usize {
    text.bytes().filter(|&byte| is_cell(byte.into())).count()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Given(Digit),
    Entry(Digit),
    Marks(DigitSet),
    /// With the sign that stands for it. `X` counts as `x`.
    Blank(char),
    Bad,
}

/// What stands in the place of one cell.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub content: Content,
    pub place: Place,
    /// The text, if it is more than a digit or a blank. Only a pencil-mark grid may have such cells.
    spelling: Option<Box<str>>,
    /// The numbers and letters around it. The first cell of a row has the row's too.
    pub labels: Vec<Coordinate>,
}

impl Token {
    pub fn of(content: Content, place: Place) -> Self {
        Self { content, place, spelling: None, labels: Vec::new() }
    }

    pub fn new(text: &str, place: Place) -> Self {
        let content = match *as_integer(text).as_bytes() {
            [] => Content::Blank(EMPTY),
            [b'X'] => Content::Blank('x'),
            [byte] if is_cell(byte.into()) => {
                Digit::from_char(byte.into()).map_or(Content::Blank(byte.into()), Content::Given)
            }
            [b'-', b'1'] => Content::Blank(NULL),
            [b'u' | b'+', byte @ b'1'..=b'9'] => {
                Digit::from_char(byte.into()).map_or(Content::Bad, Content::Entry)
            }
            _ if is_null(text) => Content::Blank(NULL),
            _ => {
                let spelling = Some(text.chars().take(20).collect());
                return Self { content: candidates(text), place, spelling, labels: Vec::new() };
            }
        };
        Self::of(content, place)
    }

    pub fn is_empty(&self) -> bool {
        self.content == Content::Blank(EMPTY)
    }

    pub fn is_bad(&self) -> bool {
        self.content == Content::Bad
    }

    /// Whether it is one digit or a blank, as the cells of any grid may be.
    pub fn is_simple(&self) -> bool {
        self.spelling.is_none() && !self.is_bad()
    }

    pub fn given(&self) -> Option<Digit> {
        if let Content::Given(digit) = self.content { Some(digit) } else { None }
    }

    /// The sign of a blank. `0` counts as `.`, because files mix the two.
    pub fn blank(&self) -> Option<char> {
        match self.content {
            Content::Blank('0') => Some('.'),
            Content::Blank(sign) => Some(sign),
            _ => None,
        }
    }

    /// The number in a token that may be a label, such as `0`, `12` or `r3`.
    pub fn number(&self) -> Option<u32> {
        match (&self.spelling, self.content) {
            (Some(text), _) => text.trim_matches(|sign: char| !sign.is_ascii_digit()).parse().ok(),
            (None, Content::Blank('0')) => Some(0),
            (None, _) => self.given().map(|digit| digit.get().into()),
        }
    }

    /// The text of a token that is not [simple](Self::is_simple).
    pub fn spelling(&self) -> &str {
        self.spelling.as_deref().unwrap_or_default()
    }

    /// The error for a token that does not belong in its grid.
    pub fn error(&self) -> ReadError {
        let text = match self.content {
            Content::Blank(EMPTY | NULL) => {
                let cause = "a cell is missing: it has no value, where the other blanks have a sign";
                return ReadError::new(self.place, Cause::Malformed(cause.to_owned()));
            }
            Content::Blank('.' | '0') => {
                let cause = "this blank has another sign than the puzzle's other blanks";
                return ReadError::new(self.place, Cause::Malformed(cause.to_owned()));
            }
            Content::Blank(sign) => sign.to_string(),
            _ => self.spelling().to_owned(),
        };
        ReadError::new(self.place, text.parse().map_or(Cause::BadCell(text), Cause::BadCharacter))
    }
}

/// A token for each character of `part`.
pub(super) fn of_characters<'a>(line: &'a Line<'_>, part: &'a str) -> impl Iterator<Item = Token> + 'a {
    part.split_inclusive(|_| true).map(|text| Token::new(text.trim_matches(' '), line.place(text)))
}

/// The sign that most blanks among `tokens` have. `None` if there is no blank.
pub(super) fn usual_blank<'a>(tokens: impl Iterator<Item = &'a Token>) -> Option<char> {
    let mut uses = BLANKS.map(|sign| (sign, 0_usize));
    for blank in tokens.filter_map(Token::blank) {
        uses.iter_mut().for_each(|(sign, count)| *count += usize::from(*sign == blank));
    }
    uses.into_iter().filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count).map(|(sign, _)| sign)
}

/// Whether the numbers of `tokens` go up one by one, as the labels of rows and columns do.
pub(super) fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let mut numbers = tokens.map(|token| token.number().map(u64::from));
    numbers.next().flatten().is_some_and(|first| numbers.zip(first + 1..).all(|(it, next)| it == Some(next)))
}

/// Whether `word` is how some language spells a missing value.
pub(super) fn is_null(word: &str) -> bool {
    const WORDS: [&str; 11] =
        ["null", "none", "nil", "nan", "na", "n/a", "<na>", "np.nan", "nothing", "missing", "undefined"];
    WORDS.iter().any(|null| null.eq_ignore_ascii_case(word))
}

/// A digit or -1 that a program has written as `5.`, `5,00`, `5.000e+00`, `05` or `5L`, else `text` as it is.
fn as_integer(text: &str) -> &str {
    const TYPE_SUFFIXES: [&str; 6] = ["", "L", "f", "u8", "i32", "u32"];
    let length = match text.as_bytes() {
        [b'0', b'0'..=b'9'] => return &text[1..],
        [b'-', b'1', _, ..] => 2,
        [b'0'..=b'9', _, ..] => 1,
        _ => return text,
    };
    let (integer, mut rest) = text.split_at(length);
    if rest.starts_with('.') || rest.starts_with(",0") {
        rest = rest[1..].trim_start_matches('0');
    }
    // `1.0000000` could also be nine cells.
    let is_row = text.len() == 9 && rest.is_empty() && length == 1;
    if let Some(exponent) = rest.strip_prefix(['e', 'E']).and_then(|rest| rest.strip_prefix("+0")) {
        rest = exponent.trim_start_matches('0');
    }
    if TYPE_SUFFIXES.contains(&rest) && !is_row { integer } else { text }
}

/// A group of digits, with the signs and single letters that forums mark cells with.
fn candidates(text: &str) -> Content {
    let digits: DigitSet = text.chars().filter_map(Digit::from_char).collect();
    let is_positional =
        text.len() == 9 && text.bytes().zip(b'1'..).all(|(byte, own)| byte == own || b".0".contains(&byte));
    let is_group = text.bytes().filter(u8::is_ascii_digit).count() == digits.len()
        && text.chars().filter(|sign| sign.is_alphabetic()).count() <= 2
        && !text.contains(['.', ' ']);
    match digits.single() {
        _ if digits.is_empty() || !is_group && !is_positional => Content::Bad,
        Some(digit) if !text.ends_with('?') => Content::Given(digit),
        _ => Content::Marks(digits),
    }
}
