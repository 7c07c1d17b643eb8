//! Flags whose value is one of a list of names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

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
