//! The slower findings about the level at hand: its idle pieces, its reasons, and who can solve it.

use std::time::Duration;

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Frame, Screen};
use crate::game::editor::state::{Pen, Session, Tab};
use crate::game::input::Pointing;
use crate::game::platform::{Errand, Workshop, start_errand};
use crate::game::puzzles::yard_solver;
use crate::game::world::Grid;
use crate::pack::{Content, Level, Measure};
use crate::railway::insight::{Reason, reasons};

pub(super) fn plugin(app: &mut App) {
    let systems = (keep_up, point).run_if(in_state(Screen::Editor));
    app.init_resource::<Measures>()
        .init_resource::<PointedReason>()
        .add_systems(Update, systems.in_set(Frame::React));
}

const YARD_PATIENCE: Duration = Duration::from_secs(5);
/// How far under the board its costs reach.
const COSTS_DEPTH: f32 = 56.0;

#[derive(Resource, Default)]
pub struct Measures {
    puzzle: Option<Content>,
    pub measure: Measure,
    reasons: Vec<Reason>,
}

impl Measures {
    /// Unless the puzzle has changed since.
    pub fn of(&self, session: &Session) -> Option<&Self> {
        (self.puzzle.as_ref() == Some(session.content())).then_some(self)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Measuring(Content);

impl Errand for Measuring {
    type Answer = (Measure, Vec<Reason>);

    fn run(self, workshop: &Workshop) -> Self::Answer {
        let level = Level::new("", self.0);
        let (mut measure, mut found) = (Measure::of(&level), Vec::new());
        match &level.content {
            // A board with too many pieces to try for idleness has no reason that can be seen at a glance.
            Content::Railway(railway) if measure.idle.is_some() => {
                found = reasons(railway.board(), railway.solution())
            }
            Content::Slide(yard) => {
                let steps = yard_solver(workshop)
                    .shortest(yard, Some(YARD_PATIENCE))
                    .ok();
                measure.minimum = steps.map(|steps| steps.len() as u32);
            }
            _ => {}
        }
        // A board that is clear somewhere is no level yet, and all its pieces would be idle.
        measure.idle.take_if(|_| measure.minimum == Some(0));
        (measure, found)
    }
}

/// With the puzzle that it is for.
#[derive(Component)]
struct BeingMeasured(Content);

fn keep_up(
    mut commands: Commands,
    session: Res<Session>,
    measures: Res<Measures>,
    running: Query<(Entity, &BeingMeasured)>,
) {
    if let Some((job, BeingMeasured(puzzle))) = running.iter().next() {
        // Only a yard's search can be stopped. The others are waited for, so that they cannot pile up.
        if !matches!(puzzle, Content::Slide(_)) || puzzle == session.content() {
            return;
        }
        commands.entity(job).despawn();
    }
    if measures.of(&session).is_none() {
        let puzzle = Some(session.content().clone());
        let show = |(measure, reasons), world: &mut World| {
            world.insert_resource(Measures {
                puzzle,
                measure,
                reasons,
            });
        };
        start_errand(&mut commands, Measuring(session.content().clone()), show).insert((
            BeingMeasured(session.content().clone()),
            DespawnOnExit(Screen::Editor),
        ));
    }
}

/// For the line whose cost is under the mouse, or with the Insight tab open, the line at the cursor.
#[derive(Resource, Default, PartialEq)]
pub struct PointedReason(pub Option<Reason>);

fn point(
    session: Res<Session>,
    measures: Res<Measures>,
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
        let reasons = &measures.of(&session)?.reasons;
        reasons.iter().find(|reason| reason.line.0 == line).cloned()
    };
    pointed.set_if_neq(PointedReason(reason()));
}
