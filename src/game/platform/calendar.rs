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
        .init_resource::<Alarm>()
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

/// When a game at rest is next woken to look at the clock.
#[derive(Resource, Default)]
struct Alarm(Option<Deadline>);

fn follow_clock(mut today: ResMut<Today>, waker: Res<Waker>, mut alarm: ResMut<Alarm>) {
    let now = (today.clock)();
    if today.date != now.date() {
        today.date = now.date();
    }
    if alarm.0.is_none_or(Deadline::has_passed) {
        let wait = (24 * 60 * 60 - now.num_seconds_from_midnight()).min(LONGEST_WAIT);
        alarm.0 = Some(waker.wake_after(Duration::from_secs(wait.into())));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_at_rest_is_woken_by_midnight() {
        let mut app = App::new();
        app.add_plugins((crate::game::platform::wake::plugin, plugin));
        let world = app.world_mut();
        world.resource_mut::<Today>().clock = || "2027-02-01T23:59:30".parse().unwrap();
        world.run_schedule(First);
        let alarm = world.resource::<Alarm>().0.expect("an alarm is set");
        assert!(alarm.time_left() <= Duration::from_secs(30));
    }
}
