//! `-o` replaces a file whole or not at all.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::{TempDir, tempdir};

use crate::run::{PUZZLE, Run, SOLUTION, command};

/// A folder with the files `old` and `puzzles`.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old"), "old\n").unwrap();
    fs::write(folder.path().join("puzzles"), format!("{PUZZLE}\n").repeat(5000)).unwrap();
    folder
}

/// Runs a line of shell in which `nonet` is the program.
fn shell(folder: &TempDir, line: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("nonet() {{ \"$0\" \"$@\"; }}; {line}"), env!("CARGO_BIN_EXE_nonet")]);
    shell.current_dir(folder).stdin(Stdio::null()).output().unwrap().into()
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[track_caller]
fn is_untouched(folder: &TempDir) {
    assert_eq!((text(folder, "old").as_str(), folder.path().read_dir().unwrap().count()), ("old\n", 2));
}

#[test]
fn a_run_without_whole_results_leaves_the_old_file() {
    let folder = folder();
    for (line, status, message) in [
        ("trap '' XFSZ; ulimit -f 8; nonet solve puzzles -o old", 2, "can't write old"),
        ("echo 12345 | nonet convert -o old", 2, "there is no result"),
        ("echo 12345 | nonet hint -o old", 2, "there is no result"),
        ("nonet convert missing -f csv -o old", 2, "missing"),
        ("nonet convert puzzles missing -o old", 2, "the results are not whole"),
        ("nonet generate --seed 1 --clues 17 --symmetry none --budget 1 -f csv -o old", 1, "--budget"),
    ] {
        let run = shell(&folder, line);
        assert!(run.status == status && run.stderr.contains(message), "{line}: {run:?}");
        is_untouched(&folder);
    }
}

#[test]
fn a_run_that_is_killed_leaves_nothing() {
    let folder = folder();
    let mut child = command(&["solve", "-o", "old"]).current_dir(&folder).spawn().unwrap();
    // More than a pipe and the reader hold, so some results have been written.
    child.stdin.as_ref().unwrap().write_all(format!("{PUZZLE}\n").repeat(30_000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    is_untouched(&folder);
}

#[test]
fn unreadable_records_among_others_keep_their_lines() {
    let folder = folder();
    assert_eq!(shell(&folder, &format!("nonet solve {PUZZLE} {} -o old", &PUZZLE[1..])).status, 2);
    assert_eq!(text(&folder, "old"), format!("{SOLUTION}\ninvalid\n"));
}

#[test]
fn a_run_never_reads_its_own_output() {
    let folder = folder();
    assert_eq!(shell(&folder, "cat puzzles | nonet convert -f sdm -o puzzles").status, 0);
    let converted = format!("{}\n", PUZZLE.replace('.', "0")).repeat(5000);
    assert!(text(&folder, "puzzles") == converted);

    assert!(shell(&folder, "nonet convert puzzles >>puzzles").stderr.contains("also an input"));
    assert!(text(&folder, "puzzles") == converted);
    assert!(shell(&folder, "nonet convert puzzles new -o new").stderr.contains("new: No such file"));
    assert_eq!(text(&folder, "new").lines().count(), 5000);
}

#[test]
fn links_pipes_and_devices_are_written_through() {
    let (folder, line) = (folder(), format!("{SOLUTION}\n"));
    let solve = |before: &str, after: &str| {
        shell(&folder, &format!("{before} nonet solve {PUZZLE} -o {after}")).stdout
    };
    assert_eq!(solve("chmod 640 old; ln -s old link;", "link; test -L link && cat old"), line);
    assert!(shell(&folder, "ls -l old").stdout.starts_with("-rw-r-----"));
    assert_eq!(solve("ln -s later dangling;", "dangling; test -L dangling && cat later"), line);
    assert_eq!(solve("mkfifo pipe; cat pipe &", "pipe; wait"), line);
    let no_result = "mkfifo empty; (cat empty; echo ended) & echo words | nonet solve -o empty; wait";
    assert_eq!(shell(&folder, no_result).stdout, "ended\n");
    assert_eq!(solve("", "/dev/stdout"), line);
    assert_eq!(solve("echo first >log;", "/dev/stdout >>log; cat log"), format!("first\n{line}"));
}

#[test]
fn text_is_not_written_under_the_name_of_a_booklet_or_a_workbook() {
    let folder = folder();
    assert!(shell(&folder, "nonet generate -o a.pdf").stderr.contains("nonet print"));
    assert_eq!(shell(&folder, "nonet convert puzzles -o a.XLSX").status, 2);
    assert_eq!(shell(&folder, "nonet generate -f grid -o a.pdf").status, 2);
    is_untouched(&folder);
}

#[test]
fn a_new_file_has_the_permissions_of_any_other() {
    let run = shell(&folder(), "umask 027; nonet solve puzzles -o new; ls -A; ls -l new");
    assert!(run.stdout.starts_with("new\nold\npuzzles\n-rw-r-----"), "{run:?}");
}
