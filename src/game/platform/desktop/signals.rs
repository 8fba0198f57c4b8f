//! Ctrl+C, a log-out or a closed terminal end the game as closing its window does, with everything saved.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use bevy::prelude::*;

use crate::game::platform::wake::Waker;

/// What a shell reports for a program that was interrupted.
const INTERRUPTED: i32 = 130;
/// A game that has hung still ends after this long.
const GRACE: Duration = Duration::from_secs(5);

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);

/// Bevy's own handler would wait for a frame, which a resting game never draws.
pub fn end_on_signals(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let handled = ctrlc::set_handler(move || {
        IS_SIGNALLED.store(true, Ordering::Relaxed);
        waker.wake();
        thread::sleep(GRACE);
        process::exit(INTERRUPTED);
    });
    if let Err(cause) = handled {
        warn!("a signal will end the game without a last save: {cause}");
    }
    let exit = |mut exits: MessageWriter<AppExit>| {
        exits.write(AppExit::Success);
    };
    app.add_systems(Update, exit.run_if(|| IS_SIGNALLED.load(Ordering::Relaxed)));
}
