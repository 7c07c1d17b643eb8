//! `xtask-bindgen MODULE FOLDER` writes `nonet.js`, its types and `nonet_bg.wasm` into `FOLDER`, packed to
//! compress well. With `NONET_WASM_NAMES` set, they are instead left as a profiler or a debugger needs them.

mod likeness;
mod locations;
mod reorder;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = arguments.as_slice() else { bail!("usage: xtask-bindgen MODULE FOLDER") };
    let keep_names = std::env::var_os("NONET_WASM_NAMES").is_some();
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("nonet")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate_output()?;
    output.emit(folder)?;
    if !keep_names {
        locations::blank(output.wasm_mut());
        fs::write(folder.join("nonet.js"), without_layout(&shorten_imports(&mut output)))?;
        fs::write(folder.join("nonet_bg.wasm"), reorder::by_likeness(&output.wasm_mut().emit_wasm())?)?;
    }
    Ok(())
}

/// Numbers the imports, whose names end in hashes that don't compress. Returns the script to match.
fn shorten_imports(output: &mut Output) -> String {
    let mut script = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let (key, name) = (format!(" {}:", import.name), format!("_{number}"));
        if script.matches(&key).count() == 1 {
            script = script.replace(&key, &format!(" {name}:"));
            import.name = name;
        }
    }
    script
}

/// Drops the indentation and the lines of comment.
fn without_layout(script: &str) -> String {
    let is_comment = |line: &str| ["/*", "* ", "*/", "//"].iter().any(|start| line.starts_with(start));
    script
        .lines()
        .map(str::trim)
        .filter(|line| !is_comment(line) && line != &"*")
        .flat_map(|line| [line, "\n"])
        .collect()
}
