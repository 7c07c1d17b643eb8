//! Every kind of diagram, as a snapshot.

use insta::assert_snapshot;
use nonet_board::{Candidate, Candidates, Cell, Digit, Grid, House};
use nonet_render::{Charset, Diagram, Mark};

fn givens() -> Grid {
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// The givens, and a digit in the first blank cell.
fn progress() -> Grid {
    let mut grid = givens();
    let blank = grid.blanks().first().unwrap();
    grid.set(blank, Candidates::from_grid(&grid).at(blank).first());
    grid
}

/// A diagram with one of every mark.
fn marked() -> Diagram {
    let blanks: Vec<Cell> = progress().blanks().iter().collect();
    let marks = [
        Mark::Primary,
        Mark::Secondary,
        Mark::Tertiary,
        Mark::Quaternary,
        Mark::Elimination,
        Mark::Placement,
    ];
    let start = Diagram::new(&givens())
        .entries(&progress())
        .labels(true)
        .mark_cells(House::ROWS[0].cells(), Mark::Region);
    marks.into_iter().enumerate().fold(start, |diagram, (index, mark)| {
        diagram.mark_candidates([Candidate::new(blanks[7 * index], Digit::ALL[index])], mark)
    })
}

fn without_escape_codes(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |plain, piece| plain + piece.split_once('m').unwrap().1)
}

#[test]
fn compact_boards() {
    assert_snapshot!("ascii", Diagram::new(&givens()));
    assert_snapshot!("unicode", Diagram::new(&givens()).charset(Charset::Unicode));
    assert_snapshot!("entries_and_labels", Diagram::new(&givens()).entries(&progress()).labels(true));
    assert_snapshot!("marked", marked());
}

#[test]
fn boards_with_notes() {
    let notes = Candidates::from_grid(&progress());
    assert_snapshot!("ascii_notes", Diagram::new(&givens()).entries(&progress()).notes(&notes));
    assert_snapshot!("unicode_notes_marked", marked().notes(&notes).charset(Charset::Unicode));
}

#[test]
fn colour_adds_escape_codes_and_moves_nothing() {
    let compact = marked().entries(&Grid::EMPTY);
    for diagram in [compact, marked().notes(&Candidates::from_grid(&progress()))] {
        let (plain, coloured) = (diagram.to_string(), diagram.colour(true).to_string());
        assert!(plain.is_ascii() && !plain.contains('\x1b'));
        assert!(coloured.contains("\x1b[1;7;32m=6\x1b[0m"));
        assert_eq!(without_escape_codes(&coloured), plain);
    }
}

#[test]
fn the_later_mark_wins_in_either_order() {
    let target = [Candidate::new(cell("r1c1"), Digit::D4)];
    for [first, second] in [[Mark::Primary, Mark::Elimination], [Mark::Elimination, Mark::Primary]] {
        let empty = || Diagram::new(&Grid::EMPTY).notes(&Candidates::EMPTY);
        let candidates = empty().mark_candidates(target, first).mark_candidates(target, second).to_string();
        assert!(candidates.contains("|-4") && !candidates.contains('*'));
        let cells = empty().mark_cells(cell("r1c1"), first).mark_cells(cell("r1c1"), second).to_string();
        assert!(cells.contains("|      -'") && !cells.contains('*'));
    }
}

#[test]
fn the_first_grid_of_each_fixture() {
    for name in ["easy", "master", "solved"] {
        let fixture = std::fs::read_to_string(format!("../../fixtures/{name}.txt")).unwrap();
        let grid: Grid = fixture.lines().next().unwrap().parse().unwrap();
        let (compact, notes) = (Diagram::new(&grid), Candidates::from_grid(&grid));
        let noted = compact.clone().notes(&notes).charset(Charset::Unicode);
        assert_snapshot!(format!("fixture_{name}"), format!("{compact}\n{noted}"));
    }
}
