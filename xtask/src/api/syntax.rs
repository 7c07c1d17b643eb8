//! Rustdoc's types, bounds and signatures, written as Rust.

use serde_json::Value;

/// The elements of an array. Anything else has none.
pub fn each(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The name and the content of an enum's variant.
pub fn variant(value: &Value) -> (&str, &Value) {
    match value.as_object().and_then(|object| object.iter().next()) {
        Some((name, content)) => (name, content),
        None => (text(value), &Value::Null),
    }
}

/// `words` if `flag` is true, or else nothing.
pub fn when<'a>(flag: &Value, words: &'a str) -> &'a str {
    if flag == true { words } else { "" }
}

pub fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(separator)
}

/// `inner` between `open` and `close`, or nothing if it is empty.
pub fn wrapped(open: &str, inner: &str, close: &str) -> String {
    if inner.is_empty() { String::new() } else { format!("{open}{inner}{close}") }
}

/// Writes the types of one crate's JSON.
#[derive(Clone, Copy)]
pub struct Syntax<'a>(pub &'a Value);

impl Syntax<'_> {
    /// An item's name without the private modules on the way to it, which are free to change.
    pub fn name_of(self, id: &Value) -> Option<String> {
        let summary = self.0["paths"].get(id.to_string())?;
        Some(match each(&summary["path"]).map(text).collect::<Vec<_>>()[..] {
            [.., name] if summary["crate_id"] == 0 => name.to_owned(),
            ["core" | "alloc" | "std", module @ ("io" | "fmt" | "error"), .., name] => {
                format!("{module}::{name}")
            }
            ["core" | "alloc" | "std", .., name] => name.to_owned(),
            [package, .., name] => format!("{}::{name}", package.trim_end_matches("_core")),
            _ => return None,
        })
    }

    pub fn path(self, path: &Value) -> String {
        let name = self.name_of(&path["id"]).unwrap_or_else(|| text(&path["path"]).to_owned());
        name + &self.arguments(&path["args"])
    }

    fn arguments(self, arguments: &Value) -> String {
        match variant(arguments) {
            ("", _) => String::new(),
            ("parenthesized", call) => format!("({}){}", self.types(&call["inputs"]), self.output(call)),
            ("angle_bracketed", list) => {
                let plain = each(&list["args"]).map(|argument| self.term(argument));
                let named =
                    each(&list["constraints"]).map(|constraint| match variant(&constraint["binding"]) {
                        ("equality", term) => format!("{} = {}", text(&constraint["name"]), self.term(term)),
                        (_, bounds) => format!("{}: {}", text(&constraint["name"]), self.bounds(bounds)),
                    });
                wrapped("<", &joined(plain.chain(named), ", "), ">")
            }
            _ => arguments.to_string(),
        }
    }

    fn term(self, term: &Value) -> String {
        match variant(term) {
            ("type", inner) => self.of_type(inner),
            ("lifetime" | "param", name) => text(name).to_owned(),
            ("const" | "constant", constant) => text(&constant["expr"]).to_owned(),
            _ => term.to_string(),
        }
    }

    fn types(self, types: &Value) -> String {
        joined(each(types).map(|one| self.of_type(one)), ", ")
    }

    pub fn of_type(self, whole: &Value) -> String {
        match variant(whole) {
            ("", _) => String::new(),
            ("generic" | "primitive", name) => text(name).to_owned(),
            ("resolved_path", path) => self.path(path),
            ("tuple", members) => format!("({})", self.types(members)),
            ("slice", element) => format!("[{}]", self.of_type(element)),
            ("array", array) => format!("[{}; {}]", self.of_type(&array["type"]), text(&array["len"])),
            ("impl_trait", bounds) => format!("impl {}", self.bounds(bounds)),
            ("function_pointer", pointer) => format!("fn{}", self.signature(&pointer["sig"])),
            ("borrowed_ref", reference) => {
                let lifetime = wrapped("", text(&reference["lifetime"]), " ");
                format!(
                    "&{lifetime}{}{}",
                    when(&reference["is_mutable"], "mut "),
                    self.of_type(&reference["type"])
                )
            }
            ("dyn_trait", object) => {
                let traits = joined(each(&object["traits"]).map(|bound| self.path(&bound["trait"])), " + ");
                format!("dyn {traits}{}", wrapped(" + ", text(&object["lifetime"]), ""))
            }
            ("qualified_path", path) => {
                format!("{}::{}", self.of_type(&path["self_type"]), text(&path["name"]))
            }
            _ => whole.to_string(),
        }
    }

    pub fn bounds(self, bounds: &Value) -> String {
        let bound = |whole: &Value| match variant(whole) {
            ("trait_bound", bound) if bound["modifier"] == "maybe" => {
                format!("?{}", self.path(&bound["trait"]))
            }
            ("trait_bound", bound) => self.path(&bound["trait"]),
            ("outlives", lifetime) => text(lifetime).to_owned(),
            ("use", captured) => format!("use<{}>", joined(each(captured).map(|term| self.term(term)), ", ")),
            _ => whole.to_string(),
        };
        joined(each(bounds).map(bound), " + ")
    }

    /// `<T: Copy>`, without the parameters that stand for an `impl Trait`.
    pub fn parameters(self, generics: &Value) -> String {
        let parameters = each(&generics["params"]).filter_map(|parameter| {
            let name = text(&parameter["name"]);
            Some(match variant(&parameter["kind"]) {
                ("type", kind) if kind["is_synthetic"] == true => return None,
                ("type", kind) => {
                    let default = wrapped(" = ", &self.of_type(&kind["default"]), "");
                    format!("{name}{}{default}", wrapped(": ", &self.bounds(&kind["bounds"]), ""))
                }
                ("const", kind) => format!("const {name}: {}", self.of_type(&kind["type"])),
                _ => name.to_owned(),
            })
        });
        wrapped("<", &joined(parameters, ", "), ">")
    }

    pub fn where_clause(self, generics: &Value) -> String {
        let predicates = each(&generics["where_predicates"]).map(|predicate| match variant(predicate) {
            ("bound_predicate", bound) => {
                format!("{}: {}", self.of_type(&bound["type"]), self.bounds(&bound["bounds"]))
            }
            _ => predicate.to_string(),
        });
        wrapped(" where ", &joined(predicates, ", "), "")
    }

    /// Without the names of the parameters, which no caller depends on.
    pub fn signature(self, signature: &Value) -> String {
        let inputs =
            each(&signature["inputs"]).map(|input| match (text(&input[0]), self.of_type(&input[1])) {
                ("self", receiver) => receiver.replace("Self", "self"),
                (_, other) => other,
            });
        format!("({}){}", joined(inputs, ", "), self.output(signature))
    }

    fn output(self, signature: &Value) -> String {
        wrapped(" -> ", &self.of_type(&signature["output"]), "")
    }
}
