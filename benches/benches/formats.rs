//! Reading and writing puzzle files in memory.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use nonet_formats::{Encoder, Format, Reader, Record};

const PUZZLES: usize = 10_000;
const BATCH: usize = 2048;
const FORMATS: [Format; 5] = [Format::Line, Format::Csv, Format::Json, Format::Grid, Format::OpenSudoku];

fn write(records: &[Record], format: Format, text: &mut Vec<u8>) {
    let encoder = Encoder::new(format);
    text.clear();
    encoder.begin(text);
    records.iter().for_each(|record| encoder.encode(record, text));
    encoder.end(text);
}

fn count_records(text: &[u8]) -> usize {
    let (mut reader, mut batch, mut count) = (Reader::new(text).labels(false), Vec::new(), 0);
    while reader.read_batch(&mut batch, BATCH).expect("what we write can be read") > 0 {
        count += black_box(&batch).len();
        batch.clear();
    }
    count
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let sets = nonet_benches::puzzle_sets();
    let puzzles = sets.iter().flat_map(|set| &set.grids).filter(|grid| !grid.is_full());
    let records: Vec<Record> = puzzles.cycle().take(PUZZLES).copied().map(Record::new).collect();
    for format in FORMATS {
        let mut text = Vec::new();
        write(&records, format, &mut text);
        assert_eq!(count_records(&text), PUZZLES);

        let mut group = criterion.benchmark_group(format!("formats/{format}"));
        group.throughput(Throughput::Elements(PUZZLES as u64));
        group.bench_function("read", |bencher| bencher.iter(|| count_records(&text)));
        group.bench_function("write", |bencher| bencher.iter(|| write(&records, format, &mut text)));
    }
    criterion.final_summary();
}
