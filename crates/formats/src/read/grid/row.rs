//! One line of a drawn grid.

use nonet_board::Digit;

use crate::Place;
use crate::read::cells::{self, Content, EMPTY, Token, count_cells, is_cell};
use crate::read::typed::Line;
use crate::read::{labels, line};

/// A row keeps this many tokens at most, and only counts the rest.
const MOST_TOKENS: usize = 64;
/// What rules and rows of blanks are made of.
const SIGNS: &str = " \t-=+|*.:'_~^,;\"/\\![]{}()";
const WRAPPING: [char; 10] = [' ', '"', '\'', '`', '[', ']', '{', '}', '(', ')'];

#[derive(Debug)]
pub(crate) enum Drawn {
    Row(Row),
    /// A frame, or the line between two bands.
    Rule,
    Prose,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub tokens: Vec<Token>,
    /// How many tokens the line has, kept or not.
    pub width: usize,
    pub start: Place,
    pub end: Place,
    pub has_bars: bool,
    /// If its blanks are spaces, how many cells show. It could as well be a short row.
    pub shown: Option<usize>,
}

impl Drawn {
    /// What `line` is. Inside an unfinished grid, any line of nine fields with a digit is a row.
    pub fn of(line: &Line<'_>, is_inside: bool) -> Self {
        let text = line.text();
        if text.chars().all(|sign| SIGNS.contains(sign)) {
            let row = Row::new(line, text);
            let is_dots = text.contains('.') && !text.contains(['-', '=', '_', '~', '*', '+']);
            let is_row = is_dots && row.width > 3 || row.width >= 9 && row.filler().is_some();
            return if is_row { Self::Row(row) } else { Self::Rule };
        }
        let row = match first_word(text) {
            Some(word) => beside_word(line, word).or_else(|| with_word_for_cell(line, is_inside)),
            None => without_words(line),
        };
        row.map_or(Self::Prose, Self::Row)
    }
}

/// The row after `Row 1` or `board =`, or before a remark.
fn beside_word(line: &Line<'_>, word: &str) -> Option<Row> {
    let (before, after) = line.around(word);
    let labelled = word.eq_ignore_ascii_case("row").then_some(after);
    let listed = after.find(['[', '{']).map(|bracket| &after[bracket..]);
    let remarked = before.trim_end_matches([' ', '#', '/', '<', '-', '%', '"']);
    let mut rows = [labelled, listed, Some(remarked)].into_iter().flatten().map(|text| Row::new(line, text));
    rows.find(|row| row.cell_count() >= 9 && row.filler().is_none())
}

/// A row that will be refused for a word in it, which says more than that a row is missing.
fn with_word_for_cell(line: &Line<'_>, is_inside: bool) -> Option<Row> {
    let row = Row::new(line, line.text());
    let shown = row.tokens.iter().filter(|token| !token.is_empty()).count();
    let has_one_slip =
        row.width == 9 && row.cell_count() == 8 && shown > 2 && !labels::names_a_sum(line.text());
    (row.width >= 9 && row.has_digit() && (is_inside || has_one_slip)).then_some(row)
}

/// The row of a line that is more cells than letters, unless it is a date.
fn without_words(line: &Line<'_>) -> Option<Row> {
    let text = line.text();
    let row = Row::new(line, text);
    let letters = text.chars().filter(|&sign| sign.is_alphabetic() && !is_cell(sign)).count();
    let has_digit = text.contains(|sign: char| sign.is_ascii_digit());
    let is_mostly_cells = count_cells(text) > letters && (has_digit || letters == 0);
    let is_whole = row.cell_count() >= 9 && row.width - row.cell_count() <= 2;
    (is_whole || is_mostly_cells)
        .then_some(row)
        .filter(|_| !is_date(text.trim_matches([' ', ',', ';', '\t', '"'])))
}

/// The first run of letters that is more than a label, a blank or the cells of a 16×16 grid.
fn first_word(text: &str) -> Option<&str> {
    let is_hexadecimal = |run: &str| run.chars().all(|sign| matches!(sign, 'A'..='G'));
    let is_word = |run: &&str| {
        run.len() >= 3 && !run.chars().all(is_cell) && !cells::is_nothing(run) && !is_hexadecimal(run)
    };
    text.split(|sign: char| !sign.is_alphabetic()).find(is_word)
}

/// Whether `text` starts like `2024-01-31` or `31.01.2024`.
fn is_date(text: &str) -> bool {
    let date = text.split([' ', 'T']).next().unwrap_or_default();
    let lengths = |sign| {
        date.split(sign).map(|part: &str| part.parse::<u16>().map_or(0, |_| part.len())).collect::<Vec<_>>()
    };
    ['-', '.', '/'].into_iter().any(|sign| matches!(lengths(sign)[..], [4, 2, 2] | [2, 2, 4]))
}

impl Row {
    pub fn new(line: &Line<'_>, text: &str) -> Self {
        let has_bars = text.contains('|');
        let tokens = fields(line, text).unwrap_or_else(|| groups(line, text));
        let mut row = Self {
            has_bars,
            ..Self::of(tokens, line.place(text.trim_start()), line.place_after(text.trim_end()))
        };
        let is_all_digits = row.tokens.iter().all(|token| token.blank().is_none());
        if is_all_digits
            && (row.width != 9 || row.cell_count() < 9)
            && let Some(tokens) = by_position(line, text)
        {
            row.shown =
                Some(tokens.iter().filter(|token| !token.is_empty()).count()).filter(|&shown| shown < 9);
            (row.tokens, row.width) = (tokens, 9);
        }
        row
    }

    pub fn of(mut tokens: Vec<Token>, start: Place, end: Place) -> Self {
        let width = tokens.len();
        tokens.truncate(MOST_TOKENS);
        tokens.shrink_to_fit();
        Self { tokens, width, start, end, has_bars: false, shown: None }
    }

    /// The row that `line` is if it has nine cells of nine characters, each its own digit or a blank.
    pub fn of_sukaku(line: &Line<'_>) -> Option<Self> {
        let text = line.text().trim();
        let groups = || text.split([' ', '\t', '|']).filter(|group| !group.is_empty());
        let is_shaped = groups().all(|group| group.len() % 9 == 0 && group.chars().all(is_cell));
        if !is_shaped || count_cells(text) != 81 {
            return None;
        }
        let tokens: Vec<Vec<Token>> =
            groups().map(|group| line::sukaku(line, group).ok()).collect::<Option<_>>()?;
        Some(Self { has_bars: true, ..Self::of(tokens.concat(), line.place(text), line.place_after(text)) })
    }

    pub fn cell_count(&self) -> usize {
        self.tokens.iter().filter(|token| token.content != Content::Bad).count()
    }

    fn has_digit(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token.content, Content::Given(_)))
    }

    /// Its sign, if the row is all blanks and could as well be a rule or an empty line of a sheet.
    pub fn filler(&self) -> Option<char> {
        let sign = self.tokens.first()?.blank().filter(|&sign| matches!(sign, EMPTY | '-' | '_' | '*'))?;
        self.tokens.iter().all(|token| token.blank() == Some(sign)).then_some(sign)
    }

    /// Whether the row could be the numbers of the columns.
    pub fn is_numbering(&self) -> bool {
        let numbers =
            || self.tokens.iter().filter(|token| !token.is_empty() && token.content != Content::Bad);
        counts_up(numbers().map(|token| token.content))
    }
}

/// Whether these are 1 to 9, or 0 to 8.
pub(super) fn counts_up(contents: impl Iterator<Item = Content> + Clone) -> bool {
    let digits = Digit::ALL.map(Content::Given);
    contents.clone().eq(digits) || contents.eq([Content::Blank('.')].into_iter().chain(digits).take(9))
}

/// A token for each field, if a separator stands between all the cells.
fn fields(line: &Line<'_>, text: &str) -> Option<Vec<Token>> {
    let separators = ['|', '\t', ';', ','].map(|sign| (text.matches(sign).count(), sign));
    let (count, separator) = separators.into_iter().max_by_key(|&(count, _)| count)?;
    let has_empty_field = || {
        separator != '|'
            && separator != '\t'
            && text.contains([separator; 2].iter().collect::<String>().as_str())
    };
    if count < 8 && !(count >= 3 && has_empty_field()) {
        return None;
    }
    // A row of a list ends at its bracket.
    let text = match text.rfind(['[', '{', '(']).map(|bracket| &text[bracket + 1..]) {
        Some(inside) if separator == ',' && inside.contains([']', '}', ')']) => {
            inside.split([']', '}', ')']).next()?.trim_end().trim_end_matches(',')
        }
        _ => text,
    };
    let mut fields: Vec<&str> = text.split(separator).collect();
    if separator == '|' && count > 8 {
        // What is outside the frame, and between the two halves of a double bar, is no cell.
        let is_doubled = count > 10 && fields.iter().filter(|field| field.is_empty()).count() <= count - 8;
        fields.pop_if(|last| last.trim().is_empty());
        fields.drain(..usize::from(fields.first()?.trim().is_empty()));
        fields.retain(|field| !is_doubled || !field.is_empty());
    }
    fields.retain(|field| field.trim() != "|");
    let filled: Vec<&str> =
        fields.iter().map(|field| unwrapped(field)).filter(|field| !field.is_empty()).collect();
    Some(match filled[..] {
        [whole_row] if count_cells(whole_row) >= 9 && !whole_row.as_bytes().is_sorted() => {
            groups(line, whole_row)
        }
        _ => {
            fields.iter().map(|field| Token::new(unwrapped(field), line.place(field.trim_start()))).collect()
        }
    })
}

/// A field without its quotes, or the stars that make it bold.
fn unwrapped(field: &str) -> &str {
    let field =
        field.trim_matches(|sign| WRAPPING.contains(&sign) || sign == '\t' || sign == '|' || sign == '=');
    field.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(field)
}

/// A token for each word or, in a row that is written closely, for each character.
fn groups(line: &Line<'_>, text: &str) -> Vec<Token> {
    let words = text.split([' ', '\t', '|', ',', ';', ':', '!']).map(|word| word.trim_matches(WRAPPING));
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if let Some(comment) = words.iter().skip(1).position(|&word| word == "#" || word == "//") {
        words.truncate(comment + 1);
    }
    let whole = |word: &str| Token::new(word, line.place(word));
    let sizes: Vec<usize> = words.iter().map(|word| word.chars().count()).collect();
    let is_label = |index: usize| match sizes[..] {
        [1 | 2, 9] | [1 | 2, 3, 3, 3] => index == 0,
        [1 | 2, 9, 1 | 2] | [1 | 2, 3, 3, 3, 1 | 2] => index == 0 || index == sizes.len() - 1,
        _ => false,
    };
    // Nine characters in uneven groups have lost a cell in one place and gained one in another.
    let is_uneven = sizes.iter().sum::<usize>() == 9 && !matches!(sizes[..], [9] | [3, 3, 3]);
    if words.len() > 5 || is_uneven {
        return words.into_iter().map(whole).collect();
    }
    let tokens = |(index, word)| {
        if is_label(index) { vec![whole(word)] } else { cells::of_characters(line, word).collect() }
    };
    words.into_iter().enumerate().flat_map(tokens).collect()
}

/// The cells of a row with spaces for blanks: nine characters, or three boxes between bars.
fn by_position(line: &Line<'_>, text: &str) -> Option<Vec<Token>> {
    if !text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|')) {
        return None;
    }
    let bars: Vec<usize> = text.match_indices('|').map(|(offset, _)| offset).collect();
    let (left, right) = match bars[..] {
        [] if text.len() >= 9 && text.trim_end().len() <= 9 && text.trim().len() > 4 || text.len() == 9 => {
            return Some(cells::of_characters(line, &text[..9]).collect());
        }
        [left, right] | [_, left, right, _] => (left, right),
        _ => return None,
    };
    let box_width = right - left - 1;
    let (pitch, margin) = match box_width {
        3 | 6 | 9 => (box_width / 3, 0),
        5 => (2, 0),
        7 => (2, 1),
        11 => (4, 0),
        _ => return None,
    };
    let mut tokens = vec![Token::of(Content::Blank(EMPTY), line.place(text)); 9];
    for (offset, digit) in text.match_indices(|sign: char| sign.is_ascii_digit()) {
        let from_first_box = (offset + box_width).checked_sub(left)?;
        let column = (from_first_box % (box_width + 1)).checked_sub(margin)? / pitch;
        let token = tokens
            .get_mut(from_first_box / (box_width + 1) * 3 + column)
            .filter(|token| column < 3 && token.is_empty())?;
        *token = Token::new(digit, line.place(digit));
    }
    Some(tokens)
}
