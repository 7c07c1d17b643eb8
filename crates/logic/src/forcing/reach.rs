//! A breadth-first search along plain chains from every candidate at once.

use super::bits::Bits;
use super::graph::{Graph, Id, Literal};

/// Which strong links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Two places for a digit in a house. The whole chain keeps to that digit.
    X,
    /// Two candidates in a cell.
    Y,
    Mixed,
}

impl Links {
    /// The strong links of `id`. Two units may give the same partner.
    #[inline]
    pub(super) fn partners(self, graph: &Graph, id: Id) -> impl Iterator<Item = Id> {
        let (skipped, taken) = match self {
            Self::X => (1, 3),
            Self::Y => (0, 1),
            Self::Mixed => (0, 4),
        };
        graph.units(id).into_iter().skip(skipped).take(taken).filter_map(move |unit| graph.partner(id, unit))
    }

    /// The weak links of `id`.
    #[inline]
    pub(super) fn rivals(self, graph: &Graph, id: Id) -> &[Id] {
        graph.rivals(id, self == Self::X)
    }
}

/// What a candidate with a strong link rules out.
#[derive(Clone, Copy, Debug)]
struct Row<const WORDS: usize> {
    directly: Bits<WORDS>,
    when_on: Bits<WORDS>,
    when_off: Bits<WORDS>,
}

/// What each candidate rules out by chains of a growing length.
///
/// Only a candidate with a strong link can be inside a chain, so only those are followed.
#[derive(Debug)]
pub(super) struct Reach<const WORDS: usize> {
    rows: Vec<Row<WORDS>>,
    /// Both directions of each strong link, by rising first end.
    strong: Vec<(Id, Id)>,
    /// Likewise the weak links between candidates that have strong ones.
    weak: Vec<(Id, Id)>,
    nodes: u32,
}

impl<const WORDS: usize> Reach<WORDS> {
    /// The search as far as the shortest chains, which have four nodes.
    pub(super) fn new(graph: &Graph, links: Links) -> Self {
        let mut strong = Vec::with_capacity(2 * graph.len());
        let mut linked = Bits::<WORDS>::EMPTY;
        for id in graph.ids() {
            for partner in links.partners(graph, id) {
                strong.push((id, partner));
                linked.insert(id);
            }
        }
        let empty = Row { directly: Bits::EMPTY, when_on: Bits::EMPTY, when_off: Bits::EMPTY };
        let (mut rows, mut weak) = (vec![empty; graph.len()], Vec::with_capacity(4 * strong.len()));
        for id in graph.ids().filter(|&id| linked.contains(id)) {
            let row = &mut rows[usize::from(id)];
            for &rival in links.rivals(graph, id) {
                row.directly.insert(rival);
                if linked.contains(rival) {
                    weak.push((id, rival));
                }
            }
            row.when_on = row.directly;
        }
        let mut reach = Self { rows, strong, weak, nodes: 4 };
        reach.cross_strong_links();
        reach
    }

    /// The length of the chains that [`Self::first_conclusion`] now knows.
    pub(super) fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Makes every chain two nodes longer. False if that reaches nothing new.
    pub(super) fn extend(&mut self) -> bool {
        for &(id, rival) in &self.weak {
            let further = self.row(rival).when_off;
            self.rows[usize::from(id)].when_on |= further;
        }
        self.nodes += 2;
        self.cross_strong_links()
    }

    fn cross_strong_links(&mut self) -> bool {
        let mut has_grown = false;
        for &(id, partner) in &self.strong {
            let known = self.row(id).when_off;
            let reached = known | self.row(partner).when_on;
            self.rows[usize::from(id)].when_off = reached;
            has_grown |= reached != known;
        }
        has_grown
    }

    #[inline]
    fn row(&self, id: Id) -> &Row<WORDS> {
        &self.rows[usize::from(id)]
    }

    /// The lowest literal to which a chain leads from its own opposite.
    pub(super) fn first_conclusion(&self) -> Option<Literal> {
        let either_way = |&(id, _): &(Id, Id)| self.row(id).directly & self.row(id).when_off;
        let false_one =
            self.strong.iter().map(either_way).fold(Bits::EMPTY, |all, some| all | some).first()?;
        let true_one = self.strong.iter().find(|&&(id, partner)| self.row(id).when_off.contains(partner));
        Some(
            true_one.map_or(Literal::off(false_one), |&(id, _)| Literal::off(false_one).min(Literal::on(id))),
        )
    }

    /// Whether a cycle of at most [`Self::nodes`] nodes may have a weak link in a house with other places for its digit.
    pub(super) fn has_loose_cycle(&self, graph: &Graph, links: Links) -> bool {
        self.weak.iter().any(|&(on, off)| {
            let removable = self.row(on).directly & self.row(off).directly & self.row(off).when_off;
            !removable.is_empty()
                && graph.candidate(on).digit == graph.candidate(off).digit
                && links
                    .partners(graph, on)
                    .any(|before| before != off && self.row(off).when_off.contains(before))
        })
    }

    /// The candidates that may start a cycle which removes something, rising. It has at most [`Self::nodes`] nodes.
    pub(super) fn cycle_starts(&self) -> Vec<Id> {
        let mut starts = Vec::new();
        for &(id, partner) in &self.strong {
            let removable = self.row(id).when_on & self.row(partner).when_on;
            if removable.is_empty() || starts.last() == Some(&id) {
                continue;
            }
            let first_link = self.weak.partition_point(|&(from, _)| from < id);
            let mut ways_out = self.weak[first_link..].iter().take_while(|&&(from, _)| from == id);
            if ways_out.any(|&(_, rival)| rival != partner && self.row(rival).when_off.contains(partner)) {
                starts.push(id);
            }
        }
        starts
    }
}
