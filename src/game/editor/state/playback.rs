//! Watching the solution of the level at hand. The board cannot be drawn on meanwhile.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::session::Session;
use crate::game::core::{Frame, Notify, Phrase, Screen};
use crate::pack::RailwayLevel;
use crate::railway::{Board, Move};

pub(super) fn plugin(app: &mut App) {
    let advance = advance.run_if(in_state(Screen::Editor));
    let stop = |mut commands: Commands| commands.trigger(Watch::Stop);
    app.init_resource::<Playback>()
        .add_observer(obey)
        .add_systems(OnExit(Screen::Editor), stop)
        .add_systems(Update, advance.in_set(Frame::React));
}

const MOVE: Duration = Duration::from_millis(450);
/// After a move that sends a train, and after the last.
const LONG_MOVE: Duration = Duration::from_millis(1100);

#[derive(Event, Clone, Copy, Debug)]
pub enum Watch {
    /// Plays, or pauses.
    Toggle,
    /// So many moves on, and then pauses.
    Step(isize),
    Stop,
}

#[derive(Resource, Default)]
pub struct Playback {
    level: Option<RailwayLevel>,
    /// The number of moves that have been shown.
    pub done: usize,
    pub is_running: bool,
    /// When the next move is due.
    due: Option<Duration>,
}

impl Playback {
    /// The level as it starts, and its whole solution. None unless that is being watched.
    pub fn watched(&self) -> Option<(&Board, &[Move])> {
        let level = self.level.as_ref()?;
        level.known_quality()?;
        Some((level.board(), level.solution().moves()))
    }

    pub fn is_on(&self) -> bool {
        self.watched().is_some()
    }

    /// The positions before and after the last move shown.
    pub fn positions(&self) -> Option<[Board; 2]> {
        let (start, moves) = self.watched()?;
        let after = |count: usize| start.after_all(&moves[..count]).ok();
        Some([after(self.done.saturating_sub(1))?, after(self.done)?])
    }
}

fn obey(watch: On<Watch>, session: Option<Res<Session>>, mut playback: ResMut<Playback>) {
    let length = playback.watched().map_or(0, |(_, moves)| moves.len());
    (playback.done, playback.is_running) = match *watch {
        Watch::Toggle if playback.done == length => (0, true),
        Watch::Toggle => (playback.done, !playback.is_running),
        Watch::Step(by) => (playback.done.saturating_add_signed(by).min(length), false),
        Watch::Stop => return *playback = Playback::default(),
    };
    playback.level = session.and_then(|it| it.content().railway().cloned());
    playback.due = None;
}

fn advance(
    mut commands: Commands,
    session: Res<Session>,
    mut playback: ResMut<Playback>,
    time: Res<Time<Real>>,
) {
    if playback.level.is_some() && playback.level.as_ref() != session.content().railway() {
        return commands.trigger(Watch::Stop);
    }
    let Some((_, moves)) = playback.watched().filter(|_| playback.is_running) else {
        return;
    };
    let is_over = playback.done == moves.len();
    commands.write_message(RequestRedraw);
    if moves.is_empty() {
        commands.warn(Phrase::new("editor-nothing-to-watch"));
        commands.trigger(Watch::Stop);
    } else if playback.due.is_none() {
        let gone = (playback.positions()).map(|both| both.map(|it| it.departed().len()));
        let is_long = is_over || gone.is_some_and(|[before, after]| after > before);
        playback.due = Some(time.elapsed() + if is_long { LONG_MOVE } else { MOVE });
    } else if playback.due <= Some(time.elapsed()) {
        match is_over {
            true => commands.trigger(Watch::Stop),
            false => (playback.done, playback.due) = (playback.done + 1, None),
        }
    }
}
