//! Has the machine fill in the level at hand: a fresh or leaner board, a shuffled yard, or a robot's program.

use std::ops::ControlFlow;
use std::time::Duration;

use bevy::prelude::*;

use super::session::Session;
use crate::game::core::{Notify, Phrase};
use crate::game::platform::{Awaited, StartJob, fresh_seed};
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
#[derive(Resource, Clone)]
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
    let (choices, level, seed) = (choices.clone(), session.level().clone(), fresh_seed());
    let content = level.content.clone();
    let make = move || match content {
        Content::Railway(railway) => {
            fresh_level(railway.board(), choices, seed).map(Content::Railway)
        }
        Content::Slide(yard) => Ok(Content::Slide(shuffle(
            yard.goal(),
            usize::from(choices.difficulty) * MOVES_A_POINT,
            seed,
        ))),
        Content::Robot(robot) => programmed(robot).map(Content::Robot),
    };
    let conclude = move |made: Result<Content, Phrase>, world: &mut World| {
        world.resource_mut::<GeneratorChoices>().is_searching = false;
        match made {
            Ok(content) => adopt(content, &level, world),
            Err(why) => world.warn(why),
        }
    };
    commands.job(make, conclude).insert(Awaited);
}

fn strip(_: On<StripIdle>, mut commands: Commands, session: Res<Session>) {
    if let Some(board) = session.board().cloned() {
        let level = session.level().clone();
        let make = move || Content::Railway(RailwayLevel::new(stripped(&board)));
        commands
            .job(make, move |lean, world| adopt(lean, &level, world))
            .insert(Awaited);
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
) -> Result<RailwayLevel, Phrase> {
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
    made.map(RailwayLevel::new)
        .ok_or(Phrase::new("editor-no-board"))
}

/// With the shortest program found as its solution and its par, unless its own solution is as good.
fn programmed(mut robot: RobotLevel) -> Result<RobotLevel, Phrase> {
    let search = golf(&robot.field, robot.grey, GOLF_TIME, &|_| {
        ControlFlow::Continue(())
    });
    let found = search
        .ok()
        .and_then(|findings| findings.best)
        .ok_or(Phrase::new("editor-no-program"))?;
    let own = robot
        .solution
        .as_deref()
        .and_then(|source| Program::parse(source).ok());
    if own.is_some_and(|own| {
        own.bytes() <= found.bytes && run(&robot.field, robot.grey, &own).is_solved()
    }) {
        return Err(Phrase::new("editor-no-shorter"));
    }
    (robot.bytes, robot.solution) = (found.bytes, Some(found.source));
    Ok(robot)
}
