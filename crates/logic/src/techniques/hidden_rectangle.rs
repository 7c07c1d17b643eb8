//! Hidden rectangle: opposite a corner with just two digits, one of those stays in the rectangle in both lines.

use nonet_board::{Cell, CellSet, Digit};

use super::deadly::{self, Deadly};
use super::unique::outline;
use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::sketch::Sketch;
use crate::words::all;
use crate::{Position, Role};

#[derive(Clone, Copy, Debug)]
pub(crate) struct HiddenRectangle {
    deadly: Deadly,
    /// The corner with just the two digits.
    bare: Cell,
    opposite: Cell,
    /// The digit that stays in the rectangle in the row and the column of `opposite`.
    locked: Digit,
}

pub(crate) fn find(position: &Position, visit: &mut impl FnMut(HiddenRectangle) -> Flow) -> Flow {
    deadly::rectangles(position, &mut |deadly| {
        for bare in deadly.cells - deadly.guardians(position) {
            let lines = |cell: Cell| cell.row().cells() | cell.column().cells();
            let Some(opposite) = (deadly.cells - lines(bare)).single() else { continue };
            for locked in deadly.digits {
                let is_locked = (position.cells_with(locked) & lines(opposite)).is_subset(deadly.cells);
                if is_locked && position.at(opposite).intersects(deadly.digits.without(locked)) {
                    visit(HiddenRectangle { deadly, bare, opposite, locked })?;
                }
            }
        }
        CONTINUE
    })
}

impl Pattern for HiddenRectangle {
    fn conclusion(&self, position: &Position) -> Conclusion {
        Conclusion::remove_all(position, self.opposite.into(), self.deadly.digits.without(self.locked))
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let Self { deadly, bare, opposite, locked } = *self;
        let (other, lines) = (deadly.digits.without(locked), [opposite.row(), opposite.column()]);
        let sketch = Sketch::new(format!(
            "{} In {}, {locked} fits only in those cells. If {opposite} were {other}, then {} would be {locked} and \
             {bare} would be {other}, which is just that pattern.",
            deadly.warning(),
            all(lines),
            all(deadly.cells - CellSet::from([bare, opposite])),
        ))
        .houses(Role::Cover, lines)
        .candidates(Role::Pivot, position, opposite, locked);
        outline(sketch, position, deadly)
    }
}
