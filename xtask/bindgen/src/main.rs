//! `xtask-bindgen MODULE FOLDER` writes `nonet.js`, its types and `nonet_bg.wasm` into `FOLDER`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else { bail!("usage: xtask-bindgen MODULE FOLDER") };
    // The names of functions are a fifth of the download, but a profiler needs them.
    let keep_names = std::env::var_os("NONET_WASM_NAMES").is_some();
    Bindgen::new()
        .input_path(module)
        .out_name("nonet")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate(folder)
}
