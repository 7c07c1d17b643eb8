//! The game ID of Simon Tatham's Solo.

use nonet_board::Grid;

pub(super) fn id(grid: &Grid, out: &mut Vec<u8>) {
    out.extend_from_slice(b"3x3:");
    let mut after_digit = false;
    for run in grid.values().chunk_by(|&left, &right| left == 0 && right == 0) {
        match *run {
            [digit @ 1..=9] if after_digit => out.extend([b'_', b'0' + digit]),
            [digit @ 1..=9] => out.push(b'0' + digit),
            _ => out.extend(run.chunks(26).map(|blanks| b'a' + blanks.len() as u8 - 1)),
        }
        after_digit = run[0] != 0;
    }
    out.push(b'\n');
}
