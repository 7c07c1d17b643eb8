//! A node as the lanes keep it: only the digits that are placed.
//!
//! A kernel works the candidates out again. That costs less than moving them in and out of its vectors.

use super::vector::Block;

/// The bytes that hold cells. Byte `i` has cell `2 * i` in its low four bits, and the next in its high four.
pub(super) const CELL_BYTES: usize = 41;
/// The first of two bytes in which a kernel leaves its guess: a cell times 512, and a bit for each of its digits.
pub(super) const GUESS_BYTE: usize = 42;

/// The digits placed so far, with 0 for an open cell.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Placed(pub [u8; 48]);

impl Placed {
    pub const EMPTY: Self = Self([0; 48]);

    #[inline(always)]
    pub fn new(values: &[u8; 81]) -> Self {
        let mut bytes = [0; 48];
        for (byte, &two) in bytes.iter_mut().zip(values.as_chunks().0) {
            let two = u16::from_le_bytes(two);
            *byte = (two | two >> 4) as u8;
        }
        bytes[CELL_BYTES - 1] = values[80];
        Self(bytes)
    }

    #[inline(always)]
    pub fn values(&self) -> [u8; 81] {
        // Whole vectors, spare bytes and all, are quicker to unpack than the cells alone.
        let pairs = self.0.map(|byte| ((u16::from(byte) | u16::from(byte) << 4) & 0x0f0f).to_le_bytes());
        *pairs.as_flattened().first_chunk().unwrap_or(&[0; 81])
    }

    /// Puts the digit of this index in an open cell.
    #[inline(always)]
    pub fn place(&mut self, cell: usize, digit: u32) {
        self.0[cell / 2] |= (digit as u8 + 1) << (cell % 2 * 4);
    }

    /// The cell that the kernel chose, and a bit for each of its digits.
    #[inline(always)]
    pub fn guess(&self) -> (usize, u32) {
        let guess = u16::from_le_bytes([self.0[GUESS_BYTE], self.0[GUESS_BYTE + 1]]);
        (usize::from(guess >> 9), u32::from(guess & 511))
    }

    #[inline(always)]
    pub fn set_guess(&mut self, cell: u16, digits: u16) {
        self.0[GUESS_BYTE..][..2].copy_from_slice(&(cell << 9 | digits).to_le_bytes());
    }

    /// Sixteen of the bytes.
    #[inline(always)]
    pub fn block(&self, index: usize) -> Block {
        let words = self.0[16 * index..].as_chunks().0;
        std::array::from_fn(|word| u32::from_ne_bytes(words[word]))
    }

    #[inline(always)]
    pub fn set_block(&mut self, index: usize, block: Block) {
        self.0[16 * index..][..16].copy_from_slice(block.map(u32::to_ne_bytes).as_flattened());
    }
}
