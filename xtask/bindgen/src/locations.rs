//! Blanks the source locations of panics. They are 1% of the download, and stable Rust can't leave them out.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// A location is four words: the address and the length of a path, a line and a column.
type Location = [u32; 4];
/// An empty path still needs an address that is not null.
const NOWHERE: Location = [1, 0, 0, 0];

pub fn blank(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind {
            blank_in(&mut segment.value, base as u32);
        }
    }
}

/// `data` is loaded at the address `base`.
fn blank_in(data: &mut [u8], base: u32) {
    let mut paths = Vec::new();
    for at in (0..data.len().saturating_sub(size_of::<Location>() - 1)).step_by(4) {
        let words = data[at..].as_chunks::<4>().0;
        let [address, length, line, column]: Location =
            std::array::from_fn(|word| u32::from_le_bytes(words[word]));
        let start = address.wrapping_sub(base) as usize;
        let path = start..start + length as usize;
        let is_path =
            |text: &[u8]| text.ends_with(b".rs\0") && text[..text.len() - 1].iter().all(u8::is_ascii_graphic);
        if line < 100_000 && column < 1000 && data.get(start..=path.end).is_some_and(is_path) {
            data[at..][..size_of::<Location>()].copy_from_slice(NOWHERE.map(u32::to_le_bytes).as_flattened());
            paths.push(path);
        }
    }
    paths.into_iter().for_each(|path| data[path].fill(0));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segment(text: &[u8; 16], locations: [Location; 3]) -> Vec<u8> {
        let words = locations.into_iter().flatten().flat_map(u32::to_le_bytes);
        text.iter().copied().chain(words).collect()
    }

    #[test]
    fn only_what_points_at_a_source_path_is_blanked() {
        let other_text = [4104, 7, 3, 4];
        let mut data = segment(b"src/a.rs\0a word\0", [[4096, 8, 12, 5], other_text, [4096, 8, 40, 9]]);
        blank_in(&mut data, 4096);
        assert_eq!(data, segment(b"\0\0\0\0\0\0\0\0\0a word\0", [NOWHERE, other_text, NOWHERE]));
    }
}
