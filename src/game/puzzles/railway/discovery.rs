//! What a win shows that the player has found: it goes into the notebook, and is pointed out on the board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::arrows::ring_around;
use super::shown::Shown;
use super::sprites::footprint;
use crate::game::core::{Notify, Phase, Phrase};
use crate::game::data::{Save, SavedProgress, Words};
use crate::game::level::{Award, Banner, Current, Origin, PositionChanged, Stage};
use crate::game::platform::{Errand, Workshop, start_errand};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::RailwayLevel;
use crate::railway::{Board, Idea, VehicleId, assess};
use crate::save::Place;
use crate::score::Stars;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Actors>.or_eager(resource_exists_and_changed::<Award>);
    let rings = view(Phase::Won, Depth::Marks, changed, rings);
    app.init_resource::<Actors>()
        .add_systems(OnEnter(Phase::Celebrating), look_for_ideas)
        .add_systems(Update, rings.run_if(resource_exists::<Shown>))
        .add_observer(
            |_: On<PositionChanged>, mut commands: Commands, attempt: If<Res<Current<Board>>>| {
                if attempt.rehearsal_cost().is_some() {
                    commands.run_system_cached(look_for_ideas);
                }
            },
        );
}

/// The pieces that the idea of the level just won speaks of.
#[derive(Resource, Default)]
pub struct Actors(pub Vec<VehicleId>);

#[derive(Serialize, Deserialize)]
pub struct Naming {
    level: RailwayLevel,
    taught: Option<Idea>,
}

#[derive(Serialize, Deserialize)]
pub struct Named {
    /// The one that the level is about comes first.
    ideas: Vec<Idea>,
    actors: Vec<VehicleId>,
    is_knot: bool,
}

impl Errand for Naming {
    type Answer = Named;

    fn run(self, _: &Workshop) -> Named {
        let (board, mut ideas) = (self.level.board(), self.level.ideas().to_vec());
        ideas.sort_by_key(|&idea| Some(idea) != self.taught);
        Named {
            actors: ideas
                .first()
                .map(|idea| idea.actors(board))
                .unwrap_or_default(),
            is_knot: board.is_station() && assess(board, self.level.solution()).knot == Some(true),
            ideas,
        }
    }
}

/// The errand outlasts the level, so that going straight on to the next loses nothing.
fn look_for_ideas(
    mut commands: Commands,
    stage: Res<Stage>,
    attempt: If<Res<Current<Board>>>,
    award: Option<Res<Award>>,
) {
    let Some(level) = stage.level.content.railway().cloned() else {
        return;
    };
    let stars = (award.filter(|_| !attempt.is_rehearsing())).map(|award| award.stars);
    let taught = stage.level.teaches.as_deref().and_then(Idea::named);
    let (place, is_trial) = (stage.place(), matches!(stage.origin, Origin::Editor));
    commands.insert_resource(Actors::default());
    start_errand(
        &mut commands,
        Naming { level, taught },
        move |named: Named, world: &mut World| {
            // A knot cannot be won by luck, at any price.
            let is_found = named.is_knot || stars == Some(Stars::ALL);
            let news = match is_found && !is_trial {
                true => write_down(&named.ideas, world),
                false => None,
            };
            match (is_still_cleared(&place, world), stars) {
                (true, Some(_)) => add_to_award(named, is_found, news, world),
                (is_cleared, _) => {
                    if is_cleared && is_found {
                        add_to_banner(&named, world);
                    }
                    news.into_iter().for_each(|news| world.tell(news));
                }
            }
        },
    );
}

/// Says which of them are new.
fn write_down(ideas: &[Idea], world: &mut World) -> Option<Phrase> {
    let progress = world.resource::<SavedProgress>();
    let new = Vec::from_iter(
        ideas
            .iter()
            .copied()
            .filter(|idea| !progress.has_found(idea.name())),
    );
    let title = world
        .resource::<Words>()
        .explainer()
        .idea_title(*new.first()?);
    let news = Phrase::new("notebook-news")
        .with("idea", title)
        .with("more", new.len() - 1);
    (world.commands())
        .save_progress(move |progress| new.iter().for_each(|idea| progress.find_idea(idea.name())));
    world.flush();
    Some(news)
}

fn is_still_cleared(place: &Place, world: &World) -> bool {
    let attempt = world.get_resource::<Current<Board>>();
    attempt.is_some_and(|attempt| attempt.position().is_won())
        && world.resource::<Stage>().place() == *place
}

/// The designer's words for it, or else the solver's.
fn sentence(named: &Named, world: &World) -> Option<String> {
    let words = world.resource::<Words>();
    let general = || Some(words.explainer().idea_sentence(*named.ideas.first()?));
    words
        .text(world.resource::<Stage>().level.idea.as_ref())
        .or_else(general)
}

fn add_to_award(named: Named, is_found: bool, news: Option<Phrase>, world: &mut World) {
    let idea = sentence(&named, world);
    if let Some(mut award) = world.get_resource_mut::<Award>() {
        (award.named_idea, award.news) = (idea, news);
        award.shows_idea |= is_found;
    }
    world.insert_resource(Actors(named.actors));
}

fn add_to_banner(named: &Named, world: &mut World) {
    let cost = world.resource::<Current<Board>>().rehearsal_cost();
    if let Some((cost, idea)) = cost.zip(sentence(named, world)) {
        let told = Phrase::new("rehearsed-knot")
            .with("spent", cost.0)
            .with("idea", idea);
        world.insert_resource(Banner(Some(told)));
    }
}

fn rings(board: Res<Shown>, actors: Res<Actors>, award: Res<Award>) -> Figure {
    let marks = actors
        .0
        .iter()
        .filter(|_| award.shows_idea)
        .flat_map(|&id| {
            let vehicle = board.vehicle(id);
            let bulb = disc(YELLOW, square(footprint(vehicle).min + 0.1, 0.42), "idea");
            [ring_around(vehicle.area()).tinted(YELLOW), bulb]
        });
    group().children(marks)
}
