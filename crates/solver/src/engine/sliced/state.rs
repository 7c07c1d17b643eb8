//! The nodes of all lanes, in sliced form.

/// A value for each row and column.
pub(super) type ByCell<V> = [[V; 9]; 9];

pub(in crate::engine) struct Sliced<V> {
    /// By digit, the cells where it can go. A cell that another digit has claimed may linger until the next sweep.
    pub(super) places: [ByCell<V>; 9],
    /// The cells that no digit has claimed.
    pub(super) free: ByCell<V>,
    /// The free cells with one candidate.
    pub(super) naked: ByCell<V>,
    /// By digit, band and stack, the boxes in which the digit has claimed its cell.
    pub(super) settled: [[[V; 3]; 3]; 9],
    /// Between the two steps of a transpose: for each byte of a node, and each `j` below 8, that byte of every eighth
    /// node from `j` on. While guesses are chosen, the cells' scores. Sharing the room spares the cache.
    pub(super) scratch: [[V; 8]; 51],
}

impl<V: Copy> Sliced<V> {
    pub fn new(zero: V) -> Box<Self> {
        let cells = [[zero; 9]; 9];
        Box::new(Self {
            places: [cells; 9],
            free: cells,
            naked: cells,
            settled: [[[zero; 3]; 3]; 9],
            scratch: [[zero; 8]; 51],
        })
    }
}
