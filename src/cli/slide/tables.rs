//! A solver that tells the user about its pattern tables.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::cli::output::{progress, say};
use crate::save::Home;
use crate::slide::{Solver, TableEvent};

/// Fewer placings than this are built before a message about it could be read.
const LONG_BUILD: u64 = 500_000;

pub fn solver() -> Solver {
    let folder = Home::locate().cache();
    Solver::new(Some(folder.clone())).watched(table_messages(folder))
}

fn table_messages(folder: PathBuf) -> impl Fn(TableEvent) + Send + Sync {
    let (bar, warned) = (Mutex::new(None), AtomicBool::new(false));
    move |event| {
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            TableEvent::Building { done, total } if total >= LONG_BUILD => {
                let start = || {
                    say("Building pattern tables for this goal; later runs reuse them");
                    progress("Building", total)
                };
                bar.get_or_insert_with(start).set_position(done);
            }
            TableEvent::Building { .. } => {}
            TableEvent::Stopped { finished } => {
                *bar = None;
                if !finished {
                    say("note: time ran out while building tables; allow more --seconds once");
                }
            }
            TableEvent::Damaged(name) => {
                say(format_args!(
                    "note: {} is damaged; rebuilding it",
                    folder.join(name).display()
                ));
            }
            TableEvent::NotCached(error) => {
                if !warned.swap(true, Ordering::Relaxed) {
                    // The bar goes, or the warning would land in the middle of it.
                    let warn = || {
                        say(format_args!(
                            "warning: cannot keep pattern tables in {}: {error}",
                            folder.display()
                        ))
                    };
                    bar.as_ref().map_or_else(warn, |bar| bar.suspend(warn));
                }
            }
        }
    }
}
