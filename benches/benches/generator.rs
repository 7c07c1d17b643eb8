//! Full grids, minimal puzzles, each level, and the canonical form.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use nonet_benches::puzzle_sets;
use nonet_generator::{Generator, Level, Symmetry, Target, solved_grid};

const SEED: u64 = 1;

fn full_grids(criterion: &mut Criterion) {
    let mut numbers = 1..;
    criterion.bench_function("generate/solved", |bencher| {
        assert!(solved_grid(SEED, 1).is_solved());
        bencher.iter(|| numbers.next().map(|number| solved_grid(SEED, number)));
    });
}

/// Times `count` puzzles as a run, and then one a call as a game asks for them.
fn puzzles(criterion: &mut Criterion, name: &str, target: Target, count: u64) {
    let generator = Generator::new(target, SEED).expect("the target is possible");
    let mut group = criterion.benchmark_group(format!("generate/{name}"));
    group.throughput(Throughput::Elements(count)).sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("run", |bencher| {
        bencher.iter(|| assert!(generator.puzzles(1..=count).all(|puzzle| black_box(puzzle).is_ok())));
    });
    group.bench_function("single", |bencher| {
        bencher.iter(|| assert!((1..=count).all(|number| black_box(generator.puzzle(number)).is_ok())));
    });
}

fn canonical_forms(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("canonical");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for set in puzzle_sets() {
        group.throughput(Throughput::Elements(set.grids.len() as u64));
        group.bench_function(&set.name, |bencher| {
            bencher.iter(|| assert!(set.grids.iter().all(|grid| black_box(grid).canonical() <= *grid)));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    full_grids(&mut criterion);
    puzzles(&mut criterion, "minimal", Target::new().symmetry(Symmetry::None).minimal(true), 4000);
    for level in Level::ALL {
        puzzles(&mut criterion, level.name(), level.into(), 400);
    }
    canonical_forms(&mut criterion);
    criterion.final_summary();
}
