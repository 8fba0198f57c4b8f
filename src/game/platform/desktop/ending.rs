//! Ctrl+C, a log-out or a closed terminal end the game as closing its window does, with everything saved.
//!
//! Cmd+Q and a lost Wayland display allow no last frame. They drop the world, so whatever holds unsaved work writes
//! it as it is dropped.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use bevy::prelude::*;

use crate::game::platform::wake::Waker;

/// What a shell reports for a program that was interrupted.
const INTERRUPTED: i32 = 130;
/// A game that has hung still ends after this long.
const GRACE: Duration = Duration::from_secs(5);

static WAKER: OnceLock<Waker> = OnceLock::new();
static IS_TOLD: AtomicBool = AtomicBool::new(false);

/// Bevy's own handler would wait for a frame, which a resting game never draws.
pub fn end_when_told(app: &mut App) {
    WAKER.get_or_init(|| app.world().resource::<Waker>().clone());
    #[cfg(windows)]
    let listening = super::windows::listen_for_the_end(end);
    #[cfg(not(windows))]
    let listening = ctrlc::set_handler(end);
    if let Err(cause) = listening {
        warn!("a signal will end the game without a last save: {cause}");
    }
    let exit = |mut exits: MessageWriter<AppExit>| {
        exits.write(AppExit::Success);
    };
    app.add_systems(Update, exit.run_if(|| IS_TOLD.load(Ordering::Relaxed)));
}

/// Never returns, since Windows takes an answer as leave to kill the program.
fn end() {
    IS_TOLD.store(true, Ordering::Relaxed);
    if let Some(waker) = WAKER.get() {
        waker.wake();
    }
    thread::sleep(GRACE);
    process::exit(INTERRUPTED);
}
