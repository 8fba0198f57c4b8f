//! The slower findings about the level at hand: its idle pieces, its reasons, and who can solve it.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Frame, Screen};
use crate::game::editor::puzzles::draft_of;
use crate::game::editor::state::{Pen, Session, Tab};
use crate::game::input::Pointing;
use crate::game::platform::{Errand, Workshop, start_errand};
use crate::game::world::Grid;
use crate::pack::{Content, Level, Measure, RailwayLevel};
use crate::railway::insight::{Reason, reasons};

pub(super) fn plugin(app: &mut App) {
    let systems = (keep_up, point).run_if(in_state(Screen::Editor));
    app.init_resource::<Measures>()
        .init_resource::<PointedReason>()
        .add_systems(Update, systems.in_set(Frame::React));
}

/// How far under the board its costs reach.
const COSTS_DEPTH: f32 = 56.0;

/// The puzzle that was last measured, and what was found.
#[derive(Resource, Default)]
pub struct Measures(Option<Content>, (Measure, Vec<Reason>));

impl Measures {
    /// Unless the puzzle has changed since.
    pub fn of(&self, session: &Session) -> Option<&(Measure, Vec<Reason>)> {
        (self.0.as_ref() == Some(session.content())).then_some(&self.1)
    }
}

/// It also marks its own job.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Measuring(Content);

impl Errand for Measuring {
    type Answer = (Measure, Vec<Reason>);

    fn run(self, workshop: &Workshop) -> Self::Answer {
        let mut measure = Measure::of(&Level::new("", self.0.clone()));
        measure.minimum = measure.minimum.or(draft_of(&self.0).minimum(workshop));
        // A board with too many pieces to try for idleness has no reason that can be seen at a glance.
        let level = self.0.railway().filter(|_| measure.idle.is_some());
        let found = level.map(|level| reasons(level.board(), level.solution()));
        // A board that is clear somewhere is no level yet, and all its pieces would be idle.
        measure.idle.take_if(|_| measure.minimum == Some(0));

        (measure, found.unwrap_or_default())
    }
}

fn keep_up(
    mut commands: Commands,
    (session, measures): (Res<Session>, Res<Measures>),
    running: Query<(Entity, &Measuring)>,
) {
    if let Some((job, Measuring(puzzle))) = running.iter().next() {
        // A railway's solvers cannot be stopped, so they are waited for, or they would pile up.
        if puzzle.railway().is_some() || puzzle == session.content() {
            return;
        }
        commands.entity(job).despawn();
    }
    // A railway level that is not known to have a solution is not searched a second time.
    let has_solution =
        |it: &RailwayLevel| it.known_quality().is_some() && it.solution().minimum().is_some();
    if measures.of(&session).is_none() && session.content().railway().is_none_or(has_solution) {
        let puzzle = session.content().clone();
        let errand = Measuring(puzzle.clone());
        let show = |found, world: &mut World| world.insert_resource(Measures(Some(puzzle), found));
        start_errand(&mut commands, errand.clone(), show)
            .insert((errand, DespawnOnExit(Screen::Editor)));
    }
}

/// For the line whose cost is under the mouse, or with the Insight tab open, the line at the cursor.
#[derive(Resource, Default, PartialEq)]
pub struct PointedReason(pub Option<Reason>);

fn point(
    (session, measures): (Res<Session>, Res<Measures>),
    (pointing, grid): (Res<Pointing>, Res<Grid>),
    (pen, tab, using_keys): (Res<Pen>, Res<Tab>, Res<InputFocusVisible>),
    mut pointed: ResMut<PointedReason>,
) {
    let reason = || {
        let gauge = session.board()?.gauge() as f32;
        let line = match pointing.at {
            Some(at) if (0.0..COSTS_DEPTH).contains(&(at.y - grid.bounds().max.y)) => {
                let line = grid.in_cells(at).x - (gauge - 1.0) / 2.0;
                (line >= 0.0).then_some(line as usize)?
            }
            _ if using_keys.0 && *tab == Tab::Insight => pen.cursor(&session).column,
            _ => return None,
        };
        let (_, reasons) = measures.of(&session)?;
        reasons.iter().find(|reason| reason.line.0 == line).cloned()
    };
    pointed.set_if_neq(PointedReason(reason()));
}
