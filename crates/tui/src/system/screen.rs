//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout};
use std::panic;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use crate::PlayError;

/// A panic hook can't be handed the screen, so this is global.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// A whole frame goes out in one write, so that it doesn't flicker.
const FRAME_BYTES: usize = 1 << 16;

#[derive(Debug)]
pub struct Screen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Screen {
    pub fn take() -> Result<Self, PlayError> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let previous = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                previous(panic);
            }));
        });

        terminal::enable_raw_mode().map_err(|_| PlayError::NoTerminal)?;
        IS_TAKEN.store(true, SeqCst);
        let mut out = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let terminal = execute!(out, EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)
            .and_then(|()| {
                // The game works without these. The flag tells Ctrl+Shift+Z from Ctrl+Z.
                let _ = execute!(out, EnableBracketedPaste);
                let _ = execute!(
                    out,
                    PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES)
                );
                Terminal::new(CrosstermBackend::new(out))
            });
        terminal.map(Self).map_err(PlayError::Terminal).inspect_err(|_| restore())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> Result<(), PlayError> {
        // After a panic on another thread, its message is on the screen.
        if IS_TAKEN.load(SeqCst) {
            self.0.draw(|frame| draw(frame.buffer_mut())).map_err(PlayError::Terminal)?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Left hidden, ratatui would show it again in its own drop, and panic if standard error is gone too.
        let _ = self.0.show_cursor();
        restore();
    }
}

/// Each step is tried, whether or not the one before it worked.
fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, PopKeyboardEnhancementFlags);
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
