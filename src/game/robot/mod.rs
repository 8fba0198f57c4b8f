//! The robot puzzle on screen: the field, and beside it the program that steers the robot.

mod console;
mod controls;
mod draft;
mod editor;
mod field;
mod phrases;
mod reference;
mod ride;

use bevy::prelude::*;

use super::input::Intent;
use super::play::Banner;
use super::progression::Stage;
use super::saving::SavedProgress;
use super::sound::{Effect, Sound};
use super::state::{Dialog, Phase, Screen};
use super::theme::Viewport;
use super::words::Phrase;
use crate::pack::{Content, RobotLevel};
use crate::robot::SIDE;
pub use console::shortcuts;
use draft::Draft;
use ride::Ride;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((console::plugin, controls::plugin, draft::plugin))
        .add_plugins((editor::plugin, field::plugin))
        .add_plugins((reference::plugin, ride::plugin))
        .add_systems(OnEnter(Screen::Play), set_up)
        .add_systems(OnExit(Screen::Play), (draft::save, clear_away).chain())
        .add_observer(restart.run_if(resource_exists::<Survey>));
}

/// The level in play. It exists during robot levels only, and [`Draft`] and [`Ride`] with it.
#[derive(Resource)]
struct Survey {
    level: RobotLevel,
    /// How many lines of the solution have been revealed.
    hints: usize,
}

impl Survey {
    fn solution(&self) -> impl Iterator<Item = &str> {
        let lines = self.level.solution.iter().flat_map(|text| text.lines());
        lines.map(str::trim).filter(|line| !line.is_empty())
    }
}

fn set_up(mut commands: Commands, stage: Res<Stage>, progress: Res<SavedProgress>) {
    if let Content::Robot(level) = stage.level.content.clone() {
        log_start(&stage, &level);
        commands.insert_resource(Draft::open(&stage, &progress));
        commands.insert_resource(Ride::new(&level.field));
        commands.insert_resource(Survey { level, hints: 0 });
    }
}

fn clear_away(mut commands: Commands) {
    commands.remove_resource::<Survey>();
    commands.remove_resource::<Draft>();
    commands.remove_resource::<Ride>();
}

/// The robot has no energy, so its par stands in the log.
fn log_start(stage: &Stage, level: &RobotLevel) {
    stage.log("started", format_args!(" energy={}", level.bytes));
}

/// The robot goes back. The program stays, and so do the hints that may have shaped it.
fn restart(
    intent: On<Intent>,
    mut commands: Commands,
    stage: Res<Stage>,
    survey: Res<Survey>,
    dialog: Res<State<Dialog>>,
) {
    if *intent == Intent::Restart && matches!(dialog.get(), Dialog::None | Dialog::Pause) {
        log_start(&stage, &survey.level);
        commands.run_system_cached(ride::reset);
        commands.set_state(Dialog::None);
        commands.set_state(Phase::Playing);
    }
}

fn reveal_line(mut commands: Commands, mut survey: ResMut<Survey>) {
    match survey.solution().count() {
        0 => commands.insert_resource(Banner(Some(Phrase::new("survey-no-hint")))),
        lines => {
            survey.hints = lines.min(survey.hints + 1);
            commands.write_message(Sound(Effect::Hint));
        }
    }
}

/// The width of the field's kerb.
const RIM: f32 = 10.0;

/// The field's square and the console beside it, centred together under the banner.
fn halves(viewport: &Viewport) -> (Rect, Rect) {
    const TOP: f32 = 136.0;
    const MARGIN: f32 = 14.0;
    const BETWEEN: f32 = 18.0;
    let room = viewport.size - Vec2::new(2.0 * MARGIN + BETWEEN, TOP + MARGIN);
    let console = (room.x - room.y).clamp(420.0, 540.0);
    let inside = room.y.min(room.x - console) - 2.0 * RIM;
    let side = viewport.snap(inside / SIDE as f32) * SIDE as f32 + 2.0 * RIM;
    let left = MARGIN + (room.x - console - side) / 2.0;
    let top = TOP + (room.y - side) / 2.0;
    let field = Rect::new(left, top, left + side, top + side);
    let left = field.max.x + BETWEEN;
    (field, Rect::new(left, top, left + console, top + side))
}
