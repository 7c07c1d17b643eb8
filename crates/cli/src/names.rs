//! Flags whose value is one of a list of names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nonet_generator::Kind;

/// Takes the `name` of one of `values`, and lists them in the help and the completions.
pub fn one_of<T>(values: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |typed| {
        // Whether case matters is up to the flag, and has been checked by now.
        values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&typed)).ok_or("no such name")
    })
}

/// Takes one of `kinds`, also by its other names.
pub fn kind(kinds: &'static [Kind]) -> impl TypedValueParser<Value = Kind> {
    const ALIASES: [(&str, Kind); 5] = [
        ("diagonal", Kind::X),
        ("hyper", Kind::Windoku),
        ("antiknight", Kind::AntiKnight),
        ("antiking", Kind::AntiKing),
        ("nonconsecutive", Kind::NonConsecutive),
    ];
    let value = |&kind: &Kind| {
        let aliases = ALIASES.into_iter().filter(|&(_, of)| of == kind).map(|(alias, _)| alias);
        PossibleValue::new(kind.name()).help(kind.summary().trim_end_matches('.')).aliases(aliases)
    };
    PossibleValuesParser::new(kinds.iter().map(value)).try_map(|name| name.parse::<Kind>())
}
