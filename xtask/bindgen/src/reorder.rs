//! Rewrites a module with its functions in another order.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::likeness;

/// The same module, with like functions side by side.
pub fn by_likeness(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = likeness::order(&bodies);
    let mut indices: Vec<u32> = (0..imported + order.len() as u32).collect();
    for (index, &body) in (imported..).zip(&order) {
        indices[imported as usize + body] = index;
    }
    let mut rewritten = Module::new();
    Reordering { order, indices }.parse_core_module(&mut rewritten, Parser::new(0), module)?;
    let rewritten = rewritten.finish();
    wasmparser::validate(&rewritten)?;
    Ok(rewritten)
}

struct Reordering {
    /// The old places of the bodies, in their new order.
    order: Vec<usize>,
    /// Each function's new index, by its old one.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        for &body in &self.order {
            new.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader<'_>) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|body| self.parse_function_body(new, bodies[body].clone()))
    }
}
