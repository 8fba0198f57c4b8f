//! A level being solved, as a GIF to post.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::yard_solver;
use crate::draw::{Card, Sheet};
use crate::game::art::Gallery;
use crate::game::core::{Notify, Phrase};
use crate::game::data::{Words, hand_out};
use crate::game::level::{LineStop, Origin, Stage};
use crate::game::platform::{Announced, Errand, Workshop, start_errand};
use crate::pack::{Content, Country, Level, Pictures, file_stem};
use crate::railway::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make);
}

const PATIENCE: Duration = Duration::from_secs(60);

/// Of a level's best solution, or of these moves on a railway.
#[derive(Event)]
pub struct MakeClip(pub Stage, pub Option<Vec<Move>>);

#[derive(Serialize, Deserialize)]
pub struct Filming {
    content: Content,
    name: String,
    country: Country,
    stop: usize,
    pictures: Pictures,
    moves: Option<Vec<Move>>,
}

impl Errand for Filming {
    /// None if there is no solution to show.
    type Answer = Option<Result<Vec<u8>, String>>;

    fn run(self, workshop: &Workshop) -> Self::Answer {
        let (level, country) = (Level::new("", self.content), self.country);
        let solve = |puzzle: &_| yard_solver(workshop).shortest(puzzle, Some(PATIENCE));
        let card = match level.content.railway().zip(self.moves) {
            Some((railway, moves)) => {
                Card::new(&level, country, None).replaying(railway.board().clone(), moves)
            }
            None => Card::new(&level, country, Some(&solve)),
        };
        let card = card
            .at_stop(self.stop)
            .titled(self.name, "Vía Libre".into());
        let sheet = card.has_film().then(|| Sheet::small(card))?;
        let gif = sheet.with_pictures(self.pictures).into_gif();
        Some(gif.map_err(|cause| cause.to_string()))
    }
}

#[derive(Component)]
struct BeingFilmed;

/// The errand outlasts the level, so the player need not wait for it.
fn make(
    asked: On<MakeClip>,
    mut commands: Commands,
    (words, gallery, stop): (Res<Words>, Res<Gallery>, Res<LineStop>),
    running: Query<(), With<BeingFilmed>>,
) {
    if !running.is_empty() {
        return commands.explain("film", Phrase::new("clip-busy"));
    }
    let MakeClip(stage, moves) = &*asked;
    let name = match &stage.origin {
        Origin::Alone { name, .. } => words.say(name),
        _ => words.level_name(&stage.level),
    };
    let filming = Filming {
        content: stage.level.content.clone(),
        name,
        country: stage.country.clone(),
        stop: stop.0,
        pictures: gallery.pictures_of(&stage.country),
        moves: moves.clone(),
    };
    let file = format!(
        "{}-{}.gif",
        file_stem(&stage.pack_id),
        file_stem(&stage.level.id)
    );
    let conclude = move |gif, world: &mut World| match gif {
        Some(Ok(bytes)) => hand_out(file, bytes, "clip-saved", world),
        Some(Err(cause)) => world.warn(Phrase::new("file-not-made").with("cause", cause)),
        None => world.warn(Phrase::new("clip-no-solution")),
    };
    start_errand(&mut commands, filming, conclude)
        .insert((BeingFilmed, Announced(Phrase::new("clip-making"))));
}
