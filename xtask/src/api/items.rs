//! A line for each item that can be reached from a crate's root. Each line stands on its own.

use std::collections::BTreeSet;

use serde_json::Value;

use super::syntax::{Syntax, each, joined, text, variant, when, wrapped};

/// The other automatic traits, and the compiler's own markers, come and go between Rust's releases.
const PROMISED_AUTO_TRAITS: [&str; 2] = ["Send", "Sync"];
const COMPILER_MARKERS: [&str; 2] = ["StructuralPartialEq", "TrivialClone"];

pub fn lines(rustdoc: &Value) -> impl Iterator<Item = String> {
    let mut walk = Walk { syntax: Syntax(rustdoc), lines: BTreeSet::new() };
    walk.members("", &walk.item(&rustdoc["root"])["inner"]["module"]["items"]);
    walk.lines.into_iter().map(|(_, line)| line)
}

struct Walk<'a> {
    syntax: Syntax<'a>,
    /// Each line after the path that it is sorted by.
    lines: BTreeSet<(String, String)>,
}

impl<'a> Walk<'a> {
    /// Null for an item of another crate.
    fn item(&self, id: &Value) -> &'a Value {
        &self.syntax.0["index"][id.to_string()]
    }

    fn add(&mut self, path: &str, line: String) {
        self.lines.insert((path.to_owned(), line));
    }

    fn members(&mut self, owner: &str, ids: &Value) {
        for item in each(ids).map(|id| self.item(id)).filter(|item| !item.is_null()).collect::<Vec<_>>() {
            self.visit(owner, text(&item["name"]), item, "");
        }
    }

    /// `condition` tells when the item applies, if it is in an `impl` block with bounds.
    fn visit(&mut self, owner: &str, name: &str, item: &Value, condition: &str) {
        let (syntax, path) = (self.syntax, wrapped("", owner, "::") + name);
        let (kind, inner) = variant(&item["inner"]);
        let (parameters, clause) =
            (syntax.parameters(&inner["generics"]), syntax.where_clause(&inner["generics"]));
        let is_open = each(&item["attrs"]).any(|attribute| attribute == "non_exhaustive");

        let line = match kind {
            "use" => return self.follow(owner, inner),
            "module" => {
                self.members(&path, &inner["items"]);
                format!("mod {path}")
            }
            "struct" | "variant" => {
                let fields = self.fields(&path, &inner["kind"], is_open);
                let value = wrapped(" = ", text(&inner["discriminant"]["value"]), "");
                format!("{kind} {path}{parameters}{fields}{value}{clause}")
            }
            "enum" => {
                self.members(&path, &inner["variants"]);
                format!("enum {path}{parameters}{clause}{}", self.names(&inner["variants"], is_open))
            }
            "trait" => {
                self.members(&path, &inner["items"]);
                let supertraits = wrapped(": ", &syntax.bounds(&inner["bounds"]), "");
                let is_required = |id: &&Value| self.item(id)["inner"]["function"]["has_body"] != true;
                let required =
                    self.names(&each(&inner["items"]).filter(is_required).cloned().collect(), false);
                self.implementations(&path, &inner["implementations"]);
                format!("trait {path}{parameters}{supertraits}{clause}{required}")
            }
            "function" => {
                let qualifier = when(&inner["header"]["is_const"], "const ");
                format!("{qualifier}fn {path}{parameters}{}{clause}", syntax.signature(&inner["sig"]))
            }
            "struct_field" => format!("field {path}: {}", syntax.of_type(inner)),
            "constant" | "assoc_const" => format!("const {path}: {}", syntax.of_type(&inner["type"])),
            "static" => format!("static {path}: {}", syntax.of_type(&inner["type"])),
            "type_alias" | "assoc_type" => {
                let bounds = wrapped(": ", &syntax.bounds(&inner["bounds"]), "");
                format!(
                    "type {path}{parameters}{bounds}{}",
                    wrapped(" = ", &syntax.of_type(&inner["type"]), "")
                )
            }
            _ => format!("{kind} {path} {inner}"),
        };
        self.add(&path, line + condition);
        self.implementations(&path, &inner["impls"]);
    }

    fn follow(&mut self, owner: &str, import: &Value) {
        let (name, target) = (text(&import["name"]), self.item(&import["id"]));
        if target.is_null() {
            let source =
                self.syntax.name_of(&import["id"]).unwrap_or_else(|| text(&import["source"]).to_owned());
            let path = wrapped("", owner, "::") + if import["is_glob"] == true { "*" } else { name };
            self.add(&path, format!("use {source} as {path}"));
        } else if import["is_glob"] == true {
            self.members(owner, &target["inner"]["module"]["items"]);
            self.members(owner, &target["inner"]["enum"]["variants"]);
        } else {
            self.visit(owner, name, target, "");
        }
    }

    /// Where users can list every member, one more breaks them, so all are named in their owner's line.
    fn names(&self, ids: &Value, is_open: bool) -> String {
        if is_open {
            return " { .. }".to_owned();
        }
        format!(
            " {{{}}}",
            wrapped(" ", &joined(each(ids).map(|id| text(&self.item(id)["name"]).to_owned()), ", "), " ")
        )
    }

    fn fields(&mut self, owner: &str, shape: &Value, is_open: bool) -> String {
        let (ids, is_open) = match variant(shape) {
            ("tuple", ids) => (ids, is_open || each(ids).any(Value::is_null)),
            (_, Value::Null) if !is_open => return String::new(),
            (_, named) => (&named["fields"], is_open || named["has_stripped_fields"] == true),
        };
        self.members(owner, ids);
        self.names(ids, is_open)
    }

    fn implementations(&mut self, owner: &str, ids: &Value) {
        let syntax = self.syntax;
        for id in each(ids) {
            let block = &self.item(id)["inner"]["impl"];
            let (parameters, clause) =
                (syntax.parameters(&block["generics"]), syntax.where_clause(&block["generics"]));
            let subject = syntax.of_type(&block["for"]);
            let items: Vec<&Value> = each(&block["items"]).map(|id| self.item(id)).collect();

            if block["trait"].is_null() {
                let is_plain = !subject.contains('<');
                let condition =
                    if is_plain { String::new() } else { format!(" in impl{parameters} {subject}{clause}") };
                items.iter().for_each(|item| self.visit(owner, text(&item["name"]), item, &condition));
            } else if let name = syntax.path(&block["trait"])
                && is_promised(block, &name)
            {
                let types = items.iter().filter_map(|item| {
                    let alias = item["inner"].get("assoc_type")?;
                    Some(format!("type {} = {}", text(&item["name"]), syntax.of_type(&alias["type"])))
                });
                let types = wrapped(" { ", &joined(types, "; "), " }");
                // The space sorts a type's traits after the type, and before its members.
                self.add(
                    &format!("{owner} "),
                    format!("impl{parameters} {name} for {subject}{clause}{types}"),
                );
            }
        }
    }
}

fn is_promised(block: &Value, name: &str) -> bool {
    if block["is_synthetic"] == true {
        return block["is_negative"] != true && PROMISED_AUTO_TRAITS.contains(&name);
    }
    block["blanket_impl"].is_null() && !COMPILER_MARKERS.contains(&name)
}
