//! Has the machine fill in the level at hand: a fresh or leaner board, a shuffled yard, or a robot's program.

use std::ops::ControlFlow;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Notify, Phrase};
use crate::game::editor::state::Session;
use crate::game::platform::{Awaited, Errand, Workshop, fresh_seed, start_errand};
use crate::pack::{Content, Level, RailwayLevel, RobotLevel};
use crate::railway::{Board, DIFFICULTIES, Piece, Request, generate, stripped};
use crate::robot::{Program, golf, run};
use crate::slide::shuffle;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GeneratorChoices {
        difficulty: 4,
        with: Vec::new(),
        keeps_size: false,
        lean: false,
        is_searching: false,
    })
    .add_observer(choose)
    .add_observer(fill_in)
    .add_observer(strip);
}

const GOLF_TIME: Duration = Duration::from_millis(1500);
/// The moves of a yard's shuffle, for each point of difficulty.
const MOVES_A_POINT: usize = 4;

/// As `via-libre generate` takes them. The trains are those of the board at hand.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct GeneratorChoices {
    pub difficulty: u8,
    pub with: Vec<Piece>,
    /// Otherwise the size suits the difficulty.
    pub keeps_size: bool,
    pub lean: bool,
    pub is_searching: bool,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum ChooseForGenerator {
    Harder(isize),
    With(Piece),
    KeepSize,
    Lean,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Generate;

#[derive(Event, Clone, Copy, Debug)]
pub struct StripIdle;

fn choose(choice: On<ChooseForGenerator>, mut choices: ResMut<GeneratorChoices>) {
    match *choice {
        ChooseForGenerator::Harder(by) => {
            let asked = choices.difficulty.saturating_add_signed(by as i8);
            choices.difficulty = asked.clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end());
        }
        ChooseForGenerator::With(piece) if choices.with.contains(&piece) => {
            choices.with.retain(|&other| other != piece)
        }
        ChooseForGenerator::With(piece) => choices.with.push(piece),
        ChooseForGenerator::KeepSize => choices.keeps_size ^= true,
        ChooseForGenerator::Lean => choices.lean ^= true,
    }
}

fn fill_in(
    _: On<Generate>,
    mut commands: Commands,
    session: Res<Session>,
    mut choices: ResMut<GeneratorChoices>,
) {
    if std::mem::replace(&mut choices.is_searching, true) {
        return;
    }
    let level = session.level().clone();
    let errand = Filling {
        content: level.content.clone(),
        choices: choices.clone(),
        seed: fresh_seed(),
    };
    let conclude = move |made: Result<Content, Shortfall>, world: &mut World| {
        world.resource_mut::<GeneratorChoices>().is_searching = false;
        match made {
            Ok(content) => adopt(content, &level, world),
            Err(Shortfall::Board) => world.warn(Phrase::new("editor-no-board")),
            Err(Shortfall::Program) => world.warn(Phrase::new("editor-no-program")),
            Err(Shortfall::ShorterProgram) => world.warn(Phrase::new("editor-no-shorter")),
        }
    };
    start_errand(&mut commands, errand, conclude).insert(Awaited);
}

#[derive(Serialize, Deserialize)]
pub struct Filling {
    content: Content,
    choices: GeneratorChoices,
    seed: u64,
}

/// What was not found.
#[derive(Serialize, Deserialize)]
pub enum Shortfall {
    Board,
    Program,
    ShorterProgram,
}

impl Errand for Filling {
    type Answer = Result<Content, Shortfall>;

    fn run(self, _: &Workshop) -> Self::Answer {
        match self.content {
            Content::Railway(railway) => {
                fresh_level(railway.board(), self.choices, self.seed).map(Content::Railway)
            }
            Content::Slide(yard) => {
                let moves = usize::from(self.choices.difficulty) * MOVES_A_POINT;
                Ok(Content::Slide(shuffle(yard.goal(), moves, self.seed)))
            }
            Content::Robot(robot) => programmed(robot).map(Content::Robot),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Stripping(Board);

impl Errand for Stripping {
    type Answer = Content;

    fn run(self, _: &Workshop) -> Content {
        Content::Railway(RailwayLevel::new(stripped(&self.0)))
    }
}

fn strip(_: On<StripIdle>, mut commands: Commands, session: Res<Session>) {
    if let Some(board) = session.board().cloned() {
        let level = session.level().clone();
        let conclude = move |lean, world: &mut World| adopt(lean, &level, world);
        start_errand(&mut commands, Stripping(board), conclude).insert(Awaited);
    }
}

/// What comes after the designer has changed the puzzle or gone on to another is not wanted.
fn adopt(content: Content, asked_for: &Level, world: &mut World) {
    if let Some(mut session) = world.get_resource_mut::<Session>()
        && session.level().id == asked_for.id
        && *session.content() == asked_for.content
    {
        session.set_content(content);
    }
}

fn fresh_level(
    board: &Board,
    choices: GeneratorChoices,
    seed: u64,
) -> Result<RailwayLevel, Shortfall> {
    let request = Request {
        seed,
        count: 1,
        size: choices.keeps_size.then(|| (board.height(), board.width())),
        difficulty: choices.difficulty,
        with: choices.with,
        trains: board.is_junction().then(|| board.tracks().len()),
        lean: choices.lean,
    };
    let made = generate(&request, &|| {})
        .ok()
        .and_then(|mut boards| boards.pop());
    made.map(RailwayLevel::new).ok_or(Shortfall::Board)
}

/// With the shortest program found as its solution and its par, unless its own solution is as good.
fn programmed(mut robot: RobotLevel) -> Result<RobotLevel, Shortfall> {
    let search = golf(&robot.field, robot.grey, GOLF_TIME, &|_| {
        ControlFlow::Continue(())
    });
    let found = search
        .ok()
        .and_then(|findings| findings.best)
        .ok_or(Shortfall::Program)?;
    let own = robot
        .solution
        .as_deref()
        .and_then(|source| Program::parse(source).ok());
    if own.is_some_and(|own| {
        own.bytes() <= found.bytes && run(&robot.field, robot.grey, &own).is_solved()
    }) {
        return Err(Shortfall::ShorterProgram);
    }
    (robot.bytes, robot.solution) = (found.bytes, Some(found.source));
    Ok(robot)
}
