//! Each of these ends within 10 s, under a cap of 256 MiB, with a message and status 2.

use std::process::{Command, Stdio};

use crate::run::{PUZZLE, Run};

const READERS: [&str; 8] =
    ["solve", "count", "check", "convert", "rate", "hint", "explain", "print -o out.pdf"];

/// Runs a line of shell in which `nonet` is the program.
#[track_caller]
fn is_refused(line: &str, message: &str) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("nonet() {{ (ulimit -v 262144; exec timeout 10 \"$0\" \"$@\"); }}; {line}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_nonet")]).current_dir(&folder).stdin(Stdio::null());
    let run = Run::from(shell.output().unwrap());
    assert!(run.status == 2 && run.stderr.contains(message), "{line}: {run:?}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{line} left a file");
}

#[track_caller]
fn all_refuse(line: &str, message: &str) {
    READERS.iter().for_each(|command| is_refused(&line.replace("COMMAND", command), message));
}

#[test]
fn an_endless_line() {
    all_refuse("tr '\\0' 1 </dev/zero | nonet COMMAND", "<stdin>:1:1048577: past the limit of 1 MiB");
    is_refused("tr '\\0' 1 </dev/zero | nonet solve --threads 64", "past the limit of 1 MiB");
}

#[test]
fn endless_zero_bytes() {
    all_refuse("nonet COMMAND /dev/zero", "/dev/zero:1:1: binary data");
}

#[test]
fn a_million_open_brackets() {
    all_refuse("head -c 1000000 /dev/zero | tr '\\0' '[' | nonet COMMAND", "past the limit of 32 levels");
}

#[test]
fn a_binary_file() {
    all_refuse("nonet COMMAND \"$0\"", "binary data");
}

#[test]
fn an_empty_input() {
    all_refuse("nonet COMMAND", "<stdin>: no puzzle found");
}

#[test]
fn a_missing_file_or_a_folder() {
    all_refuse("nonet COMMAND missing.txt", "missing.txt: No such file");
    is_refused("nonet solve .", ".: Is a directory");
}

#[test]
fn a_full_disk() {
    for command in ["solve", "count", "check", "convert", "rate", "hint", "explain"] {
        is_refused(&format!("nonet {command} {PUZZLE} >/dev/full"), "No space left");
    }
    is_refused("nonet generate -n 1000000 -o /dev/full", "can't write /dev/full: No space left");
    is_refused(&format!("yes {PUZZLE} | nonet solve >/dev/full"), "No space left");
}

#[test]
fn an_impossible_target() {
    is_refused("nonet generate --clues 10..16", "17");
}

#[test]
fn play_without_a_terminal() {
    is_refused("NONET_DATA_DIR=saves nonet play", "terminal");
    is_refused("NONET_DATA_DIR=saves nonet", "terminal");
}

#[test]
fn a_limit_ends_the_whole_run() {
    is_refused(&format!("tr '\\0' 1 </dev/zero | nonet solve - {PUZZLE} -o out.txt"), "past the limit");
}

#[test]
fn a_skipped_last_row_is_told() {
    for command in ["convert", "solve", "hint"] {
        let run = crate::run::nonet(&[command], format!("1,{PUZZLE}\n#2,{PUZZLE}\n"));
        assert!(run.status == 0 && run.stderr.contains("<stdin>:2:1: warning"), "{run:?}");
    }
}
