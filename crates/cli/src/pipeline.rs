//! Work on all cores, written in order, in constant memory.
//!
//! Every thread takes the next job, works on it and submits its output. The thread that submits the output that is
//! next in order writes it, and any later ones that are ready. So there is no reader or writer thread.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use anyhow::Result;
use nonet_formats::Encoder;

use crate::output::{Completeness, Output};
use crate::progress::Progress;
use crate::status::{self, Status};

/// Jobs are sized to take about this long: short enough to share out evenly and to appear promptly.
const JOB_TIME: Duration = Duration::from_millis(40);
/// While this much output waits for a slow job, no more jobs are taken.
const BACKLOG_BYTES: usize = 16 << 20;
/// More threads than this would only cost memory.
const MOST_THREADS: usize = 256;
pub const STACK_BYTES: usize = 4 << 20;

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
pub struct JobOutput {
    /// Whole lines of output.
    pub text: Vec<u8>,
    /// How many puzzles to count as done.
    pub puzzles: u64,
    /// How many records were read, but written as `invalid`.
    pub refused: usize,
    pub completeness: Completeness,
    /// Set this to end the run here. The output of later jobs is dropped.
    pub is_last: bool,
    messages: String,
    status: Status,
}

impl JobOutput {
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
    /// Writes what comes before the first record and after the last.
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
        work: impl Fn(&mut Job, &mut JobOutput) + Sync,
    ) -> Result<Status> {
        let Self { output, encoder, progress, threads, chunk } = self;
        let jobs = Mutex::new(JobQueue { fill, taken: 0, is_empty: false });
        let (completeness, status) = (Completeness::default(), Status::Success);
        let sink = Mutex::new(Sink { output, encoder, progress, has_begun: false, completeness, status });
        let order = Order::default();
        let worker = |spawn_next: &dyn Fn()| {
            let (mut job, mut out, mut size) = (Job::default(), JobOutput::default(), 1);
            let mut spawn_next = Some(spawn_next);
            loop {
                let Some(number) = lock(&jobs).take(&mut job, size) else { break };
                spawn_next.take().inspect(|spawn_next| spawn_next());
                let start = Instant::now();
                work(&mut job, &mut out);
                size = next_size(size, start.elapsed()).min(chunk);
                out = order.submit(number, out, |out| lock(&sink).write_or_exit(out));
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
    let spawn_next = || {
        if threads > 1 {
            // If a thread can't be started, the others do its share.
            let _ = thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, move || run_worker(scope, worker, threads - 1));
        }
    };
    // After a panic the other threads would wait for ever for its output.
    if panic::catch_unwind(AssertUnwindSafe(|| worker(&spawn_next))).is_err() {
        Status::Error.exit();
    }
}

fn next_size(size: usize, time: Duration) -> usize {
    let fitting = size as u128 * JOB_TIME.as_nanos() / time.as_nanos().max(1);
    fitting.clamp(1, size as u128 * 4) as usize
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct JobQueue<F> {
    fill: F,
    taken: u64,
    is_empty: bool,
}

impl<F> JobQueue<F> {
    /// Fills `job`, and gives its number.
    fn take<Job>(&mut self, job: &mut Job, most: usize) -> Option<u64>
    where
        F: FnMut(&mut Job, usize) -> bool,
    {
        self.is_empty = self.is_empty || !(self.fill)(job, most);
        self.taken += 1;
        (!self.is_empty).then_some(self.taken - 1)
    }
}

/// Puts outputs back in the order of their jobs.
#[derive(Default)]
struct Order {
    queue: Mutex<Queue>,
    has_room: Condvar,
}

#[derive(Default)]
struct Queue {
    due: u64,
    waiting: BTreeMap<u64, JobOutput>,
    waiting_bytes: usize,
    spare_texts: Vec<Vec<u8>>,
}

impl Order {
    /// Writes what is due, waits until there is room for more, and gives an empty output to reuse.
    fn submit(&self, number: u64, out: JobOutput, write: impl Fn(&JobOutput)) -> JobOutput {
        let mut queue = lock(&self.queue);
        queue.waiting_bytes += out.bytes();
        queue.waiting.insert(number, out);
        // `due` moves on only after the write, so no second thread starts writing meanwhile.
        while let Some(mut out) = queue.take_due() {
            drop(queue);
            write(&out);
            queue = lock(&self.queue);
            queue.due += 1;
            queue.waiting_bytes -= out.bytes();
            out.text.clear();
            queue.spare_texts.push(out.text);
            self.has_room.notify_all();
        }
        let is_full = |queue: &mut Queue| queue.waiting_bytes > BACKLOG_BYTES;
        let mut queue = self.has_room.wait_while(queue, is_full).unwrap_or_else(PoisonError::into_inner);
        JobOutput { text: queue.spare_texts.pop().unwrap_or_default(), ..JobOutput::default() }
    }
}

impl Queue {
    fn take_due(&mut self) -> Option<JobOutput> {
        self.waiting.remove(&self.due)
    }
}

struct Sink<'a> {
    output: Output,
    encoder: Encoder<'a>,
    progress: &'a Progress,
    has_begun: bool,
    completeness: Completeness,
    status: Status,
}

impl<'a> Sink<'a> {
    /// A run that ends early exits here, because other threads may be in a long job or blocked on input.
    fn write_or_exit(&mut self, out: &JobOutput) {
        let progress = self.progress;
        let written = progress.suspend(|| self.write(out));
        progress.advance(out.puzzles);
        if written.is_err() || out.is_last {
            progress.clear();
            written.and_then(|()| self.finish()).unwrap_or_else(|error| status::of_failure(&error)).exit();
        }
    }

    fn write(&mut self, out: &JobOutput) -> Result<()> {
        if !self.has_begun && !out.text.is_empty() {
            self.has_begun = true;
            self.write_frame(Encoder::begin)?;
        }
        self.output.write(&out.text)?;
        status::write_messages(&out.messages);
        self.completeness.add(out.completeness);
        self.status = self.status.max(out.status);
        Ok(())
    }

    fn finish(&mut self) -> Result<Status> {
        if self.has_begun {
            self.progress.clear();
            self.write_frame(Encoder::end)?;
        }
        self.output.finish(self.completeness)?;
        Ok(self.status)
    }

    fn write_frame(&mut self, part: fn(&Encoder<'a>, &mut Vec<u8>)) -> Result<()> {
        let mut text = Vec::new();
        part(&self.encoder, &mut text);
        self.output.write(&text)
    }
}
