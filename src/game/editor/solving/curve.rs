//! The ratings of the levels around the one at hand, worked out while the Insight tab is open.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Frame, Screen};
use crate::game::editor::state::{Session, Tab};
use crate::game::platform::{Errand, Workshop, start_errand};
use crate::pack::{Content, Level};
use crate::railway::assess;

pub(super) fn plugin(app: &mut App) {
    let is_wanted = in_state(Screen::Editor).and_then(resource_equals(Tab::Insight));
    app.init_resource::<Curve>()
        .add_systems(Update, keep_up.run_if(is_wanted).in_set(Frame::React));
}

const MOST_LEVELS: usize = 30;

#[derive(Resource, Clone, Default)]
pub struct Curve {
    /// The index of the first of `levels`.
    pub first: usize,
    /// Each with its rating's points, if it is a railway level or a junction that can be won.
    pub levels: Vec<(Arc<Level>, Option<u32>)>,
}

impl Curve {
    fn known(&self, level: &Level) -> Option<Option<u32>> {
        let mut known = self.levels.iter();
        Some(known.find(|(old, _)| old.content == level.content)?.1)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Ratings(Vec<Content>);

impl Errand for Ratings {
    type Answer = Vec<Option<u32>>;

    fn run(self, _: &Workshop) -> Self::Answer {
        let points = |content| match content {
            Content::Railway(level) => {
                (level.solution().minimum()).map(|_| assess(level.board(), level.solution()).rating)
            }
            _ => None,
        };
        self.0.into_iter().map(points).collect()
    }
}

#[derive(Component)]
struct Charting;

fn keep_up(
    mut commands: Commands,
    session: Res<Session>,
    curve: Res<Curve>,
    running: Query<(), With<Charting>>,
) {
    let first = session.index() - session.index() % MOST_LEVELS;
    let levels = &session.document().levels()[first..session.count().min(first + MOST_LEVELS)];
    let charted = curve.levels.iter().map(|(level, _)| Arc::as_ptr(level));
    let is_current = curve.first == first && charted.eq(levels.iter().map(Arc::as_ptr));
    if !is_current && running.is_empty() {
        let new = levels.iter().filter(|level| curve.known(level).is_none());
        let asked = Ratings(new.map(|level| level.content.clone()).collect());
        let (last, levels) = (curve.clone(), levels.to_vec());
        let show = move |found: Vec<_>, world: &mut World| {
            let mut found = found.into_iter();
            let rated = |level: Arc<Level>| {
                let points = last.known(&level).or_else(|| found.next());
                (level, points.flatten())
            };
            let levels = levels.into_iter().map(rated).collect();
            world.insert_resource(Curve { first, levels });
        };
        start_errand(&mut commands, asked, show).insert(Charting);
    }
}
