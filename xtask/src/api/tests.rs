//! Small crates go through the toolchain's own rustdoc, so a change in its format shows here first.

use std::fs;
use std::process::Command;

use super::{items, missing_from};
use crate::workspace;

const RELEASED: &str = "
    mod inner {
        #[derive(Clone)]
        pub struct Pen(u8);
        impl Pen {
            pub const fn new(width: u8) -> Self { Self(width) }
            pub fn draw<T: Copy>(&mut self, each: impl Fn(&[T]) -> Option<T>) -> std::io::Result<()> { loop {} }
            fn private(&self) {}
        }
    }
    pub use inner::Pen;
    pub struct Point { pub x: i32 }
    pub enum Side { Left, Right(Point) }
    #[non_exhaustive]
    pub enum Ink { Black }
    pub trait Paper { fn size(&self) -> [f32; 2]; }
";

fn listing(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sample.rs"), source).unwrap();
    let flags =
        ["sample.rs", "--edition=2024", "-Zunstable-options", "--output-format=json", "--cap-lints=allow"];
    workspace::run(Command::new("rustdoc").args(flags).env("RUSTC_BOOTSTRAP", "1").current_dir(&folder))
        .unwrap();
    let json = serde_json::from_slice(&fs::read(folder.path().join("doc/sample.json")).unwrap()).unwrap();
    items::lines(&json).map(|line| line + "\n").collect()
}

#[test]
fn a_crate_is_listed_item_by_item() {
    insta::assert_snapshot!(listing(RELEASED));
}

#[test]
fn only_a_breaking_change_loses_a_line() {
    let released = listing(RELEASED);
    let breaks = |old, new| !missing_from(&listing(&RELEASED.replace(old, new)), &released).is_empty();
    let breaking = [
        ("pub const fn", "pub fn"),
        ("width: u8) -> Self { Self(width)", "width: u16) -> Self { Self(0)"),
        ("#[derive(Clone)]", ""),
        ("Pen(u8)", "Pen(u8, *const u8)"),
        ("x: i32", "x: i32, pub y: i32"),
        ("Left,", "Left, Middle,"),
        ("[f32; 2];", "[f32; 2]; fn tear(self);"),
    ];
    for (old, new) in breaking {
        assert!(breaks(old, new), "{old} => {new}");
    }
    for (old, new) in
        [("inner", "moved"), ("width", "size"), ("fn private", "pub fn more"), ("Black", "Black, Red")]
    {
        assert!(!breaks(old, new), "{old} => {new}");
    }
}
