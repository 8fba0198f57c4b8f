//! The date where the player is, which changes even if nothing else does.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{Local as LocalTime, NaiveDate, NaiveDateTime, Timelike};

use super::clock::Deadline;
use super::wake::Waker;

pub(super) fn plugin(app: &mut App) {
    let clock = || LocalTime::now().naive_local();
    let date = clock().date();
    app.insert_resource(Today { date, clock })
        .add_systems(First, follow_clock);
}

#[derive(Resource)]
pub struct Today {
    pub date: NaiveDate,
    /// A test puts its own here.
    pub clock: fn() -> NaiveDateTime,
}

/// Timers stand still while a machine sleeps, so no wait for midnight is longer than this many seconds.
const LONGEST_WAIT: u32 = 600;

fn follow_clock(mut today: ResMut<Today>, waker: Res<Waker>, mut alarm: Local<Option<Deadline>>) {
    let now = (today.clock)();
    if today.date != now.date() {
        today.date = now.date();
    }
    if alarm.is_none_or(Deadline::has_passed) {
        let wait = (24 * 60 * 60 - now.num_seconds_from_midnight()).min(LONGEST_WAIT);
        *alarm = Some(waker.wake_after(Duration::from_secs(wait.into())));
    }
}
