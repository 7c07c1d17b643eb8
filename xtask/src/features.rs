//! Checks each library with no feature, with each feature alone, and with all of them.

use anyhow::{Context, Result};

use crate::workspace::{self, Package};

/// The lists of features to try.
fn choices(library: &Package) -> Vec<String> {
    let names: Vec<&str> =
        library.features.keys().map(String::as_str).filter(|&name| name != "default").collect();
    let all = (names.len() > 1).then(|| names.join(","));
    [""].into_iter().chain(names).map(str::to_owned).chain(all).collect()
}

pub fn check() -> Result<()> {
    // One library a call: cargo would join the features of several, and hide one that is missing.
    for library in workspace::libraries()? {
        for features in choices(&library) {
            let trial = format!("{} with features [{features}]", library.name);
            let flags = [
                "--quiet",
                "--lib",
                "--no-default-features",
                "--package",
                &library.name,
                "--features",
                &features,
            ];
            workspace::run(workspace::cargo().arg("check").args(flags)).with_context(|| trial.clone())?;
            println!("{trial} builds");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_feature_is_tried_on_and_off() {
        let choices_of = |features| {
            choices(
                &serde_json::from_value(json!({ "name": "a", "dependencies": [], "features": features }))
                    .unwrap(),
            )
        };
        assert_eq!(choices_of(json!({})), [""]);
        assert_eq!(choices_of(json!({ "serde": [] })), ["", "serde"]);
        assert_eq!(
            choices_of(json!({ "default": ["csv"], "csv": [], "xml": [] })),
            ["", "csv", "xml", "csv,xml"]
        );
    }
}
