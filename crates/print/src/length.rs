use std::fmt;
use std::str::FromStr;

use crate::ParseLayoutError;

/// In points, as every bare measure in this crate is.
pub(crate) const INCH: f32 = 72.0;
pub(crate) const MILLIMETRE: f32 = INCH / 25.4;

/// A distance on paper, never below zero. It is written `12mm`, `1.2cm`, `0.5in` or `36pt`; a bare number is in millimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f32);

impl Length {
    /// No distance.
    pub const ZERO: Self = Self(0.0);

    /// So many points, 72 to the inch. A negative number or NaN gives zero.
    pub const fn points(points: f32) -> Self {
        Self(points.max(0.0))
    }

    /// So many millimetres. A negative number or NaN gives zero.
    pub const fn millimetres(millimetres: f32) -> Self {
        Self::points(millimetres * MILLIMETRE)
    }

    /// So many inches. A negative number or NaN gives zero.
    pub const fn inches(inches: f32) -> Self {
        Self::points(inches * INCH)
    }

    /// The distance in points.
    pub const fn to_points(self) -> f32 {
        self.0
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}pt", self.0)
    }
}

impl FromStr for Length {
    type Err = ParseLayoutError;

    fn from_str(text: &str) -> Result<Self, ParseLayoutError> {
        let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("pt", 1.0)];
        let with_unit = units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)));
        let (number, unit) = with_unit.unwrap_or((text, MILLIMETRE));
        match number.trim().parse::<f32>() {
            Ok(number) if number.is_finite() && number >= 0.0 => Ok(Self::points(number * unit)),
            _ => Err(ParseLayoutError::new(text, "a length such as 12mm, 1.2cm, 0.5in or 36pt")),
        }
    }
}
