use std::fmt;
use std::str::FromStr;

macro_rules! techniques {
    ($(#[doc = $summary:literal] $variant:ident = $name:literal, $title:literal;)*) => {
        /// A way to make progress that players know by name. Techniques compare in the order that hints try them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] #[cfg_attr(feature = "serde", serde(rename = $name))] $variant,)*
        }

        impl Technique {
            /// Every technique, in the order that hints try them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            const NAMES: &[&str] = &[$($name),*];
            const TITLES: &[&str] = &[$($title),*];
            const SUMMARIES: &[&str] = &[$($summary.trim_ascii_start()),*];

            /// The name for command lines and files, such as `x-wing`. `Display` and `FromStr` use it.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The name for people, such as `X-Wing`.
            pub const fn title(self) -> &'static str {
                Self::TITLES[self as usize]
            }

            /// What the pattern is, in one sentence.
            pub const fn summary(self) -> &'static str {
                Self::SUMMARIES[self as usize]
            }
        }
    };
}

techniques! {
    /// The last empty cell of a house takes the digit that the house lacks.
    FullHouse = "full-house", "Full House";
    /// A digit has only one place left in a house.
    HiddenSingle = "hidden-single", "Hidden Single";
    /// A cell has only one candidate left.
    NakedSingle = "naked-single", "Naked Single";
    /// A cell is marked as odd, as even, or as one of some digits.
    RestrictedCell = "restricted-cell", "Restricted Cell";
    /// Only some sets of different digits make the sum of a cage.
    CageCombination = "cage-combination", "Cage Combination";
    /// Each cell of a thermometer needs room for the lower cells before it and the higher ones after.
    Thermometer = "thermometer", "Thermometer Bounds";
    /// A digit needs a partner across a dot, an X or a V, along a whisper, or wherever else two cells are tied.
    RelatedPair = "related-pair", "Related Pair";
    /// Only some sets of digits can fill a renban or a nabner.
    LineCombination = "line-combination", "Line Combination";
    /// A digit is too high or too low for the sum of an arrow, a little killer or another line.
    SumBounds = "sum-bounds", "Sum Bounds";
    /// The digits of a quadruple must find room in its four cells.
    Quadruple = "quadruple", "Quadruple";
    /// Two groups of cells hold the same digits, so each lacks what the other does.
    MatchingDigits = "matching-digits", "Matching Digits";
    /// A between, lockout, entropic or modular line can be filled in only a few ways.
    LineCases = "line-cases", "Line Cases";
    /// The sum of a sandwich allows only some lengths, and only some digits inside and outside.
    Sandwich = "sandwich", "Sandwich Lengths";
    /// An X-sum allows only some first digits, and only some digits after each.
    XSum = "x-sum", "X-Sum Lengths";
    /// A digit would let a skyscraper clue see too many digits or too few.
    SkyscraperClue = "skyscraper-clue", "Skyscraper Clue";
    /// A digit's places in a box lie in one line, so it leaves the rest of that line.
    Pointing = "pointing", "Pointing";
    /// A digit's places in a line lie in one box, so it leaves the rest of that box.
    Claiming = "claiming", "Claiming";
    /// A cage or a line must hold some digit, which leaves the cells that see all its places there.
    RequiredDigit = "required-digit", "Required Digit";
    /// Up to three houses, less the cages in them, leave the digit of one cell.
    InnieOutie = "innie-outie", "Innie or Outie";
    /// Two cells of a house can hold only the same two digits.
    NakedPair = "naked-pair", "Naked Pair";
    /// Two digits fit only in the same two cells of a house.
    HiddenPair = "hidden-pair", "Hidden Pair";
    /// A cell sees all the places of a digit in some house.
    CommonPeer = "common-peer", "Common Peer";
    /// A digit's places in a house lie in one cage or line, which must make room for it.
    ConfinedDigit = "confined-digit", "Confined Digit";
    /// Up to three houses, less the cages in them, leave the sum or the difference of two or three cells.
    RuleOf45 = "rule-of-45", "Rule of 45";
    /// The cells that some lines have beyond their jigsaw regions match those that the regions have beyond the lines.
    Leftovers = "leftovers", "Law of Leftovers";
    /// Three cells of a house can hold only three digits between them.
    NakedTriple = "naked-triple", "Naked Triple";
    /// Three digits fit only in three cells of a house.
    HiddenTriple = "hidden-triple", "Hidden Triple";
    /// A digit's places in two lines lie in two crossing lines.
    XWing = "x-wing", "X-Wing";
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish = "swordfish", "Swordfish";
    /// The rule of 45 gives the sum of four or five cells that see each other, or works on four or more houses.
    HiddenCage = "hidden-cage", "Hidden Cage";
    /// Cells with the same two candidates form a chain along which the digits alternate.
    RemotePair = "remote-pair", "Remote Pair";
    /// A digit has two places in each of two parallel lines, and one pair of ends lines up.
    Skyscraper = "skyscraper", "Skyscraper";
    /// A digit has two places in a row and two in a column, and two ends share a box.
    TwoStringKite = "two-string-kite", "Two-String Kite";
    /// A digit has two places in each of two houses, and two ends see each other.
    TurbotFish = "turbot-fish", "Turbot Fish";
    /// A digit's places in a box form a cross, and one arm meets a line with two places.
    EmptyRectangle = "empty-rectangle", "Empty Rectangle";
    /// Either digit of a two-candidate cell forces the same third digit into one of two others.
    XyWing = "xy-wing", "XY-Wing";
    /// A three-candidate cell and two pairs that it sees must hold their common digit.
    XyzWing = "xyz-wing", "XYZ-Wing";
    /// Two cells with the same two candidates cannot both hold one of them.
    WWing = "w-wing", "W-Wing";
    /// Four cells in two rows, columns and boxes cannot hold just two digits.
    UniqueRectangle = "unique-rectangle", "Unique Rectangle";
    /// A digit is confined to a rectangle in both lines of a corner, opposite a bare pair.
    HiddenRectangle = "hidden-rectangle", "Hidden Rectangle";
    /// Solved cells that are not givens must not complete a rectangle of two digits.
    AvoidableRectangle = "avoidable-rectangle", "Avoidable Rectangle";
    /// A loop of six or more cells, two to a house, cannot hold just two digits.
    UniqueLoop = "unique-loop", "Unique Loop";
    /// The grid cannot come down to two candidates a cell and two places a digit.
    Bug = "bug", "Bivalue Universal Grave";
    /// Four cells of a house can hold only four digits between them.
    NakedQuad = "naked-quad", "Naked Quad";
    /// Four digits fit only in four cells of a house.
    HiddenQuad = "hidden-quad", "Hidden Quad";
    /// A candidate, with what its own constraints force, leaves nothing for another constraint, cell or house.
    Clash = "clash", "Clash";
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish = "jellyfish", "Jellyfish";
    /// An X-Wing has extra places, all in one box.
    FinnedXWing = "finned-x-wing", "Finned X-Wing";
    /// A finned X-Wing has a line with only one place besides its fins.
    SashimiXWing = "sashimi-x-wing", "Sashimi X-Wing";
    /// A swordfish has extra places, all in one box.
    FinnedSwordfish = "finned-swordfish", "Finned Swordfish";
    /// A finned swordfish has a line with only one place besides its fins.
    SashimiSwordfish = "sashimi-swordfish", "Sashimi Swordfish";
    /// A jellyfish has extra places, all in one box.
    FinnedJellyfish = "finned-jellyfish", "Finned Jellyfish";
    /// A finned jellyfish has a line with only one place besides its fins.
    SashimiJellyfish = "sashimi-jellyfish", "Sashimi Jellyfish";
    /// A digit's either-or places take two colours, of which exactly one is true.
    SimpleColouring = "simple-colouring", "Simple Colouring";
    /// Two colourings of one digit constrain each other.
    MultiColouring = "multi-colouring", "Multi-Colouring";
    /// Strong and weak links on one digit alternate, so one end of the chain is true.
    XChain = "x-chain", "X-Chain";
    /// Two-candidate cells force one another, so one end of the chain holds a digit.
    XyChain = "xy-chain", "XY-Chain";
    /// The rule of 45 bounds the sum or the difference of four to seven cells of any kind.
    Extended45 = "extended-45", "Extended Rule of 45";
    /// Cells in a box and a line that cross hold as many digits as there are cells.
    SueDeCoq = "sue-de-coq", "Sue de Coq";
    /// Every way to fill two cells with a certain candidate empties another cell.
    AlignedPairExclusion = "aligned-pair-exclusion", "Aligned Pair Exclusion";
    /// Strong and weak links alternate over any digits, in an open chain or a loop.
    Aic = "aic", "Alternating Inference Chain";
    /// An alternating chain has cages, lines or dots among its weak links.
    ConstraintChain = "constraint-chain", "Constraint Chain";
    /// An alternating chain treats a digit's places where a box meets a line as one node.
    GroupedAic = "grouped-aic", "Grouped Chain";
    /// Four cells have four digits between them, of which only one can appear twice.
    WxyzWing = "wxyz-wing", "WXYZ-Wing";
    /// Two almost locked sets share a digit that only one of them can hold.
    AlsXz = "als-xz", "ALS-XZ";
    /// Every way to fill three cells with a certain candidate empties another cell.
    AlignedTripleExclusion = "aligned-triple-exclusion", "Aligned Triple Exclusion";
    /// Two almost locked sets are each tied to a third, by different digits.
    AlsXyWing = "als-xy-wing", "ALS-XY-Wing";
    /// Four or more almost locked sets are tied in a row.
    AlsChain = "als-chain", "ALS Chain";
    /// Each candidate of a cell locks an almost locked set, and all those sets share a digit.
    DeathBlossom = "death-blossom", "Death Blossom";
    /// An alternating chain passes through almost locked sets.
    AlsAic = "als-aic", "Chain with ALS Nodes";
    /// A fish has boxes among its lines.
    FrankenFish = "franken-fish", "Franken Fish";
    /// A fish has both rows and columns on one side.
    MutantFish = "mutant-fish", "Mutant Fish";
    /// Eight pairs of cells in four boxes form a loop that uses up all the digits that it can take.
    SkLoop = "sk-loop", "SK Loop";
    /// The digits of two base cells must appear again in two target cells.
    JuniorExocet = "junior-exocet", "Junior Exocet";
    /// Cells where some rows and columns cross use up all the digits that they can take.
    Msls = "msls", "Multi-Sector Locked Set";
    /// Twelve cells on diagonals of four boxes cannot hold just three digits.
    Tridagon = "tridagon", "Tridagon";
    /// Following one digit alone, a candidate leads to a contradiction.
    Nishio = "nishio", "Nishio";
    /// Every candidate of a cell, or every place of a digit, leads to one conclusion.
    ForcingChain = "forcing-chain", "Forcing Chain";
    /// A forcing chain whose later links rest on what its earlier links ruled out.
    DynamicChain = "dynamic-chain", "Dynamic Chain";
    /// A dynamic chain that needs other patterns, or other chains, as its links.
    NestedChain = "nested-chain", "Nested Chain";
    /// Under a variant's rules, what a candidate forces ends in a contradiction.
    Contradiction = "contradiction", "Contradiction";
    /// A contradiction needs other contradictions along the way.
    NestedContradiction = "nested-contradiction", "Nested Contradiction";
}

/// The rules under which a technique is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    /// Any rules.
    Nothing,
    /// The classic rules and no more.
    ClassicRules,
    /// A 9×9 board with boxes. The technique holds under further rules, but does not use them.
    ClassicBoxes,
    /// Any rules but the classic ones.
    Variant,
    /// A constraint of the technique's own kind.
    OwnClue,
    /// A constraint that does more than forbid repeats.
    AnyClue,
    /// Cells whose sum is given.
    Sums,
    /// Regions that are not the usual boxes.
    Jigsaw,
}

impl Technique {
    /// Those of [`ALL`](Self::ALL) that a classic puzzle may need, in the same order.
    pub const CLASSIC: &[Self] = {
        const LISTED: ([Technique; Technique::ALL.len()], usize) = {
            let (mut listed, mut count, mut index) = ([Technique::FullHouse; Technique::ALL.len()], 0, 0);
            while index < listed.len() {
                if !Technique::ALL[index].is_variant() {
                    listed[count] = Technique::ALL[index];
                    count += 1;
                }
                index += 1;
            }
            (listed, count)
        };
        LISTED.0.split_at(LISTED.1).0
    };

    /// Whether only a variant can need the technique.
    pub const fn is_variant(self) -> bool {
        !matches!(self.needs(), Needs::Nothing | Needs::ClassicRules | Needs::ClassicBoxes)
    }

    pub(crate) const fn needs(self) -> Needs {
        use Technique::*;

        match self {
            FullHouse | HiddenSingle | NakedSingle | Pointing | Claiming | NakedPair | HiddenPair
            | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad | XWing | Swordfish | Jellyfish
            | FinnedXWing | SashimiXWing | FinnedSwordfish | SashimiSwordfish | FinnedJellyfish
            | SashimiJellyfish | RemotePair | Skyscraper | TwoStringKite | TurbotFish | XyWing | XyzWing
            | WWing | WxyzWing | SimpleColouring | MultiColouring | XChain | XyChain | Aic | GroupedAic
            | AlsXz | AlsXyWing | AlsChain | DeathBlossom | AlsAic => Needs::Nothing,
            EmptyRectangle | SueDeCoq | AlignedPairExclusion | AlignedTripleExclusion => Needs::ClassicBoxes,
            // An extra rule may tell the two ways to fill a deadly pattern apart.
            UniqueRectangle | HiddenRectangle | AvoidableRectangle | UniqueLoop | Bug => Needs::ClassicRules,
            // These search the classic houses by number, and a contradiction does their work.
            FrankenFish | MutantFish | SkLoop | JuniorExocet | Msls | Tridagon | Nishio | ForcingChain
            | DynamicChain | NestedChain => Needs::ClassicRules,
            RestrictedCell | CageCombination | Thermometer | RelatedPair | LineCombination | SumBounds
            | Quadruple | MatchingDigits | LineCases | Sandwich | XSum | SkyscraperClue => Needs::OwnClue,
            RequiredDigit | ConfinedDigit | Clash | ConstraintChain => Needs::AnyClue,
            InnieOutie | RuleOf45 | HiddenCage | Extended45 => Needs::Sums,
            Leftovers => Needs::Jigsaw,
            CommonPeer | Contradiction | NestedContradiction => Needs::Variant,
        }
    }

    /// Whether the technique is past singles, intersections, pairs and triples, and the variant techniques among them.
    pub const fn is_advanced(self) -> bool {
        self as u8 > Self::HiddenTriple as u8
    }

    /// Whether the technique rests on the givens having one solution, and so needs a [`Puzzle`](crate::Puzzle).
    pub const fn needs_uniqueness(self) -> bool {
        use Technique::{AvoidableRectangle, Bug, HiddenRectangle, UniqueLoop, UniqueRectangle};
        matches!(self, UniqueRectangle | HiddenRectangle | AvoidableRectangle | UniqueLoop | Bug)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text does not name a [`Technique`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a technique such as \"hidden-single\" or \"x-wing\"")]
pub struct ParseTechniqueError {
    text: String,
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, ParseTechniqueError> {
        let named = Self::ALL.iter().find(|technique| technique.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| ParseTechniqueError { text: text.to_owned() })
    }
}
