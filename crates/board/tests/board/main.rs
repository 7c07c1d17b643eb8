//! The board's types, through the public API.

mod symmetries;

use nonet_board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, ParseGridError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn grids() -> impl Strategy<Value = Grid> {
    let value = prop_oneof![2 => Just(0), 1 => 1..=9u8];
    prop::collection::vec(value, 81).prop_map(|values| Grid::from_values(values.try_into().unwrap()).unwrap())
}

fn share_a_house(a: Cell, b: Cell) -> bool {
    let (a, b) = (a.index(), b.index());
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

#[test]
fn peers_and_houses_follow_the_rules() {
    for cell in Cell::ALL {
        let peers: CellSet = Cell::ALL.into_iter().filter(|&other| share_a_house(cell, other)).collect();
        assert_eq!(cell.peers(), peers);
        assert_eq!(CellSet::of(cell).common_houses(), cell.houses().into());
    }
    assert_eq!(House::BOXES[5].cells().to_string(), "r4c7 r4c8 r4c9 r5c7 r5c8 r5c9 r6c7 r6c8 r6c9");
}

#[test]
fn names_read_back() {
    assert!(Cell::ALL.iter().all(|cell| cell.to_string().parse() == Ok(*cell)));
    assert!(Digit::ALL.iter().all(|digit| digit.to_string().parse() == Ok(*digit)));
    assert!(House::ALL.iter().all(|house| house.to_string().parse() == Ok(*house)));
    assert_eq!("r0c1".parse::<Cell>().unwrap_err().to_string(), "\"r0c1\" is not a cell from r1c1 to r9c9");
    assert_eq!((Digit::new(0), Digit::new(10), Cell::from_row_column(0, 9)), (None, None, None));
}

#[test]
fn sets_are_algebra() {
    let (low, odd) = (DigitSet::from_bits(0b111), DigitSet::from_bits(0b1_0101_0101));
    let results = [low & odd, low | odd, low - odd, low ^ odd, !odd].map(|set| set.to_string());
    assert_eq!(results, ["13", "123579", "2", "2579", "2468"]);
    assert_eq!((low & odd).pair(), Some([Digit::D1, Digit::D3]));
    assert_eq!((low.single(), low.pair(), (low - odd).single()), (None, None, Some(Digit::D2)));
}

#[test]
fn neighbours_and_pieces_join_by_edges_and_do_not_wrap() {
    let cells = |names: &str| names.split(' ').map(|name| name.parse::<Cell>().unwrap()).collect::<CellSet>();
    assert_eq!(cells("r1c8 r1c9 r9c1").neighbours(), cells("r1c7 r2c8 r2c9 r8c1 r9c2"));
    let pieces = [cells("r1c9"), cells("r2c1 r2c3 r3c1 r3c2 r3c3"), cells("r4c4")];
    assert_eq!((pieces[0] | pieces[1] | pieces[2]).pieces().collect::<Vec<_>>(), pieces);
    assert_eq!(CellSet::EMPTY.pieces().next(), None);
}

#[test]
fn parse_errors_name_the_position_and_the_cause() {
    let error = |text: String| text.parse::<Grid>().unwrap_err();
    assert!(matches!(error(".".repeat(80)), ParseGridError::TooShort { position: 81, cells: 80, .. }));
    assert!(matches!(error("0".repeat(82)), ParseGridError::TooLong { position: 82, .. }));
    assert!(matches!(
        error(format!("12é{}", ".".repeat(77))),
        ParseGridError::BadCharacter { position: 3, found: 'é', .. }
    ));
    assert_eq!(error(format!("1:{}", ".".repeat(79))).position(), 2);
}

#[test]
fn a_conflict_names_its_cells() {
    let grid: Grid = format!("7.......7{}", ".".repeat(72)).parse().unwrap();
    let conflicts: Vec<_> = grid.conflicts().map(|conflict| conflict.to_string()).collect();
    assert_eq!(conflicts, ["r1c1 and r1c9 both hold 7, in row 1"]);
}

#[cfg(feature = "serde")]
#[test]
fn serde_shapes() {
    let value = (Cell::ALL[33], House::BOXES[5], DigitSet::from_bits(0b101));
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(json, r#"["r4c7","box 6",[1,3]]"#);
    assert_eq!(serde_json::from_str::<(Cell, House, DigitSet)>(&json).unwrap(), value);
    assert!(serde_json::from_str::<Digit>("0").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn a_line_reads_back(grid in grids()) {
        prop_assert_eq!(grid.to_string().parse(), Ok(grid));
        prop_assert_eq!(format!("{grid}\r\n").replace('.', "0").parse(), Ok(grid));
    }

    #[test]
    fn candidates_agree_with_all_729_placements(grid in grids()) {
        let marks = Candidates::from_grid(&grid);
        for cell in Cell::ALL {
            for digit in Digit::ALL {
                let free = cell.peers().iter().all(|peer| grid.get(peer) != Some(digit));
                let expected = grid.get(cell).map_or(free, |held| held == digit);
                prop_assert_eq!(marks.at(cell).contains(digit), expected);
            }
        }
        prop_assert_eq!(marks.iter().collect::<Candidates>(), marks);
    }

    #[test]
    fn conflicts_are_the_equal_peers(grid in grids()) {
        let clashing = grid.digits().filter(|&(cell, digit)| cell.peers().iter().any(|p| grid.get(p) == Some(digit)));
        prop_assert_eq!(grid.conflicting_cells(), clashing.map(|(cell, _)| cell).collect::<CellSet>());
    }
}

#[test]
fn a_line_with_any_other_byte_in_any_cell_is_refused() {
    for (cell, byte) in (0..81).flat_map(|cell| (0..=u8::MAX).map(move |byte| (cell, byte))) {
        let mut line = [b'5'; 81];
        line[cell] = byte;
        assert_eq!(Grid::from_line(&line).is_some(), byte == b'.' || byte.is_ascii_digit(), "{cell} {byte}");
    }
}
