//! The law of leftovers: where as many regions as lines nearly cover each other, the cells that stick out of each hold
//! the same digits.

use nonet_board::CellSet;
use nonet_rules::Layout;

/// Larger groups strike too little to pay for their runs.
const MOST_CELLS: usize = 5;

/// The two groups of cells, for the first rows and the first columns of a jigsaw.
pub(super) fn groups(layout: &Layout) -> Vec<[CellSet; 2]> {
    let mut groups = Vec::new();
    if layout.is_standard() {
        return groups;
    }
    for lines in [layout.rows().collect::<Vec<_>>(), layout.columns().collect()] {
        let mut run = CellSet::EMPTY;
        for line in lines {
            run |= line;
            let mostly_inside =
                layout.regions().iter().filter(|&&region| 2 * (region & run).len() > layout.size());
            let regions = mostly_inside.copied().fold(CellSet::EMPTY, CellSet::union);
            if regions.len() == run.len() && (1..=MOST_CELLS).contains(&(run - regions).len()) {
                groups.push([run - regions, regions - run]);
            }
        }
    }
    groups
}
