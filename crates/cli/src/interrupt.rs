//! Ctrl+C ends the program at once with status 130, unless something must be finished first.
//!
//! So long work needs no cancelling of its own, and no thread waits for the signal.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::status::Status;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static MAY_EXIT: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static DEFERRALS: Mutex<usize> = Mutex::new(0);

pub fn install() {
    let status = Status::Interrupted as i32;
    // These run in order, so a second Ctrl+C gets past a deferral that is stuck on a full pipe.
    // If they can't be installed, the system's own handling ends the program.
    let _ = flag::register_conditional_shutdown(SIGINT, status, Arc::clone(&MAY_EXIT))
        .and_then(|_| flag::register_conditional_shutdown(SIGINT, status, Arc::clone(&REQUESTED)))
        .and_then(|_| flag::register(SIGINT, Arc::clone(&REQUESTED)));
}

/// Set once Ctrl+C is waiting for a [`Deferral`]. Long work that holds one watches this.
pub fn cancel_flag() -> &'static AtomicBool {
    &REQUESTED
}

/// Puts off Ctrl+C until it is dropped.
#[derive(Debug)]
#[must_use]
pub struct Deferral(());

pub fn defer() -> Deferral {
    let mut deferrals = DEFERRALS.lock().unwrap_or_else(PoisonError::into_inner);
    *deferrals += 1;
    MAY_EXIT.store(false, SeqCst);
    Deferral(())
}

impl Drop for Deferral {
    fn drop(&mut self) {
        let mut deferrals = DEFERRALS.lock().unwrap_or_else(PoisonError::into_inner);
        *deferrals -= 1;
        if *deferrals == 0 {
            MAY_EXIT.store(true, SeqCst);
            if REQUESTED.load(SeqCst) {
                Status::Interrupted.exit();
            }
        }
    }
}
