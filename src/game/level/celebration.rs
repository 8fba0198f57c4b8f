//! The timing of a win: its sounds, and when the award comes.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::progression::Award;
use crate::game::core::{Frame, Phase, Screen, Sound};
use crate::game::data::SavedSettings;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_cues.run_if(in_state(Screen::Play));
    app.add_systems(OnEnter(Phase::Won), chime)
        .add_systems(Update, follow.in_set(Frame::React));
}

/// What a puzzle does on entering [`Phase::Celebrating`], besides what it shows.
pub struct Celebration {
    pub seconds: f32,
    /// Each with the second at which it sounds.
    pub sounds: Vec<(f32, Effect)>,
}

impl Celebration {
    pub fn begin(self, commands: &mut Commands) {
        let sounds = self
            .sounds
            .into_iter()
            .map(|(second, effect)| (second, Some(effect)));
        for (second, effect) in sounds.chain([(self.seconds, None)]) {
            commands.spawn((Cue::new(second, effect), DespawnOnExit(Phase::Celebrating)));
        }
    }
}

/// A sound to come or, without one, the end of the celebration.
#[derive(Component)]
struct Cue {
    delay: Duration,
    effect: Option<Effect>,
    began: Option<Duration>,
}

impl Cue {
    fn new(second: f32, effect: Option<Effect>) -> Self {
        Self {
            delay: Duration::from_secs_f32(second),
            effect,
            began: None,
        }
    }
}

fn follow_cues(
    mut commands: Commands,
    mut cues: Query<(Entity, &mut Cue)>,
    time: Res<Time<Real>>,
    settings: Res<SavedSettings>,
) {
    for (entity, mut cue) in &mut cues {
        commands.write_message(RequestRedraw);
        let age = time.elapsed() - *cue.began.get_or_insert(time.elapsed());
        let still = cue.effect.is_none() && settings.reduced_motion;
        if age
            >= if still {
                cue.delay.min(STILL_PAUSE)
            } else {
                cue.delay
            }
        {
            commands.entity(entity).despawn();
            match cue.effect {
                Some(effect) => drop(commands.write_message(Sound(effect))),
                None => commands.set_state(Phase::Won),
            }
        }
    }
}

/// With reduced motion, long enough to see the finished board.
const STILL_PAUSE: Duration = Duration::from_millis(700);

/// The second at which a star lands on the award.
pub(super) fn landing(star: u32) -> f32 {
    0.2 + 0.26 * star as f32
}

fn chime(mut commands: Commands, award: Res<Award>) {
    let chimes = [Effect::Star1, Effect::Star2, Effect::Star3];
    for (star, effect) in (0..award.stars.count()).zip(chimes) {
        commands.spawn((
            Cue::new(landing(star), Some(effect)),
            DespawnOnExit(Phase::Won),
        ));
    }
}
