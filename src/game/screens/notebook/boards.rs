//! Fresh boards that need one idea.

use bevy::prelude::*;

use crate::game::core::{Go, Phrase, Screen};
use crate::game::data::{SavedProgress, Words};
use crate::game::level::{Origin, Stage, start_when_made};
use crate::game::platform::fresh_seed;
use crate::game::puzzles::Recipe;
use crate::game::screens::packless::packless_stage;
use crate::pack::{Content, Level};
use crate::railway::Idea;
use crate::save::NOTEBOOK;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(deal);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct FreshBoard(pub Idea);

pub fn notebook_stage(idea: Idea, content: Content, words: &Words) -> Stage {
    let origin = Origin::Alone {
        heading: Phrase::new("notebook"),
        name: Phrase::verbatim(words.explainer().idea_title(idea)),
        next: Some(FreshBoard(idea).into()),
        menu: Some(Go::To(Screen::Notebook)),
    };
    let mut level = Level::new(idea.name(), content);
    level.teaches = Some(idea.name().into());
    packless_stage(NOTEBOOK, level, origin)
}

fn deal(
    fresh: On<FreshBoard>,
    mut commands: Commands,
    progress: Res<SavedProgress>,
    words: Res<Words>,
) {
    let (idea, words) = (fresh.0, Words::new(words.language()));
    let recipe = Recipe::Needing {
        idea,
        seed: fresh_seed(),
        won: progress.fresh_boards_won(idea.name()) as u32,
    };
    start_when_made(&mut commands, recipe, move |made| {
        notebook_stage(idea, made, &words)
    });
}
