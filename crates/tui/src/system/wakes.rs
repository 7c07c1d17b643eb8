//! Everything that can wake the game, on one channel, so that an idle game sleeps.

use std::any::Any;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, MouseEventKind};
use nonet_game::{Answer, Job};

use super::background::{ReplyFilter, Sorted};
use super::signals::{self, Signal};
use crate::draw::Shade;

pub enum Wake {
    Event(Event),
    Background(Shade),
    Answer(Answer),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(Signal),
    InputFailed(io::Error),
    Panic(Box<dyn Any + Send>),
}

pub struct Wakes {
    sender: Sender<Wake>,
    receiver: Receiver<Wake>,
    job_cancelled: Arc<AtomicBool>,
}

impl Wakes {
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        signals::forward(sender.clone())?;
        Ok(Self { sender, receiver, job_cancelled: Arc::default() })
    }

    /// Starts reading the terminal, which must be in raw mode.
    pub fn listen(&self) {
        self.spawn(|sender| {
            let mut filter = ReplyFilter::default();
            loop {
                let wake = match event::read().map(|event| filter.sort(event)) {
                    Ok(Sorted::NotReply(Event::Mouse(mouse))) if mouse.kind == MouseEventKind::Moved => {
                        continue;
                    }
                    Ok(Sorted::PartOfReply) => continue,
                    Ok(Sorted::NotReply(event)) => Wake::Event(event),
                    Ok(Sorted::Reply(shade)) => Wake::Background(shade),
                    Err(error) => return drop(sender.send(Wake::InputFailed(error))),
                };
                if sender.send(wake).is_err() {
                    return;
                }
            }
        });
    }

    /// Each job has a thread of its own, so that a stale one never holds up the next.
    pub fn run(&mut self, job: Job) {
        self.cancel_job();
        self.job_cancelled = Arc::default();
        let cancelled = Arc::clone(&self.job_cancelled);
        self.spawn(move |sender| {
            drop(job.run_unless(&cancelled).map(|answer| sender.send(Wake::Answer(answer))))
        });
    }

    pub fn cancel_job(&self) {
        self.job_cancelled.store(true, Relaxed);
    }

    pub fn next(&self, patience: Duration) -> Option<Wake> {
        self.receiver.recv_timeout(patience).ok()
    }

    fn spawn(&self, work: impl FnOnce(&Sender<Wake>) + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(&sender))) {
                let _ = sender.send(Wake::Panic(panic));
            }
        });
    }
}

impl Drop for Wakes {
    fn drop(&mut self) {
        self.cancel_job();
    }
}
