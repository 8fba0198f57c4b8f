//! Real time, which goes on while no frame is drawn.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use chrono::Local;
use web_time::Instant;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_clock.before(TimeSystems));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deadline(Instant);

impl Deadline {
    pub fn after(delay: Duration) -> Self {
        Self(Instant::now() + delay)
    }

    pub fn time_left(self) -> Duration {
        self.0.saturating_duration_since(Instant::now())
    }

    pub fn has_passed(self) -> bool {
        self.time_left().is_zero()
    }
}

/// A seed that differs at every call.
pub fn fresh_seed() -> u64 {
    Local::now().timestamp_micros().cast_unsigned()
}

/// Bevy dates a frame from when the one before was drawn. After a rest, whatever began in that frame would be over
/// by the next, unseen.
fn read_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    if !matches!(*clock, TimeUpdateStrategy::ManualDuration(_)) {
        *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
    }
}
