//! The site's files, and how they are stamped with a release.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};

/// Each file's content, by its path in the site.
pub type Site = BTreeMap<String, Vec<u8>>;

/// The style sheets, which become one. Later ones win.
const STYLES: [&str; 8] = ["theme", "layout", "board", "marks", "decorations", "hints", "controls", "panels"];
const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

/// Gathers the written files in `sources` and the generated ones in `bindings`.
pub fn gather(sources: &Path, bindings: &Path) -> Result<Site> {
    let mut site = Site::new();
    for (folder, prefix) in [(sources, ""), (&sources.join("assets"), "assets/"), (bindings, "assets/")] {
        for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_file() && !name.starts_with('.') && !name.ends_with(".d.ts") {
                site.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
            }
        }
    }
    let mut styles = String::new();
    for name in STYLES {
        let path = sources.join(format!("styles/{name}.css"));
        styles += &fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    site.insert("assets/nonet.css".into(), without_comments(&styles).into());
    Ok(site)
}

/// No string in the style sheets has a comment's signs.
fn without_comments(styles: &str) -> String {
    styles.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rest)| rest)).collect()
}

/// Names the assets' folder after the site's content, so that no cache can mix two releases, and tells the
/// page and the service worker that name.
pub fn stamp(site: Site) -> Site {
    let mut hasher = DefaultHasher::new();
    site.hash(&mut hasher);
    let release = format!("{:012x}", hasher.finish() >> 16);

    let folder = format!("assets-{release}/");
    let mut site: Site =
        site.into_iter().map(|(path, body)| (path.replace("assets/", &folder), body)).collect();
    // Some hosts redirect index.html to its folder, and a redirected answer is no use offline.
    let kept: Vec<_> = site
        .keys()
        .filter(|&path| path != SERVICE_WORKER)
        .map(|path| if path == PAGE { "./" } else { path })
        .collect();
    let kept = format!("{kept:?}");
    for (_, body) in site.iter_mut().filter(|(path, _)| [PAGE, SERVICE_WORKER].contains(&path.as_str())) {
        *body =
            String::from_utf8_lossy(body).replace("RELEASE", &release).replace(r#"["FILES"]"#, &kept).into();
    }
    site
}

/// Replaces `folder` with the site.
pub fn write(site: &Site, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    for (path, body) in site {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, body).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamped(style: &str) -> Site {
        let files =
            [(PAGE, "assets-RELEASE/a.css"), (SERVICE_WORKER, r#"["FILES"]"#), ("assets/a.css", style)];
        stamp(files.into_iter().map(|(path, body)| (path.into(), body.into())).collect())
    }

    #[test]
    fn comments_leave_the_styles() {
        assert_eq!(without_comments("/* one */a { top: 0; /* two\n */ }\n* {}"), "a { top: 0;  }\n* {}");
    }

    #[test]
    fn the_page_and_the_service_worker_name_the_stamped_assets() {
        let site = stamped("red");
        let style = str::from_utf8(&site[PAGE]).unwrap();
        assert_eq!(site[style], b"red");
        assert_eq!(site[SERVICE_WORKER], format!(r#"["{style}", "./"]"#).as_bytes());
    }

    #[test]
    fn any_change_makes_a_new_release() {
        assert_eq!(stamped("red"), stamped("red"));
        assert_ne!(stamped("red")[SERVICE_WORKER], stamped("blue")[SERVICE_WORKER]);
    }
}
