//! What the renderer leaves out of a picture, which it tells only to its log.

use std::cell::RefCell;

use log::{LevelFilter, Log, Metadata, Record};

/// Words of its complaints about the font, which is always ours, and about what no viewer would draw.
const HARMLESS: [&str; 8] = [
    "font-family",
    "Fallback from",
    "@font-face",
    ":hover",
    "' value. Skipped",
    "less than 2 points",
    "zero-sized",
    "invalid region",
];

/// Starts the note of a colour space that is not followed.
pub const COLOURS: &str = "colours of ";

thread_local!(static FIRST: RefCell<Option<String>> = const { RefCell::new(None) });

pub fn note(omission: impl Into<String>) {
    FIRST.with_borrow_mut(|first| *first = first.take().or(Some(omission.into())));
}

/// With the first omission that was noted meanwhile.
pub fn during<T>(draw: impl FnOnce() -> T) -> (T, Option<String>) {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
    FIRST.take();
    (draw(), FIRST.take())
}

struct Listener;

impl Log for Listener {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let complaint = record.args().to_string();
        if !HARMLESS.iter().any(|words| complaint.contains(words)) {
            note(complaint);
        }
    }

    fn flush(&self) {}
}
