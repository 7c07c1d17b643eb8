use std::fmt;

use nonet_logic::Technique;

use crate::Date;

/// Where a game's puzzle came from. `Display` gives a few words for a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// The player brought it.
    Given,
    /// It is the first puzzle of this seed, at the game's level.
    Seed(u64),
    /// It is this day's puzzle, at the game's level.
    Daily(Date),
    /// It starts where this technique is needed.
    Practice(Technique),
}

impl Origin {
    /// How a save writes it.
    pub(crate) fn code(self) -> String {
        match self {
            Self::Given => "given".into(),
            Self::Seed(seed) => format!("seed:{seed}"),
            Self::Daily(date) => format!("daily:{date}"),
            Self::Practice(technique) => format!("practice:{technique}"),
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        match code.split_once(':').unwrap_or((code, "")) {
            ("given", "") => Some(Self::Given),
            ("seed", seed) => seed.parse().ok().map(Self::Seed),
            ("daily", date) => date.parse().ok().map(Self::Daily),
            ("practice", technique) => technique.parse().ok().map(Self::Practice),
            _ => None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given => f.write_str("Your puzzle"),
            Self::Seed(seed) => write!(f, "Seed {seed}"),
            Self::Daily(date) => write!(f, "Daily {date}"),
            Self::Practice(technique) => write!(f, "Practice: {}", technique.title()),
        }
    }
}
