//! What the review is showing: the first wasteful move, or a replay.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::findings::{Findings, Reviewing};
use super::replay::Replay;
use crate::game::core::{Frame, Phase, Phrase, Sound, on_top};
use crate::game::data::Words;
use crate::game::input::Intent;
use crate::game::level::{Award, Banner, Current, note_hint};
use crate::game::platform::{Announced, Awaited, StartJob, start_errand};
use crate::game::puzzles::railway::shown::{Shown, show_position};
use crate::railway::insight::Waste;
use crate::railway::{Board, Column, Move, moves_to_clear};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_exists::<Review>;
    let has_changed = resource_exists_and_changed::<Review>.or_eager(resource_changed::<Words>);
    let follow = (advance, show.run_if(has_changed)).chain();
    app.add_systems(OnEnter(Phase::Review), open)
        .add_systems(OnExit(Phase::Review), (close, show_position))
        .add_systems(Update, follow.in_set(Frame::React).run_if(is_open()))
        .add_observer(obey.run_if(is_open()))
        .add_observer(use_keys.run_if(on_top(Phase::Review)));
}

const BEAT: Duration = Duration::from_millis(600);

#[derive(Resource, Deref)]
pub struct Review {
    #[deref]
    findings: Findings,
    /// Whether a junction's orders stand in place of the two plays.
    pub lists_orders: bool,
    /// Without one, the mistake is showing, or else the start.
    pub replay: Option<Replay>,
    /// When the replay's next move comes, unless it is paused or over.
    due: Option<Duration>,
}

impl Review {
    pub fn shown_mistake(&self) -> Option<&Waste> {
        self.mistake
            .as_ref()
            .filter(|_| self.replay.is_none() && !self.lists_orders)
    }

    /// On a plain railway, the line that the replay clears.
    pub fn line(&self) -> Option<Column> {
        match (&self.replay, &self.mistake) {
            (Some(replay), _) => replay.end().0.clear_line(),
            (None, Some(_)) => None,
            (None, None) => self.start.after_all(&self.best).ok()?.clear_line(),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    fn play(&mut self, moves: &[Move], time: &Time<Real>) {
        self.replay = Some(Replay::new(&self.start, moves));
        self.due = Some(time.elapsed() + BEAT);
    }

    fn progress(&self, replay: &Replay) -> Phrase {
        let ((_, spent), (end, cost)) = (replay.now(), replay.end());
        let phrase = match self.line() {
            Some(line) => Phrase::new("replay-line")
                .with("gauge", end.gauge())
                .with("first", line.0 + 1)
                .with("last", line.0 + end.gauge()),
            None => Phrase::new("replay-order")
                .with("trains", end.departed().len())
                .with("order", lettered(end, end.departed())),
        };
        (phrase
            .with("done", replay.done)
            .with("moves", replay.length()))
        .with("spent", spent.0)
        .with("cost", cost.0)
    }
}

pub fn lettered(board: &Board, tracks: &[Column]) -> String {
    let letters = tracks.iter().filter_map(|&track| board.train_letter(track));
    Vec::from_iter(letters.map(String::from)).join(", ")
}

/// What the review's buttons ask for.
#[derive(Event, Clone, Copy, Debug)]
pub enum Watch {
    Played,
    Best,
    Line(Column),
    /// By its place among the findings.
    Order(usize),
    Mistake,
    /// All the orders, or the two plays again.
    List(bool),
    PlayOrPause,
    /// So many moves on or back.
    Step(isize),
}

fn open(mut commands: Commands, attempt: If<Res<Current<Board>>>, award: Option<Res<Award>>) {
    if !award.is_some_and(|award| award.is_unaided) {
        commands.run_system_cached(note_hint::<Board>);
    }
    let (start, played) = (attempt.start().clone(), attempt.moves());
    let begin = |findings, world: &mut World| {
        world.insert_resource(Review {
            findings,
            lists_orders: false,
            replay: None,
            due: None,
        });
    };
    start_errand(&mut commands, Reviewing { start, played }, begin)
        .insert((Awaited, DespawnOnExit(Phase::Review)))
        .insert(Announced(Phrase::new("thinking")));
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Review>();
    commands.insert_resource(Banner(None));
}

fn use_keys(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Undo => commands.trigger(Watch::Step(-1)),
        Intent::Redo => commands.trigger(Watch::Step(1)),
        _ => {}
    }
}

fn obey(watch: On<Watch>, mut commands: Commands, review: ResMut<Review>, time: Res<Time<Real>>) {
    let review = review.into_inner();
    let was_playing = review.due.take().is_some();
    match (*watch, &mut review.replay) {
        (Watch::Mistake, _) => (review.lists_orders, review.replay) = (false, None),
        (Watch::List(is_wanted), _) => (review.lists_orders, review.replay) = (is_wanted, None),
        (Watch::Step(moves), Some(replay)) => replay.step(moves),
        (Watch::PlayOrPause, Some(replay)) if !was_playing => {
            if replay.is_over() {
                replay.done = 0;
            }
            review.due = Some(time.elapsed() + BEAT);
        }
        (Watch::Step(_) | Watch::PlayOrPause, _) => {}
        (Watch::Played, _) => review.play(&review.played.clone(), &time),
        (Watch::Best, _) => review.play(&review.best.clone(), &time),
        (Watch::Order(place), _) => review.play(&review.orders[place].moves.clone(), &time),
        (Watch::Line(line), _) => {
            let start = review.start.clone();
            let plan = move || moves_to_clear(&start, line).unwrap_or_default();
            let begin = |moves: Vec<Move>, world: &mut World| {
                let time = *world.resource::<Time<Real>>();
                world.resource_mut::<Review>().play(&moves, &time);
            };
            (commands.job(plan, begin)).insert((Awaited, DespawnOnExit(Phase::Review)));
        }
    }
}

fn advance(mut commands: Commands, mut review: ResMut<Review>, time: Res<Time<Real>>) {
    let Some(due) = review.due else {
        return;
    };
    commands.write_message(RequestRedraw);
    if time.elapsed() >= due
        && let Some(replay) = &mut review.replay
    {
        replay.step(1);
        review.due = (!replay.is_over()).then(|| time.elapsed() + BEAT);
        commands.write_message(Sound(Effect::Move));
    }
}

fn show(mut commands: Commands, review: Res<Review>, words: Res<Words>) {
    let start = &review.start;
    let (board, phrase) = match (&review.replay, &review.mistake) {
        (Some(replay), _) => (&replay.now().0, review.progress(replay)),
        (None, _) if review.lists_orders => (start, Phrase::new("review-orders")),
        (None, Some(waste)) => (
            &waste.position,
            Phrase::verbatim(words.explainer().waste(waste)),
        ),
        (None, None) if start.has_trains() => (start, Phrase::new("review-no-waste")),
        (None, None) => (start, Phrase::new("review-lines")),
    };
    commands.insert_resource(Shown(board.clone()));
    commands.insert_resource(Banner(Some(phrase)));
}
