//! A breadth-first search along plain chains from every candidate at once.

use std::ops::Range;

use super::bits::Bits;
use super::graph::{Graph, Id, Literal};
use super::weak_links::WeakLinkSets;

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
    /// Which of a candidate's four units may hold a strong link.
    pub(super) const fn strong(self) -> Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y => 0..1,
            Self::Mixed => 0..4,
        }
    }
}

/// What each candidate rules out by chains of a growing length.
///
/// Only a candidate with a strong link can be inside a chain, so only those are followed.
#[derive(Debug)]
pub(super) struct Reachability<const WORDS: usize> {
    links: Links,
    linked: Bits<WORDS>,
    /// What a linked candidate rules out without a chain, by its number.
    directly: Vec<Bits<WORDS>>,
    when_on: Vec<Bits<WORDS>>,
    when_off: Vec<Bits<WORDS>>,
    /// The weak links that are followed, each once. The first `strong` of them are strong too.
    pairs: Vec<[Id; 2]>,
    strong: usize,
    nodes: u32,
}

impl<const WORDS: usize> Reachability<WORDS> {
    /// The search as far as the shortest chains, which have four nodes. `pairs` are its strong links.
    pub(super) fn new(weak_links: &WeakLinkSets<'_, WORDS>, links: Links, mut pairs: Vec<[Id; 2]>) -> Self {
        let mut directly = vec![Bits::EMPTY; weak_links.graph.len()];
        let (mut partners, mut linked, mut strong) = (directly.clone(), Bits::EMPTY, 0);
        // A pair in both a box and a line comes twice.
        for index in 0..pairs.len() {
            let [low, high] = pairs[index];
            pairs[strong] = [low, high];
            strong += usize::from(!partners[usize::from(high)].contains(low));
            partners[usize::from(high)].insert(low);
            linked.insert(low);
            linked.insert(high);
        }
        pairs.truncate(strong);
        let mut lower = Bits::EMPTY;
        linked.for_each(|id| {
            let conflicts = weak_links.of(id, links == Links::X);
            directly[usize::from(id)] = conflicts;
            (conflicts & lower & !partners[usize::from(id)]).for_each(|low| pairs.push([low, id]));
            lower |= Bits::of(id);
        });
        let (when_on, mut when_off) = (directly.clone(), partners);
        when_off.fill(Bits::EMPTY);
        let mut reach = Self { links, linked, directly, when_on, when_off, pairs, strong, nodes: 4 };
        reach.cross_strong_links();
        reach
    }

    /// Follows the candidates without a strong link too. It must come before any [`Self::extend`].
    pub(super) fn start_from_all(&mut self, weak_links: &WeakLinkSets<'_, WORDS>) {
        for id in weak_links.graph.ids().filter(|&id| !self.linked.contains(id)) {
            let conflicts = weak_links.of(id, false);
            self.when_on[usize::from(id)] = conflicts;
            (conflicts & self.linked).for_each(|conflict| self.pairs.push([id, conflict]));
        }
    }

    pub(super) fn links(&self) -> Links {
        self.links
    }

    /// The weak links of `id`, which has a strong link, to others that have.
    #[inline]
    pub(super) fn linked_conflicts(&self, id: Id) -> Bits<WORDS> {
        self.directly[usize::from(id)] & self.linked
    }

    /// What `id`, which has a strong link, rules out when it is off. Each of those puts it on.
    #[inline]
    pub(super) fn when_off(&self, id: Id) -> Bits<WORDS> {
        self.when_off[usize::from(id)]
    }

    /// The length of the chains that are now known.
    pub(super) fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Makes every chain two nodes longer. False if that reaches nothing new.
    pub(super) fn extend(&mut self) -> bool {
        self.nodes += 2;
        let (when_on, when_off) = (&mut self.when_on[..self.when_off.len()], &self.when_off[..]);
        for &[one, other] in &self.pairs {
            when_on[usize::from(one)] |= when_off[usize::from(other)];
            when_on[usize::from(other)] |= when_off[usize::from(one)];
        }
        self.cross_strong_links()
    }

    fn cross_strong_links(&mut self) -> bool {
        let (when_on, when_off) = (&self.when_on[..self.when_off.len()], &mut self.when_off[..]);
        let mut added = Bits::EMPTY;
        for &[one, other] in &self.pairs[..self.strong] {
            for (id, partner) in [(one, other), (other, one)] {
                let (known, reached) = (when_off[usize::from(id)], when_on[usize::from(partner)]);
                when_off[usize::from(id)] = known | reached;
                added |= reached & !known;
            }
        }
        !added.is_empty()
    }

    /// The candidates that a chain leads from on to off.
    pub(super) fn false_ones(&self) -> Bits<WORDS> {
        let either_way = |id| self.directly[usize::from(id)] & self.when_off(id);
        self.pairs[..self.strong]
            .iter()
            .fold(Bits::EMPTY, |all, &[one, other]| all | either_way(one) | either_way(other))
    }

    /// The candidates that a chain leads from off to on. Each has a partner among the [`Self::false_ones`].
    pub(super) fn true_ones(&self) -> Bits<WORDS> {
        let mut ids = Bits::EMPTY;
        for &[one, other] in &self.pairs[..self.strong] {
            for (id, partner) in [(one, other), (other, one)] {
                if self.when_off(id).contains(partner) {
                    ids.insert(id);
                }
            }
        }
        ids
    }

    /// The lowest literal to which a chain leads from its own opposite.
    pub(super) fn first_conclusion(&self) -> Option<Literal> {
        let removal = Literal::off(self.false_ones().first()?);
        Some(self.true_ones().first().map_or(removal, |id| removal.min(Literal::on(id))))
    }

    /// What each candidate that is followed rules out when it is on, by branches of two fewer than [`Self::nodes`].
    pub(super) fn consequences(&self) -> &[Bits<WORDS>] {
        &self.when_on
    }

    /// The [`Self::consequences`] that all of `ids` share.
    #[inline]
    pub(super) fn ruled_out_by_all(&self, ids: &[Id]) -> Bits<WORDS> {
        ids.iter().fold(!Bits::EMPTY, |common, &id| common & self.when_on[usize::from(id)])
    }

    /// Whether a cycle of at most [`Self::nodes`] nodes may have a weak link that leaves its digit other places.
    pub(super) fn has_loose_cycle(&self, graph: &Graph) -> bool {
        let is_loose = |on: Id, off: Id| {
            let closes = |before| before != off && self.when_off(off).contains(before);
            !(self.common_conflicts(on, off) & self.when_off(off)).is_empty()
                && graph.candidate(on).digit == graph.candidate(off).digit
                && graph.units(on).into_iter().filter_map(|unit| graph.partner(on, unit)).any(closes)
        };
        // What sees both ends of a strong link has gone to pointing or claiming.
        self.pairs[self.strong..].iter().any(|&[one, other]| is_loose(one, other) || is_loose(other, one))
    }

    #[inline]
    fn common_conflicts(&self, one: Id, other: Id) -> Bits<WORDS> {
        self.directly[usize::from(one)] & self.directly[usize::from(other)]
    }

    /// The candidates that may lie on a cycle which removes something, and which has at most [`Self::nodes`] nodes.
    ///
    /// Such a cycle has two nodes of one digit with a common conflict, of which exactly one is true.
    pub(super) fn cycle_starts(&self, weak_links: &WeakLinkSets<'_, WORDS>) -> Bits<WORDS> {
        let (graph, mut starts) = (weak_links.graph, Bits::EMPTY);
        self.linked.for_each(|on| {
            let offs = self.when_on[usize::from(on)] & self.linked & weak_links.same_digit(on);
            offs.for_each(|off| {
                let closes = |before| self.when_off(off).contains(before);
                if !self.common_conflicts(on, off).is_empty()
                    && graph.partners(on, self.links.strong()).any(closes)
                {
                    starts |= self.when_off(on) & self.when_on[usize::from(off)];
                }
            });
        });
        starts & self.linked
    }
}
