//! Has the machine fill in the level at hand, or strip it of idle pieces.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Notify, Phrase};
use crate::game::editor::puzzles::{GeneratorChoices, Shortfall, draft_of};
use crate::game::editor::state::Session;
use crate::game::platform::{Awaited, Errand, Workshop, fresh_seed, start_errand};
use crate::pack::Content;
use crate::railway::{DIFFICULTIES, Goal, Piece, stripped};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GeneratorChoices {
        difficulty: 4,
        ..default()
    });
    app.add_observer(choose).add_observer(fill_in);
}

#[derive(Event, Clone, Copy, Debug)]
pub enum ChooseForGenerator {
    Harder(isize),
    With(Piece),
    KeepSize,
    Lean,
    Idea(Goal, isize),
}

#[derive(Event, Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Make {
    Fresh,
    Lean,
}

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
        ChooseForGenerator::Idea(goal, by) => choices.turn_idea(goal, by),
    }
}

fn fill_in(
    make: On<Make>,
    mut commands: Commands,
    session: Res<Session>,
    mut choices: ResMut<GeneratorChoices>,
) {
    if std::mem::replace(&mut choices.is_searching, true) {
        return;
    }
    let level = session.level().clone();
    let errand = Filling(*make, level.content.clone(), choices.clone(), fresh_seed());
    let conclude = move |made, world: &mut World| {
        world.resource_mut::<GeneratorChoices>().is_searching = false;
        match (made, world.get_resource_mut::<Session>()) {
            // If the designer has changed the puzzle meanwhile, or gone on to another, it is not wanted.
            (Ok(content), Some(mut now))
                if now.level().id == level.id && *now.content() == level.content =>
            {
                now.set_content(content)
            }
            (Ok(_), _) => {}
            (Err(Shortfall::Board), _) => world.warn(Phrase::new("editor-no-board")),
            (Err(Shortfall::Program), _) => world.warn(Phrase::new("editor-no-program")),
            (Err(Shortfall::ShorterProgram), _) => world.warn(Phrase::new("editor-no-shorter")),
        }
    };
    start_errand(&mut commands, errand, conclude).insert(Awaited);
}

/// With a seed.
#[derive(Serialize, Deserialize)]
pub struct Filling(Make, Content, GeneratorChoices, u64);

impl Errand for Filling {
    type Answer = Result<Content, Shortfall>;

    fn run(self, _: &Workshop) -> Self::Answer {
        let Self(make, content, choices, seed) = self;
        match (make, content.railway()) {
            (Make::Lean, Some(level)) => Ok(Content::Railway(stripped(level.board()).into())),
            _ => draft_of(&content).filled(&choices, seed),
        }
    }
}
