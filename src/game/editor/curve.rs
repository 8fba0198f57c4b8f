//! The ratings of the levels around the one at hand, worked out while the Insight tab is open.

use std::sync::Arc;

use bevy::prelude::*;

use super::session::Session;
use super::tab::Tab;
use crate::game::core::{Frame, Screen};
use crate::game::platform::StartJob;
use crate::pack::{Content, Level};
use crate::railway::insight::rate;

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
    fn renewed(&self, first: usize, levels: Vec<Arc<Level>>) -> Self {
        let rated = |level: Arc<Level>| {
            let known = self
                .levels
                .iter()
                .find(|(old, _)| old.content == level.content);
            let points = match (known, &level.content) {
                (Some(&(_, points)), _) => points,
                (None, Content::Railway(new)) => {
                    rate(new.board(), new.solution()).map(|rating| rating.points)
                }
                (None, _) => None,
            };
            (level, points)
        };
        Self {
            first,
            levels: levels.into_iter().map(rated).collect(),
        }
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
        let (last, levels) = (curve.clone(), levels.to_vec());
        let show = |curve, world: &mut World| world.insert_resource(curve);
        commands
            .job(move || last.renewed(first, levels), show)
            .insert(Charting);
    }
}
