//! Clue symmetries, transforms and the canonical form.

use std::collections::HashSet;

use nonet_board::{Cell, CellSet, Digit, Grid, House, Symmetry, Transform};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SOLVED: [&str; 3] = [
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    // 648 transforms leave this one as it is.
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
];

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// The 1,296 orders of nine lines that keep them in threes.
fn line_orders() -> Vec<[usize; 9]> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let pick = |number: usize, place: usize| threes[number / 6usize.pow(place as u32) % 6];
    let order =
        |number| std::array::from_fn(|line| pick(number, 3)[line / 3] * 3 + pick(number, line / 3)[line % 3]);
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 ways of moving the cells, naming the digits in the order in which they are met.
fn least_by_brute_force(grid: &Grid) -> Grid {
    let orders = line_orders();
    let mut least = [10; 81];
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for rows in &orders {
            'columns: for columns in &orders {
                let (mut names, mut named, mut is_less) = ([0; 10], 0, false);
                for index in 0..81 {
                    let value = grid.values()[rows[index / 9] * row_step + columns[index % 9] * column_step];
                    let name = &mut names[usize::from(value)];
                    if value != 0 && *name == 0 {
                        named += 1;
                        *name = named;
                    }
                    if !is_less && *name > least[index] {
                        continue 'columns;
                    }
                    is_less |= *name < least[index];
                    least[index] = *name;
                }
            }
        }
    }
    Grid::from_values(least).unwrap()
}

/// Part of a solved grid, or all of it, with up to three cells overwritten.
fn grids_of_every_density() -> impl Strategy<Value = Grid> {
    let faults = prop::collection::vec((0..81usize, 1..=9u8), 0..4);
    let ranks = prop::collection::vec(0..100u8, 81);
    (0..SOLVED.len(), ranks, 0..120u8, prop::option::of(faults)).prop_map(|(source, ranks, share, faults)| {
        let kept = Cell::ALL.into_iter().filter(|cell| ranks[cell.index()] < share).collect();
        let mut part = grid(SOLVED[source]).restricted_to(kept);
        for (index, value) in faults.unwrap_or_default() {
            part.set(Cell::ALL[index], Digit::new(value));
        }
        part
    })
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() }
}

#[test]
fn each_symmetry_cuts_the_board_into_groups() {
    let described = Symmetry::ALL.iter().map(|symmetry| {
        assert_eq!(symmetry.name().parse(), Ok(*symmetry));
        assert_eq!(symmetry.groups().map(CellSet::len).sum::<usize>(), 81);
        assert!(symmetry.groups().all(|group| symmetry.holds_for(group)));
        format!("{symmetry} {}: {}", symmetry.groups().count(), symmetry.group_of(Cell::ALL[1]))
    });
    let expected = [
        "none 81: r1c2",
        "rotate180 41: r1c2 r9c8",
        "rotate90 21: r1c2 r2c9 r8c1 r9c8",
        "mirror 45: r1c2 r1c8",
        "flip 45: r1c2 r9c2",
        "diagonal 45: r1c2 r2c1",
        "antidiagonal 45: r1c2 r8c9",
        "dihedral 15: r1c2 r1c8 r2c1 r2c9 r8c1 r8c9 r9c2 r9c8",
    ];
    assert_eq!(described.collect::<Vec<_>>(), expected);
    assert!(!Symmetry::Flip.holds_for(House::ROWS[0].cells()));
    assert!("spiral".parse::<Symmetry>().is_err());
}

#[test]
fn transforms_keep_their_numbers() {
    let solved = grid(SOLVED[0]);
    assert_eq!(Transform::from_number(0).apply(&solved), solved);
    assert_eq!(Transform::from_number(Transform::COUNT + 5), Transform::from_number(5));
    assert_eq!(
        Transform::from_number(987_654_321_012).apply(&solved).to_string(),
        "327594618649817523581632794476253981298176345153948267865721439732489156914365872"
    );
    let spread: HashSet<_> =
        (0..5000).map(|step| Transform::from_number(step * (Transform::COUNT / 5000))).collect();
    assert_eq!(spread.len(), 5000);
}

#[test]
fn regular_grids_get_their_least_form() {
    let drawn = |digit: fn(usize, usize) -> usize| {
        Grid::from_fn(|cell| Digit::new(digit(cell.row().position(), cell.column().position()) as u8))
    };
    assert_eq!(Grid::EMPTY.canonical(), Grid::EMPTY);
    assert_eq!(drawn(|_, _| 7).canonical(), drawn(|_, _| 1));
    let regular = [
        drawn(|row, column| if row == column { row + 1 } else { 0 }),
        drawn(|row, column| if row == 0 { column + 1 } else { 0 }),
        drawn(|row, column| (row + column) % 9 + 1),
        drawn(|row, column| row / 3 * 3 + column / 3 + 1),
    ];
    for grid in regular.into_iter().chain(SOLVED.map(grid)) {
        assert_eq!(grid.canonical(), least_by_brute_force(&grid), "{grid}");
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn the_canonical_form_is_the_least(grid in grids_of_every_density()) {
        prop_assert_eq!(grid.canonical(), least_by_brute_force(&grid));
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn equivalent_grids_share_a_canonical_form(grid in grids_of_every_density(), number: u64) {
        let transform = Transform::from_number(number);
        let image = transform.apply(&grid);
        prop_assert_eq!(image.conflicts().count(), grid.conflicts().count());
        prop_assert_eq!(transform.inverse().apply(&image), grid);
        prop_assert_eq!(image.canonical(), grid.canonical());
        prop_assert!(grid.canonical() <= image);
    }
}
