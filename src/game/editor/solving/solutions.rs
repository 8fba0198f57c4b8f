//! Solves the railway levels that are on screen. A level keeps what was found, so that nothing else need solve it.

use std::ops::Range;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Frame, Phrase, Screen};
use crate::game::editor::state::{Session, Tab};
use crate::game::platform::{Announced, Errand, Workshop, start_errand};
use crate::pack::{RailwayLevel, Solved};

pub(super) fn plugin(app: &mut App) {
    let is_free = in_state(Screen::Editor).and_then(not(any_with_component::<BeingSolved>));
    app.init_resource::<InSight>()
        .add_systems(Update, solve.run_if(is_free).in_set(Frame::React));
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

#[derive(Component)]
pub(super) struct BeingSolved;

fn solve(mut commands: Commands, session: Res<Session>, in_sight: Res<InSight>, tab: Res<Tab>) {
    let (indices, all) = (
        on_screen(&session, &in_sight, *tab),
        session.document().levels(),
    );
    let mut levels = indices
        .iter()
        .filter_map(|&index| all[index].content.railway());
    if let Some(level) = levels.find(|it| it.known_quality().is_none()).cloned() {
        let errand = Solving(level.clone());
        // The card still shows the figures of the board before, so a slow answer is worth a word.
        let is_at_hand = session.content().railway() == Some(&level);
        let wait = Announced(Phrase::new("editor-solving"));
        start_errand(&mut commands, errand, move |solved, _| level.learn(solved))
            .insert(BeingSolved)
            .insert_if(wait, || is_at_hand);
    }
}
