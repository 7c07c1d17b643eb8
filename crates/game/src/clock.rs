use std::fmt;
use std::time::Duration;

/// Shows a time played as `4:07`, or `1:04:07` from an hour on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(Duration);

impl Clock {
    /// The clock that shows `time`, rounded down to a second.
    pub const fn new(time: Duration) -> Self {
        Self(time)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.as_secs();
        let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        f.pad(&match hours {
            0 => format!("{minutes}:{seconds:02}"),
            _ => format!("{hours}:{minutes:02}:{seconds:02}"),
        })
    }
}

/// Adds up time. It never runs backwards, even when the times that it is told do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch {
    total: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(total: Duration) -> Self {
        Self { total, running_since: None }
    }

    pub fn read(&self, now: Duration) -> Duration {
        self.total
            .saturating_add(self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since)))
    }

    /// Counts the time up to `now`, and from then on runs or not.
    pub fn set_running(&mut self, running: bool, now: Duration) {
        *self = Self { total: self.read(now), running_since: running.then_some(now) };
    }
}

pub(crate) fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
