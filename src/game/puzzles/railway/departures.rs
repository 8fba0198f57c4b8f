//! Which trains have left, and when. It follows the board on screen, so undo and the review bring them back.

use std::time::Duration;

use bevy::prelude::*;

use super::shown::Shown;
use crate::game::core::{Frame, Phase, Screen, Sound};
use crate::game::level::Celebration;
use crate::railway::Column;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_shown = resource_exists::<Shown>;
    app.init_resource::<Departures>()
        .add_systems(OnExit(Screen::Play), |mut left: ResMut<Departures>| {
            left.0.clear()
        })
        .add_systems(OnEnter(Phase::Celebrating), celebrate.run_if(is_shown))
        .add_systems(Update, follow.run_if(is_shown).in_set(Frame::Arrange));
}

// In seconds.
pub const LAYING: f32 = 0.45;
/// Of a train that stops at the station, and of one that runs through.
const STOPPING: f32 = 2.2;
const PASSING: f32 = 1.7;
/// So that trains that leave together do not meet beyond the board.
const HEADWAY: Duration = Duration::from_millis(450);

#[derive(Resource, Default, Deref)]
pub struct Departures(Vec<Departure>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    pub line: Column,
    /// When its track began to be laid.
    pub began: Duration,
    /// In seconds after that.
    pub starts: f32,
    /// The last train stops at the station.
    pub is_last: bool,
}

impl Departure {
    pub fn seconds(&self) -> f32 {
        if self.is_last { STOPPING } else { PASSING }
    }

    /// The share of its way that the train has gone.
    pub fn progress(&self, now: Duration) -> f32 {
        let done = (now.saturating_sub(self.began).as_secs_f32() - self.starts) / self.seconds();
        match self.is_last {
            true => EaseFunction::SmoothStep.sample_clamped(done),
            false => done.clamp(0.0, 1.0).powf(1.4),
        }
    }
}

fn follow(
    mut departures: ResMut<Departures>,
    mut sounds: MessageWriter<Sound>,
    board: Res<Shown>,
    phase: Res<State<Phase>>,
    time: Res<Time<Real>>,
) {
    if !board.is_changed() && !phase.is_changed() {
        return;
    }
    // The review of a plain level has its costs where the track would lie.
    let cleared = board.clear_line().filter(|_| *phase != Phase::Review);
    let lines = Vec::from_iter(board.departed().iter().copied().chain(cleared));
    let pairs = departures.iter().zip(&lines);
    let kept = pairs.take_while(|(old, line)| old.line == **line).count();
    if kept < departures.len() {
        departures.0.truncate(kept);
    }
    for (index, &line) in lines.iter().enumerate().skip(kept) {
        let is_last = board.is_won() && index + 1 == lines.len();
        let free = departures.last().map(|last| last.began + HEADWAY);
        departures.0.push(Departure {
            line,
            began: free.unwrap_or_default().max(time.elapsed()),
            starts: if board.is_junction() { 0.05 } else { LAYING },
            is_last,
        });
        if !is_last {
            sounds.write(Sound(Effect::Steam));
        }
    }
}

fn celebrate(mut commands: Commands, board: Res<Shown>) {
    let starts = if board.is_junction() { 0.1 } else { LAYING };
    let sounds = [
        (0.0, Effect::Rails),
        (starts, Effect::Whistle),
        (starts + 0.5, Effect::Steam),
    ];
    let celebration = Celebration {
        seconds: starts + STOPPING + 0.2,
        sounds: sounds.into(),
    };
    celebration.begin(&mut commands);
}
