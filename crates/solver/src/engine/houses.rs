//! What the placed digits rule out, for the kernels that start from them alone.

use std::ops::BitOr;

use super::vector::unrolled;

/// The union of the cells of each house.
pub(super) struct Houses<V> {
    rows: [V; 9],
    columns: [V; 9],
    pub boxes: [[V; 3]; 3],
}

impl<V: Copy + BitOr<Output = V>> Houses<V> {
    #[inline(always)]
    pub fn of(cells: &[[V; 9]; 9]) -> Self {
        let mut houses = Self { rows: cells[0], columns: cells[0], boxes: [[cells[0][0]; 3]; 3] };
        unrolled!(for row in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            let [a, b, c, d, e, f, g, h, i] = cells[row];
            let triads = [a | b | c, d | e | f, g | h | i];
            houses.rows[row] = triads[0] | triads[1] | triads[2];
            for (in_box, triad) in houses.boxes[row / 3].iter_mut().zip(triads) {
                *in_box = if row.is_multiple_of(3) { triad } else { *in_box | triad };
            }
            for (in_column, &cell) in houses.columns.iter_mut().zip(&cells[row]) {
                *in_column = *in_column | cell;
            }
        });
        houses
    }

    /// The union of a cell's three houses.
    #[inline(always)]
    pub fn around(&self, row: usize, column: usize) -> V {
        self.rows[row] | self.boxes[row / 3][column / 3] | self.columns[column]
    }
}
