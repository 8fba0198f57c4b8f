//! The ladder of hints for the position as it stands, one rung a press.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::spotlight::Spotlight;
use crate::game::core::{Frame, Phase, Phrase, Screen, on_top};
use crate::game::data::Words;
use crate::game::input::Intent;
use crate::game::level::{
    AttemptBegan, Banner, Current, GoBack, Offer, PositionChanged, note_hint,
};
use crate::game::platform::{Announced, Awaited, Errand, Workshop, start_errand};
use crate::railway::insight::{self, Advice, Waste, advise};
use crate::railway::{Board, Column, Move};
use crate::score::Energy;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut hint: ResMut<Hint>| *hint = Hint::default();
    let retell = resource_changed::<Words>.and_then(in_state(Phase::Playing));
    app.init_resource::<Hint>()
        .add_systems(OnExit(Screen::Play), forget)
        .add_systems(OnEnter(Phase::Playing), tell)
        .add_systems(Update, tell.run_if(retell).in_set(Frame::Arrange))
        .add_observer(move |_: On<AttemptBegan>, hint: ResMut<Hint>| forget(hint))
        .add_observer(put_away)
        .add_observer(ask.run_if(on_top(Phase::Playing)));
}

#[derive(Clone, Debug, PartialEq)]
enum Rung {
    /// The offer to return to the last position with three stars in reach.
    GoBack(Waste),
    Told(insight::Hint),
    /// The energy left cannot win.
    Hopeless,
}

#[derive(Resource, Default)]
pub struct Hint {
    /// The rung that is showing, and those above it.
    rungs: Vec<Rung>,
    /// The mistake that the player chose to live with. They are not asked about it at every move.
    accepted: Option<Waste>,
    /// The line of the hinted move that was just made. The player knows it, so the next hint is a move again.
    followed: Option<Column>,
}

impl Hint {
    pub fn told(&self) -> Option<&insight::Hint> {
        match self.rungs.first()? {
            Rung::Told(told) => Some(told),
            Rung::GoBack(_) | Rung::Hopeless => None,
        }
    }

    pub fn step(&self) -> Option<Move> {
        self.told()?.step()
    }

    fn start(&mut self, Advice { waste, mut hints }: Advice) {
        let is_known =
            |last: &insight::Hint| last.step().is_some() && Some(last.line) == self.followed;
        if hints.last().is_some_and(is_known) {
            hints.retain(|hint| hint.step().is_some());
        }
        let is_hopeless = hints.is_empty();
        let offer = waste.filter(|waste| is_hopeless || self.accepted.as_ref() != Some(waste));
        self.rungs = (offer.map(Rung::GoBack).into_iter())
            .chain(hints.into_iter().map(Rung::Told))
            .chain(is_hopeless.then_some(Rung::Hopeless))
            .collect();
    }

    /// The top rung stays.
    fn climb(&mut self) {
        if self.rungs.len() > 1
            && let Rung::GoBack(waste) = self.rungs.remove(0)
        {
            self.accepted = Some(waste);
        }
    }
}

/// A rung of the ladder has come on screen.
#[derive(Event)]
pub struct HintShown;

/// The job that works out a ladder.
#[derive(Component)]
struct Thinking;

#[derive(Serialize, Deserialize)]
pub struct Advising {
    start: Board,
    moves: Vec<Move>,
    energy: Option<Energy>,
}

impl Errand for Advising {
    type Answer = Advice;

    fn run(self, _: &Workshop) -> Advice {
        advise(&self.start, &self.moves, self.energy)
    }
}

fn put_away(
    _: On<PositionChanged>,
    mut commands: Commands,
    mut hint: ResMut<Hint>,
    mut spotlight: ResMut<Spotlight>,
    attempt: If<Res<Current<Board>>>,
    jobs: Query<Entity, With<Thinking>>,
) {
    let made = |told: &&insight::Hint| told.step().is_some() && told.step() == attempt.last_move();
    hint.followed = hint.told().filter(made).map(|told| told.line);
    hint.rungs.clear();
    spotlight.set_if_neq(Spotlight(None));
    for job in &jobs {
        commands.entity(job).try_despawn();
    }
}

fn ask(
    intent: On<Intent>,
    mut commands: Commands,
    mut hint: ResMut<Hint>,
    attempt: If<Res<Current<Board>>>,
    jobs: Query<(), With<Thinking>>,
) {
    let is_over = attempt.outcome().is_some() || attempt.position().is_won();
    if *intent != Intent::Hint || is_over || !jobs.is_empty() {
        return;
    }
    commands.run_system_cached(note_hint::<Board>);
    if !hint.rungs.is_empty() {
        hint.climb();
        return commands.run_system_cached(tell);
    }
    let question = Advising {
        start: attempt.start().clone(),
        moves: attempt.moves(),
        energy: attempt.energy_limit(),
    };
    let answer = |advice, world: &mut World| {
        world.resource_mut::<Hint>().start(advice);
        world.commands().run_system_cached(tell);
        world.flush();
    };
    start_errand(&mut commands, question, answer)
        .insert((Thinking, Awaited, DespawnOnExit(Screen::Play)))
        .insert(Announced(Phrase::new("thinking")));
}

fn tell(
    mut commands: Commands,
    hint: Res<Hint>,
    attempt: Option<Res<Current<Board>>>,
    words: Res<Words>,
) {
    let (Some(rung), Some(attempt)) = (hint.rungs.first(), attempt) else {
        return;
    };
    let (board, explainer) = (attempt.position(), words.explainer());
    let (sentence, way_back) = match rung {
        Rung::GoBack(waste) => (
            explainer.go_back(waste, attempt.moves().len()),
            Some(waste.moves_before),
        ),
        Rung::Told(told) => (explainer.hint(board, told), told.go_back()),
        Rung::Hopeless => (words.get("hint-hopeless"), None),
    };
    // What is wrong with a junction's tempting moves lies in the pieces that stay, so those are not dimmed.
    let dims =
        |told: &&insight::Hint| !(told.lit.is_empty() || told.is_nudge() && board.is_junction());
    let lit = hint.told().filter(dims).map(|told| told.lit.clone());
    commands.insert_resource(Spotlight(lit));
    if hint.told().is_some() {
        commands.trigger(HintShown);
    }
    commands.insert_resource(Banner(Some(Phrase::verbatim(sentence))));
    commands.insert_resource(
        way_back.map_or_else(default, |moves| Offer::of("go-back", GoBack(moves))),
    );
}
