//! Solves the railway levels that are on screen. A level keeps what was found, so that nothing else need solve it.

use std::ops::Range;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Frame, Screen};
use crate::game::editor::state::{Session, Tab};
use crate::game::platform::{Deadline, Errand, Waker, Workshop, start_errand};
use crate::pack::{RailwayLevel, Solved};

pub(super) fn plugin(app: &mut App) {
    let systems = (solve, note_slowness).run_if(in_state(Screen::Editor));
    app.init_resource::<InSight>()
        .init_resource::<IsSlow>()
        .add_systems(Update, systems.in_set(Frame::React));
}

/// The part of the list of levels that is on screen.
#[derive(Resource, Default, PartialEq)]
pub struct InSight(pub Range<usize>);

/// The levels whose ratings the Insight tab charts.
pub fn charted(session: &Session) -> Range<usize> {
    const MOST: usize = 30;
    let first = session.index() / MOST * MOST;
    first..session.count().min(first + MOST)
}

/// The levels of which anything is shown, the one at hand first.
pub(super) fn on_screen(session: &Session, in_sight: &InSight, tab: Tab) -> Vec<usize> {
    let charted =
        charted(session).filter(|index| tab == Tab::Insight && !in_sight.0.contains(index));
    let others = in_sight.0.clone().chain(charted);
    let others = others.filter(|&index| index != session.index() && index < session.count());
    [session.index()].into_iter().chain(others).collect()
}

#[derive(Serialize, Deserialize)]
pub struct Solving(RailwayLevel);

impl Errand for Solving {
    type Answer = Solved;

    fn run(self, _: &Workshop) -> Solved {
        self.0.solve()
    }
}

/// With the level's index.
#[derive(Component)]
pub(super) struct BeingSolved(usize);

/// A search cannot be stopped, so there is one at a time. The level at hand does not wait for another level's.
fn solve(
    mut commands: Commands,
    (session, in_sight, tab): (Res<Session>, Res<InSight>, Res<Tab>),
    running: Query<&BeingSolved>,
) {
    let mut indices = on_screen(&session, &in_sight, *tab);
    match running.single() {
        Ok(other) if other.0 != session.index() => indices.truncate(1),
        _ if running.is_empty() => {}
        _ => return,
    }
    let unsolved = |index: usize| {
        let level = session.document().levels()[index].content.railway()?;
        level
            .known_quality()
            .is_none()
            .then(|| (index, level.clone()))
    };
    if let Some((index, level)) = indices.into_iter().find_map(unsolved) {
        let errand = Solving(level.clone());
        start_errand(&mut commands, errand, move |solved, _| level.learn(solved))
            .insert(BeingSolved(index));
    }
}

/// Whether the level at hand has been unsolved for so long that the figures of the board before must not stand for it.
#[derive(Resource, Default, PartialEq)]
pub struct IsSlow(pub bool);

fn note_slowness(
    (session, waker): (Res<Session>, Res<Waker>),
    mut is_slow: ResMut<IsSlow>,
    mut patience: Local<Option<Deadline>>,
) {
    let level = session.content().railway();
    *patience = (level.filter(|it| it.known_quality().is_none()))
        .map(|_| patience.unwrap_or_else(|| waker.wake_after(Duration::from_millis(300))));
    is_slow.set_if_neq(IsSlow(patience.is_some_and(Deadline::has_passed)));
}
