//! What an installed `nonet` must do.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nonet_solver::Puzzle;
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

pub const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// An unoptimised build on a busy machine is slow.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn program(nonet: &Path, scratch: &Path) -> Result<()> {
    let solved = output(nonet, &["solve", PUZZLE])?;
    ensure!(solved == SOLUTION, "`nonet solve` gave {solved:?}");
    let generated = output(nonet, &["generate", "--seed", "1", "--level", "easy"])?;
    generated.parse::<Puzzle>().with_context(|| format!("`nonet generate` gave {generated:?}"))?;
    play(nonet, tempfile::tempdir_in(scratch)?.path()).context("`nonet play` failed")
}

fn output(nonet: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new(nonet).args(arguments).output()?;
    ensure!(
        output.status.success(),
        "nonet {arguments:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}

/// Wins a game that lacks only the digit under the cursor, in a pseudo-terminal, and quits.
fn play(nonet: &Path, saves: &Path) -> Result<()> {
    let terminal = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })?;
    let (last_digit, rest) = SOLUTION.split_at(1);
    let mut command = CommandBuilder::new(nonet);
    command.args(["play", &format!(".{rest}")]);
    command.env("NONET_DATA_DIR", saves);
    command.env("TERM", "xterm-256color");
    let mut game = Game(terminal.slave.spawn_command(command)?);
    drop(terminal.slave);

    let screen = watch(terminal.master.try_clone_reader()?);
    let mut keyboard = terminal.master.take_writer()?;
    wait_for(&screen, "quit")?;
    keyboard.write_all(last_digit.as_bytes())?;
    wait_for(&screen, "SOLVED")?;
    keyboard.write_all(b"q")?;
    game.wait_for_success()
}

/// What the terminal is sent, as it comes.
fn watch(mut terminal: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = terminal.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    receiver
}

fn wait_for(screen: &Receiver<Vec<u8>>, word: &str) -> Result<()> {
    let (start, mut seen) = (Instant::now(), String::new());
    while !seen.contains(word) {
        let more = PATIENCE.checked_sub(start.elapsed()).and_then(|time| screen.recv_timeout(time).ok());
        seen +=
            &String::from_utf8_lossy(&more.with_context(|| format!("{word:?} did not appear in {seen:?}"))?);
    }
    Ok(())
}

/// A running game, which is ended if the trial fails.
struct Game(Box<dyn Child + Send + Sync>);

impl Game {
    fn wait_for_success(&mut self) -> Result<()> {
        let start = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait()? {
                ensure!(status.success(), "it ended badly: {status}");
                return Ok(());
            }
            ensure!(start.elapsed() < PATIENCE, "it did not quit");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = self.0.kill();
        }
    }
}
