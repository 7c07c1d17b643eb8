//! W-Wing: two cells with the same two candidates see all the places of one of those digits in some house.

use nonet_board::{Candidate, Cell};

use super::chain::{Chain, conjugate_pairs};
use crate::pattern::{CONTINUE, Conclusion, Flow, Pattern};
use crate::scan::pairs;
use crate::sketch::Sketch;
use crate::words::all;
use crate::{Node, Position};

#[derive(Clone, Debug)]
pub(crate) struct WWing {
    wings: [Cell; 2],
    chain: Chain,
}

pub(crate) fn find(position: &Position, visit: &mut impl FnMut(WWing) -> Flow) -> Flow {
    for wings @ [one, other] in pairs(position.bivalue()) {
        let Some([low, high]) = position.at(one).pair() else { continue };
        if position.at(one) != position.at(other) || one.sees(other) {
            continue;
        }
        for (bridge, digit) in [(low, high), (high, low)] {
            if !(one.peers() & other.peers()).intersects(position.cells_with(digit)) {
                continue;
            }
            for (_, pair) in conjugate_pairs(position, bridge) {
                for near in pair.without(other) & one.peers() {
                    let Some(far) = (pair.without(near).without(one) & other.peers()).single() else {
                        continue;
                    };
                    let strong = [
                        [(one, digit), (one, bridge)],
                        [(near, bridge), (far, bridge)],
                        [(other, bridge), (other, digit)],
                    ]
                    .map(|link| link.map(|(cell, digit)| Node::from(Candidate::new(cell, digit))));
                    if let Some(chain) = Chain::open(position, &strong) {
                        visit(WWing { wings, chain })?;
                    }
                }
            }
        }
    }
    CONTINUE
}

impl Pattern for WWing {
    fn conclusion(&self, position: &Position) -> Conclusion {
        self.chain.conclusion(position)
    }

    fn sketch(&self, position: &Position) -> Sketch {
        let place = format!("{}, which both have just {}", all(self.wings), all(position.at(self.wings[0])));
        self.chain.sketch(position).look_at(place, self.wings)
    }
}
