//! One worker, doing one job at a time.

use wasm_bindgen::JsValue;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser::listen;

/// Takes the worker's answer, or `None` if the worker failed.
pub type Receiver = fn(Option<String>);

#[derive(Debug)]
pub struct Lane {
    script: String,
    receiver: Receiver,
    worker: Option<Worker>,
    busy: bool,
    has_failed: bool,
}

impl Lane {
    pub fn new(script: &str, receiver: Receiver) -> Self {
        Self { script: script.to_owned(), receiver, worker: None, busy: false, has_failed: false }
    }

    /// Starts the worker before there is a job for it. After a failure, only a job tries again.
    pub fn warm_up(&mut self) {
        if self.worker.is_none() && !self.has_failed {
            self.worker = self.spawn().ok();
        }
    }

    /// Starts `job`, giving up the one that is running.
    pub fn run(&mut self, job: &str) {
        self.cancel();
        self.has_failed = false;
        self.warm_up();
        self.busy = self.worker.as_ref().is_some_and(|worker| worker.post_message(&job.into()).is_ok());
        if !self.busy {
            (self.receiver)(None);
        }
    }

    /// Gives up the running job. A worker that computes hears no message, so it is ended.
    pub fn cancel(&mut self) {
        if std::mem::take(&mut self.busy) {
            self.end_worker();
        }
    }

    /// Notes that the job is over. A worker that did not answer is not used again.
    pub fn finish(&mut self, answered: bool) {
        (self.busy, self.has_failed) = (false, !answered);
        if self.has_failed {
            self.end_worker();
        }
    }

    fn end_worker(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }

    fn spawn(&self) -> Result<Worker, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&self.script, &options)?;
        let receiver = self.receiver;
        listen(&worker, "message", move |event: MessageEvent| receiver(event.data().as_string()));
        listen(&worker, "error", move |_: JsValue| receiver(None));
        Ok(worker)
    }
}
