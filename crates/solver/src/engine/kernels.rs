//! Runs the lanes' nodes through the kernel that is the cheapest for their number.

use fearless_simd::prelude::*;

use super::cellwise::Cellwise;
use super::guess::Order;
use super::placed::Placed;
use super::report::Report;
use super::root::Root;
use super::sliced::Sliced;
use super::vector::{Vector, Words};

/// The sliced kernel costs the same however few of its lanes are in use, and pays from this percentage on.
const SLICED_PERCENT: usize = 45;

/// What the lanes need of the kernels. It is a trait so that the lanes are compiled once, for any instruction set.
pub(super) trait Advance {
    /// How many nodes the cellwise kernel takes at once, and how many the sliced one.
    fn widths(&self) -> (usize, usize);

    /// Advances a node for each lane, given as its place in `roots`. Any further nodes are scratch.
    fn advance(&mut self, nodes: &mut Vec<Placed>, lanes: &[usize], roots: &Roots, order: Order) -> Report;
}

/// The root of each search, and what the kernels must look for in them.
#[derive(Default)]
pub(super) struct Roots {
    pub all: Vec<Root>,
    pub any_struck: bool,
    pub any_marks: bool,
}

/// The two kernels for many nodes. Each is made when it is first needed.
pub(super) struct Kernels<S, V, W> {
    simd: S,
    cellwise: Option<Box<Cellwise<W>>>,
    sliced: Option<Box<Sliced<V>>>,
}

impl<S: Simd, V: Vector<S>, W: Words<S, V>> Advance for Kernels<S, V, W> {
    fn widths(&self) -> (usize, usize) {
        (W::LEN, V::BITS)
    }

    fn advance(&mut self, nodes: &mut Vec<Placed>, lanes: &[usize], roots: &Roots, order: Order) -> Report {
        let sliced = lanes.len() * 100 >= V::BITS * SLICED_PERCENT;
        let width = if sliced { V::BITS } else { lanes.len().next_multiple_of(W::LEN) };
        nodes.resize(nodes.len().max(width), Placed::EMPTY);
        let lacking = |three: usize| -> Vec<Placed> {
            let lacking = lanes.iter().map(|&search| *roots.all[search].lacking(three));
            lacking.chain(std::iter::repeat(Placed::EMPTY)).take(width).collect()
        };
        let marks = if roots.any_marks { (0..3).map(lacking).collect() } else { Vec::new() };
        let struck = if roots.any_struck { lanes } else { &[] };
        let input = Input { lanes: lanes.len(), marks: &marks, struck, roots: &roots.all, order };
        if sliced {
            self.simd.vectorize(
                #[inline(always)]
                || self.advance_sliced(nodes, &input),
            )
        } else {
            self.simd.vectorize(
                #[inline(always)]
                || self.advance_cellwise(nodes, &input),
            )
        }
    }
}

struct Input<'a> {
    lanes: usize,
    /// [`Root::lacking`] of each lane, for each three digits. Empty if there are no marks.
    marks: &'a [Vec<Placed>],
    /// Each lane's place in `roots`. Empty if none has a struck candidate.
    struck: &'a [usize],
    roots: &'a [Root],
    order: Order,
}

impl<S: Simd, V: Vector<S>, W: Words<S, V>> Kernels<S, V, W> {
    pub const fn new(simd: S) -> Self {
        Self { simd, cellwise: None, sliced: None }
    }

    #[inline(always)]
    fn advance_sliced(&mut self, nodes: &mut [Placed], input: &Input<'_>) -> Report {
        let simd = self.simd;
        let kernel = self.sliced.get_or_insert_with(|| Sliced::new(V::splat(simd, 0)));
        kernel.load(simd, nodes, input.marks);
        for (lane, &search) in input.struck.iter().enumerate() {
            input.roots[search].struck.inspect(|&struck| kernel.strike::<S>(lane, struck));
        }
        kernel.advance(simd, nodes, input.lanes, input.order)
    }

    #[inline(always)]
    fn advance_cellwise(&mut self, nodes: &mut [Placed], input: &Input<'_>) -> Report {
        let (simd, mut report) = (self.simd, Report::new());
        let kernel = self.cellwise.get_or_insert_with(|| Cellwise::new(W::splat(simd, 0)));
        for first in (0..input.lanes).step_by(W::LEN) {
            kernel.load::<S, V>(simd, first, nodes, input.marks);
            for (lane, &search) in input.struck.iter().skip(first).take(W::LEN).enumerate() {
                input.roots[search].struck.inspect(|&struck| kernel.strike::<S>(lane, struck));
            }
            kernel.advance::<S, V>(
                simd,
                nodes,
                first..input.lanes.min(first + W::LEN),
                input.order,
                &mut report,
            );
        }
        report
    }
}
