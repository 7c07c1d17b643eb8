//! Work on all cores, written in order, in constant memory.
//!
//! Every thread does the same: take the next job, work on it, and hand in its piece of output. Whoever hands in the
//! piece that is due writes it, and those that waited for it. So one thread needs no other, and none sits idle.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use anyhow::Result;
use nonet_formats::Encoder;

use crate::output::Output;
use crate::progress::Progress;
use crate::status::{self, Status};

/// Jobs are sized to take about this long: short enough to share out evenly and to appear promptly.
const JOB_TIME: Duration = Duration::from_millis(20);
/// While this much output waits for a slow job, no more jobs are taken.
const BACKLOG_BYTES: usize = 16 << 20;
/// More threads than this would only cost memory.
const MOST_THREADS: usize = 256;
const STACK_BYTES: usize = 4 << 20;

#[derive(Debug, clap::Args)]
pub struct ThreadArgs {
    /// How many threads to use [default: all cores]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn count(&self) -> usize {
        let threads = self.threads.or_else(|| thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS)
    }
}

/// What one job gives.
#[derive(Debug, Default)]
pub struct Piece {
    /// Whole lines of output.
    pub text: Vec<u8>,
    /// How many puzzles to count as done.
    pub puzzles: u64,
    /// Set this to end the run here. Later pieces are dropped.
    pub is_last: bool,
    messages: String,
    status: Status,
}

impl Piece {
    /// Adds a message for standard error.
    pub fn tell(&mut self, text: impl Display) {
        self.messages += &status::message(text);
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.capacity() + self.messages.capacity()
    }
}

/// A run of jobs.
#[derive(Debug)]
pub struct Pipeline<'a> {
    pub output: Output,
    /// Writes what comes before the first piece and after the last.
    pub encoder: Encoder<'a>,
    pub progress: &'a Progress,
    pub threads: usize,
    /// The most puzzles in one job. Slow work gets fewer.
    pub chunk: usize,
}

impl Pipeline<'_> {
    /// Calls `fill(job, most)`, one thread at a time, until it gives `false`, and `work` on each job in parallel.
    /// A thread's job is reused, so that its buffers are too.
    pub fn run<Job: Default>(
        self,
        fill: impl FnMut(&mut Job, usize) -> bool + Send,
        work: impl Fn(&mut Job, &mut Piece) + Sync,
    ) -> Result<Status> {
        let Self { output, encoder, progress, threads, chunk } = self;
        let feed = Mutex::new(Feed { fill, taken: 0, is_dry: false });
        let sink = Mutex::new(Sink { output, encoder, progress, has_begun: false, status: Status::Success });
        let order = Order::default();
        let worker = |recruit: &dyn Fn()| {
            let (mut job, mut piece, mut size) = (Job::default(), Piece::default(), 1);
            let mut recruit = Some(recruit);
            loop {
                let Some(number) = lock(&feed).take(&mut job, size) else { break };
                recruit.take().inspect(|recruit| recruit());
                let start = Instant::now();
                work(&mut job, &mut piece);
                size = next_size(size, start.elapsed()).min(chunk);
                piece = order.hand_in(number, piece, |piece| lock(&sink).write_or_exit(piece));
            }
        };
        thread::scope(|scope| run_worker(scope, &worker, threads));
        lock(&sink).finish()
    }
}

/// Runs the first of `threads` workers here. Each starts the next once it has a job, so little work takes few threads.
fn run_worker<'scope>(
    scope: &'scope Scope<'scope, '_>,
    worker: &'scope (impl Fn(&dyn Fn()) + Sync),
    threads: usize,
) {
    let recruit = || {
        if threads > 1 {
            // If the system has no more threads to give, the others do the work.
            let _ = thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, move || run_worker(scope, worker, threads - 1));
        }
    };
    // After a panic the other threads would wait for ever for its piece.
    if panic::catch_unwind(AssertUnwindSafe(|| worker(&recruit))).is_err() {
        Status::Trouble.exit();
    }
}

fn next_size(size: usize, time: Duration) -> usize {
    let fitting = size as u128 * JOB_TIME.as_nanos() / time.as_nanos().max(1);
    fitting.clamp(1, size as u128 * 4) as usize
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Feed<F> {
    fill: F,
    taken: u64,
    is_dry: bool,
}

impl<F> Feed<F> {
    /// Fills `job`, and gives its number.
    fn take<Job>(&mut self, job: &mut Job, most: usize) -> Option<u64>
    where
        F: FnMut(&mut Job, usize) -> bool,
    {
        self.is_dry = self.is_dry || !(self.fill)(job, most);
        self.taken += 1;
        (!self.is_dry).then_some(self.taken - 1)
    }
}

/// Puts pieces back in the order of their jobs.
#[derive(Default)]
struct Order {
    queue: Mutex<Queue>,
    has_room: Condvar,
}

#[derive(Default)]
struct Queue {
    due: u64,
    waiting: BTreeMap<u64, Piece>,
    waiting_bytes: usize,
    spare_texts: Vec<Vec<u8>>,
}

impl Order {
    /// Writes what is due, waits until there is room for more, and gives an empty piece.
    fn hand_in(&self, number: u64, piece: Piece, write: impl Fn(&Piece)) -> Piece {
        let mut queue = lock(&self.queue);
        queue.waiting_bytes += piece.bytes();
        queue.waiting.insert(number, piece);
        // `due` moves on only after the write, so no second thread starts writing meanwhile.
        while let Some(mut piece) = queue.take_due() {
            drop(queue);
            write(&piece);
            queue = lock(&self.queue);
            queue.due += 1;
            queue.waiting_bytes -= piece.bytes();
            piece.text.clear();
            queue.spare_texts.push(piece.text);
            self.has_room.notify_all();
        }
        let is_full = |queue: &mut Queue| queue.waiting_bytes > BACKLOG_BYTES;
        let mut queue = self.has_room.wait_while(queue, is_full).unwrap_or_else(PoisonError::into_inner);
        Piece { text: queue.spare_texts.pop().unwrap_or_default(), ..Piece::default() }
    }
}

impl Queue {
    fn take_due(&mut self) -> Option<Piece> {
        self.waiting.remove(&self.due)
    }
}

struct Sink<'a> {
    output: Output,
    encoder: Encoder<'a>,
    progress: &'a Progress,
    has_begun: bool,
    status: Status,
}

impl<'a> Sink<'a> {
    /// Other threads may be deep in work or waiting for input, so a run that ends early does not wait for them.
    fn write_or_exit(&mut self, piece: &Piece) {
        let progress = self.progress;
        let written = progress.suspend(|| self.write(piece));
        progress.advance(piece.puzzles);
        if written.is_err() || piece.is_last {
            progress.clear();
            written.and_then(|()| self.finish()).unwrap_or_else(|error| status::of_failure(&error)).exit();
        }
    }

    fn write(&mut self, piece: &Piece) -> Result<()> {
        if !self.has_begun && !piece.text.is_empty() {
            self.has_begun = true;
            self.write_frame(Encoder::begin)?;
        }
        self.output.write(&piece.text)?;
        status::write_messages(&piece.messages);
        self.status = self.status.max(piece.status);
        Ok(())
    }

    fn finish(&mut self) -> Result<Status> {
        if self.has_begun {
            self.progress.clear();
            self.write_frame(Encoder::end)?;
        }
        Ok(self.status)
    }
    fn write_frame(&mut self, part: fn(&Encoder<'a>, &mut Vec<u8>)) -> Result<()> {
        let mut text = Vec::new();
        part(&self.encoder, &mut text);
        self.output.write(&text)
    }
}
