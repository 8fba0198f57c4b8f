//! Where Continue goes.

use bevy::prelude::*;

use super::daily::{DailyBoard, daily_stage};
use super::endless::endless_stage;
use super::notebook::notebook_stage;
use super::sharing::shared_stage;
use crate::game::core::{Go, Screen};
use crate::game::data::{LevelAddress, Library, SavedSettings, Words};
use crate::game::level::{Conclude, Enter, Origin, Stage, Start};
use crate::game::puzzles::shuffled_stage;
use crate::pack::{Content, Level};
use crate::railway::Idea;
use crate::save::{ENDLESS, NOTEBOOK, SHARED, SHUFFLED};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_on);
}

/// Goes to the board last looked at, else to a scene that quitting cut off, else to where the journey stands.
#[derive(Event, Clone, Debug)]
pub struct CarryOn;

pub enum Destination {
    Board(Box<Stage>),
    /// The scene that follows the win of this level.
    Scene(LevelAddress),
    Level(LevelAddress),
    Map,
}

impl Destination {
    pub fn name(&self, library: &Library, words: &Words) -> Option<String> {
        let [place, level] = match self {
            Self::Level(address) => {
                let pack = library.get(&address.source)?;
                [
                    words.pack_name(pack),
                    words.level_name(pack.levels.get(address.index)?),
                ]
            }
            Self::Board(stage) => match &stage.origin {
                Origin::Alone { heading, name, .. } => [words.say(heading), words.say(name)],
                _ => return None,
            },
            Self::Scene(_) | Self::Map => return None,
        };
        Some(format!("{place} · {level}"))
    }
}

fn carry_on(
    _: On<CarryOn>,
    mut commands: Commands,
    library: Library,
    settings: Res<SavedSettings>,
    words: Res<Words>,
) {
    match destination(&library, &settings, &words) {
        Destination::Board(stage) => commands.trigger(Start(*stage)),
        Destination::Scene(won) => commands.trigger(Conclude(won)),
        Destination::Level(address) => commands.trigger(Enter(address)),
        Destination::Map => commands.trigger(Go::To(Screen::Map)),
    }
}

pub fn destination(library: &Library, settings: &SavedSettings, words: &Words) -> Destination {
    // The save spells out the board of a level that belongs to no pack.
    let packless = library.progress.last_seen().and_then(|seen| {
        let level = Level::new(&seen.level, Content::from_code(&seen.board).ok()?);
        match seen.pack.as_str() {
            ENDLESS => {
                let dealt = library.progress.endless_deal().map(|deal| deal.difficulty);
                Some(endless_stage(
                    level,
                    dealt.unwrap_or(settings.endless_difficulty),
                ))
            }
            NOTEBOOK => Some(notebook_stage(
                Idea::named(&seen.level)?,
                level.content,
                words,
            )),
            SHARED => Some(shared_stage(level, library)),
            SHUFFLED => Some(shuffled_stage(level)),
            mode => {
                let (board, date) = (DailyBoard::of_mode(mode)?, seen.level.parse().ok()?);
                Some(daily_stage(board, level.content, date))
            }
        }
    });
    let journey = library.journey();
    let unconcluded = (journey.unconcluded()).filter(|_| journey.last_seen().is_none());
    match (packless, unconcluded, journey.current()) {
        (Some(stage), ..) => Destination::Board(stage.into()),
        (_, Some(won), _) => Destination::Scene(won),
        (.., Some(address)) => Destination::Level(address),
        _ => Destination::Map,
    }
}
