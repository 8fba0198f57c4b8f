//! Where Continue goes.

use bevy::prelude::*;

use super::daily::daily_stage;
use super::endless::endless_stage;
use super::sharing::shared_stage;
use crate::game::core::{Go, Screen};
use crate::game::data::{Library, SavedSettings};
use crate::game::level::{Enter, Start, read_code};
use crate::game::puzzles::shuffled_stage;
use crate::pack::Level;
use crate::save::{DAILY, DAILY_JUNCTION, ENDLESS, SHARED, SHUFFLED};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_on);
}

/// Goes to the board last looked at, or else to the first level that has not been won.
#[derive(Event, Clone, Debug)]
pub struct CarryOn;

fn carry_on(
    _: On<CarryOn>,
    mut commands: Commands,
    library: Library,
    settings: Res<SavedSettings>,
) {
    // The save spells out the board of a level that belongs to no pack.
    let packless = library.progress.last_seen().and_then(|seen| {
        let level = Level::new(&seen.level, read_code(&seen.board).ok()?);
        match seen.pack.as_str() {
            DAILY | DAILY_JUNCTION => Some(daily_stage(level.content, seen.level.parse().ok()?)),
            ENDLESS => {
                let dealt = library.progress.endless_deal().map(|deal| deal.difficulty);
                Some(endless_stage(
                    level,
                    dealt.unwrap_or(settings.endless_difficulty),
                ))
            }
            SHARED => Some(shared_stage(level)),
            SHUFFLED => Some(shuffled_stage(level)),
            _ => None,
        }
    });
    match (packless, library.journey().current()) {
        (Some(stage), _) => commands.trigger(Start(stage)),
        (None, Some(address)) => commands.trigger(Enter(address)),
        (None, None) => commands.trigger(Go::To(Screen::Map)),
    }
}
