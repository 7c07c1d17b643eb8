//! What a release promises: the flags, and the shapes of JSON and CSV. These snapshots may only grow.

use std::fmt::Write;

use crate::run::{PUZZLE, nonet};

fn commands() -> Vec<String> {
    let help = nonet(&["--help"], "").stdout;
    let list =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    list.filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .map(Into::into)
        .collect()
}

#[test]
fn flags() {
    let mut flags = String::new();
    for command in commands() {
        let help = nonet(&[&command, "-h"], "").stdout;
        assert!(help.contains("Examples:\n  nonet"), "{command} has no example");
        writeln!(
            flags,
            "{}",
            help.lines().find(|line| line.starts_with("Usage:")).unwrap().replace(".exe", "")
        )
        .unwrap();
        for line in help.lines().map(str::trim).filter(|line| line.starts_with('-')) {
            let (flag, about) = line.split_once("  ").unwrap_or((line, ""));
            let starts = ["[default", "[alias", "[possible values"].map(|note| about.find(note));
            let values = starts.into_iter().flatten().min().map_or("", |start| &about[start..]);
            writeln!(flags, "{}", format!("  {flag} {values}").trim_end()).unwrap();
        }
    }
    insta::assert_snapshot!(flags);
}

#[test]
fn shapes() {
    let input = format!("{PUZZLE} 1.2 easy # Monday\n{}\n55{}\n12345\n", ".".repeat(81), &PUZZLE[2..]);
    let mut shapes = String::new();
    for command in ["solve", "count --limit 9", "check", "rate", "convert"] {
        for format in ["line", "json", "csv"] {
            let arguments: Vec<&str> = command.split(' ').chain(["--format", format]).collect();
            let run = nonet(&arguments, &input);
            write!(shapes, "$ nonet {} -> {}\n{}\n", arguments.join(" "), run.status, run.stdout).unwrap();
            if format == "json" {
                assert!(
                    run.stdout.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
                );
            }
        }
    }
    insta::assert_snapshot!(shapes);
}

#[test]
fn every_report_reads_back_as_its_puzzles() {
    let puzzles = format!("{PUZZLE}\n{}\n55{}\n", ".".repeat(81), &PUZZLE[2..]);
    for (command, format) in ["rate", "check"]
        .into_iter()
        .flat_map(|command| ["line", "grid", "unicode", "json", "csv"].map(|format| (command, format)))
    {
        let run = nonet(&["convert"], nonet(&[command, "--format", format], &puzzles).stdout);
        assert_eq!(
            (run.stdout.as_str(), run.stderr.as_str()),
            (puzzles.as_str(), ""),
            "{command} as {format}"
        );
    }
    for format in ["line", "json", "csv"] {
        let run =
            nonet(&["convert", "--format", "csv"], nonet(&["rate", "--format", format, PUZZLE], "").stdout);
        assert!(run.stdout.ends_with(&format!("{PUZZLE},1.2,easy,,,\n")), "{format}: {run:?}");
    }
}

#[test]
fn completions_and_the_manual_know_every_command() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(nonet(&["manual", "--into", folder.path().to_str().unwrap()], "").status, 0);
    let manual = nonet(&["manual"], "").stdout;
    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|shell| nonet(&["completions", shell], "").stdout);
    for command in commands() {
        assert!(
            manual.contains(&format!("nonet\\-{command}"))
                && folder.path().join(format!("nonet-{command}.1")).exists()
        );
        assert!(scripts.iter().all(|script| script.contains(&command) && script.contains("threads")));
    }
}
