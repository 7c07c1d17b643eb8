//! Big digits, small digits, and what stands in for each symbol in ASCII.

use nonet_game::Digit;
use ratatui::buffer::Buffer;

/// Three rows of nine digits, each three columns and a gap.
const LIGHT: [&str; 3] = [
    "╶╮  ╶─╮ ╶─╮ ╷ ╷ ╭─╴ ╭─╴ ╶─╮ ╭─╮ ╭─╮",
    " │  ╭─╯  ─┤ ╰─┤ ╰─╮ ├─╮   │ ├─┤ ╰─┤",
    "╶┴╴ ╰─╴ ╶─╯   ╵ ╶─╯ ╰─╯   ╵ ╰─╯ ╶─╯",
];
const HEAVY: [&str; 3] = [
    "╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓",
    " ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫",
    "╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛",
];

pub fn big(digit: Digit, is_heavy: bool) -> [String; 3] {
    (if is_heavy { HEAVY } else { LIGHT }).map(|row| row.chars().skip(4 * digit.index()).take(3).collect())
}

pub fn superscript(number: usize) -> char {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(number).unwrap_or('⁺')
}

/// The rule through a point, given whether a rule runs across and down there and whether each is heavy.
/// `edge` is 0 at the left or top, 2 at the right or bottom, and 1 between.
pub fn rule(across: Option<bool>, down: Option<bool>, [edge_x, edge_y]: [usize; 2]) -> Option<char> {
    Some(match (across, down) {
        (None, None) => return None,
        (Some(true), None) => '━',
        (Some(false), None) => '─',
        (None, Some(true)) => '┃',
        (None, Some(false)) => '│',
        (Some(true), Some(true)) => [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']][edge_y][edge_x],
        (Some(true), Some(false)) => ['┯', '┿', '┷'][edge_y],
        (Some(false), Some(true)) => ['┠', '╂', '┨'][edge_x],
        (Some(false), Some(false)) => '┼',
    })
}

/// Everything is drawn in Unicode and then turned into ASCII here, so nothing can slip through.
pub fn to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let Some(symbol) = cell.symbol().chars().find(|symbol| !symbol.is_ascii()) else { continue };
        cell.set_char(match symbol {
            '━' => '=',
            '─' | '–' | '—' | '−' => '-',
            '┃' | '┠' | '╂' | '┨' => '|',
            '│' | '∷' => ':',
            '┯' | '┿' | '┷' => '=',
            '═'..='╝' => '#',
            '─'..='╿' => '+',
            '·' | '…' => '.',
            '×' => 'x',
            '•' => '*',
            '↓' => 'v',
            '↑' => '^',
            '→' | '▸' => '>',
            '‘' | '’' => '\'',
            _ => '?',
        });
    }
}
