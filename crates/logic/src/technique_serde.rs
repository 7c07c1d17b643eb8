//! A technique is a unit variant with its name. A derive would do the same, with code for each of the variants.

use std::fmt;

use serde::de::{DeserializeSeed, EnumAccess, Error, Unexpected, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Technique;

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Technique", *self as u32, self.name())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Technique", Self::NAMES, Variant)
    }
}

/// Reads a variant, and the name or index that identifies it.
struct Variant;

impl<'de> DeserializeSeed<'de> for Variant {
    type Value = Technique;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Technique, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Variant {
    type Value = Technique;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a technique")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Technique, A::Error> {
        let (technique, content) = data.variant_seed(self)?;
        content.unit_variant().map(|()| technique)
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Technique, E> {
        let technique = usize::try_from(index).ok().and_then(|index| Technique::ALL.get(index));
        technique.copied().ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index), &self))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Technique, E> {
        let technique = Technique::ALL.iter().find(|technique| technique.name() == name);
        technique.copied().ok_or_else(|| E::unknown_variant(name, Technique::NAMES))
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<Technique, E> {
        self.visit_str(&String::from_utf8_lossy(name))
    }
}
