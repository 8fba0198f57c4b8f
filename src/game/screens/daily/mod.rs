//! Each day's railway, junction and station, and the calendar of them.

mod boards;
mod calendar;
mod page;

use bevy::prelude::*;

pub use boards::{DailyBoard, PlayDaily, daily_stage, is_daily_done};
#[cfg(test)]
pub use boards::{dated, result_to_share};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((boards::plugin, calendar::plugin, page::plugin));
}
