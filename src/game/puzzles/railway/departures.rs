//! Which trains have left, and when. It follows the board on screen, so undo and the review bring them back.

use std::time::Duration;

use bevy::prelude::*;

use super::shown::Shown;
use crate::game::core::{Frame, Phase, Screen, Sound};
use crate::game::level::{Celebration, Current};
use crate::railway::{Board, Column};
use crate::scene::pace::{LAYING, Timetable};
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

#[derive(Resource, Default, Deref)]
pub struct Departures(Vec<Departure>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    pub line: Column,
    /// When its way became clear. None if that was before the level was opened.
    pub began: Option<Duration>,
    pub run: Timetable,
    pub is_last: bool,
}

impl Departure {
    fn new(board: &Board, line: Column, began: Option<Duration>, is_last: bool) -> Self {
        Self {
            line,
            began,
            run: Timetable::of(board, line),
            is_last,
        }
    }

    /// The share of its way that the train has gone.
    pub fn progress(&self, now: Duration) -> f32 {
        let age = |began| now.saturating_sub(began).as_secs_f32();
        (self.began).map_or(1.0, |began| self.run.progress(age(began)))
    }
}

fn follow(
    mut departures: ResMut<Departures>,
    mut sounds: MessageWriter<Sound>,
    board: Res<Shown>,
    attempt: Option<Res<Current<Board>>>,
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
    let is_news = attempt.is_some_and(|attempt| !attempt.is_added());
    for (index, &line) in lines.iter().enumerate().skip(kept) {
        let is_last = board.is_won() && index + 1 == lines.len();
        let began = is_news.then(|| time.elapsed());
        departures
            .0
            .push(Departure::new(&board, line, began, is_last));
        if is_news && !is_last {
            sounds.write(Sound(Effect::Steam));
        }
    }
}

fn celebrate(mut commands: Commands, board: Res<Shown>) {
    let (starts, seconds) = if board.has_trains() {
        (0.1, 1.8)
    } else {
        (LAYING, 2.4)
    };
    let sounds = [
        (0.0, Effect::Rails),
        (starts, Effect::Whistle),
        (starts + 0.5, Effect::Steam),
    ];
    let celebration = Celebration {
        seconds: starts + seconds,
        sounds: sounds.into(),
    };
    celebration.begin(&mut commands);
}
