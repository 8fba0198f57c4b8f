//! After a win or a loss: what each line or order would have cost, replays of them, and the first wasteful move.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::replay::Replay;
use super::shown::{Shown, show_position};
use crate::attempt::Attempt;
use crate::game::core::{Frame, Phase, Phrase, Sound, on_top};
use crate::game::data::Words;
use crate::game::input::Intent;
use crate::game::level::{Award, Banner, Current, note_hint};
use crate::game::platform::{Awaited, StartJob};
use crate::railway::insight::{Waste, first_waste};
use crate::railway::{Board, Column, Solution, moves_to_clear, priced_orders, solve};
use crate::score::Energy;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_exists::<Review>;
    let has_changed = resource_exists_and_changed::<Review>.or_eager(resource_changed::<Words>);
    app.add_systems(OnEnter(Phase::Review), open)
        .add_systems(OnExit(Phase::Review), (close, show_position))
        .add_systems(
            Update,
            (advance, show.run_if(has_changed))
                .chain()
                .in_set(Frame::React)
                .run_if(is_open()),
        )
        .add_observer(obey.run_if(is_open()))
        .add_observer(use_keys.run_if(on_top(Phase::Review)));
}

const BEAT: Duration = Duration::from_millis(600);

#[derive(Resource)]
pub struct Review {
    start: Board,
    pub solution: Solution,
    /// A junction's orders from the cheapest, each with whether it can be played as listed.
    pub orders: Vec<(Vec<Column>, Option<Energy>, bool)>,
    pub mistake: Option<Waste>,
    /// Without one, the mistake is showing, or else the start.
    pub replay: Option<Replay>,
    line: Option<Column>,
    /// When the replay's next move comes, unless it is paused or over.
    due: Option<Duration>,
}

impl Review {
    fn of(attempt: &Attempt<Board>) -> Self {
        let (start, solution) = (attempt.start().clone(), solve(attempt.start()));
        let mut orders =
            Vec::from_iter(priced_orders(&start, &solution).into_iter().map(|order| {
                (
                    order.tracks,
                    order.price.figure(),
                    order.price.exact().is_some(),
                )
            }));
        orders.sort_by_key(|&(_, cost, can_be_played)| (cost.is_none(), cost, !can_be_played));
        let mistake = first_waste(&start, &attempt.moves());
        Self {
            line: solution.best_columns().first().copied(),
            start,
            solution,
            orders,
            mistake,
            replay: None,
            due: None,
        }
    }

    pub fn shown_mistake(&self) -> Option<&Waste> {
        self.mistake.as_ref().filter(|_| self.replay.is_none())
    }

    /// The line to mark.
    pub fn line(&self) -> Option<Column> {
        self.line.filter(|_| self.shown_mistake().is_none())
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    fn progress(&self, replay: &Replay) -> Phrase {
        let ((_, spent), (end, cost)) = (replay.now(), replay.end());
        let phrase = match self.line {
            Some(line) => Phrase::new("replay-line")
                .with("gauge", end.gauge())
                .with("first", line.0 + 1)
                .with("last", line.0 + end.gauge()),
            None => Phrase::new("replay-order").with("order", listed(end.departed())),
        };
        (phrase
            .with("done", replay.done)
            .with("moves", replay.length()))
        .with("spent", spent.0)
        .with("cost", cost.0)
    }
}

pub fn listed(tracks: &[Column]) -> String {
    Vec::from_iter(tracks.iter().map(Column::to_string)).join(", ")
}

/// What the review's buttons ask for.
#[derive(Event, Clone, Debug)]
pub enum Watch {
    Best,
    Line(Column),
    Order(Vec<Column>),
    Mistake,
    PlayOrPause,
    /// So many moves on or back.
    Step(isize),
}

fn open(mut commands: Commands, attempt: If<Res<Current<Board>>>, award: Option<Res<Award>>) {
    if !award.is_some_and(|award| award.is_unaided) {
        commands.run_system_cached(note_hint::<Board>);
    }
    let attempt = Attempt::clone(&attempt);
    commands
        .job(
            move || Review::of(&attempt),
            |review, world: &mut World| world.insert_resource(review),
        )
        .insert((Awaited, DespawnOnExit(Phase::Review)));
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

fn obey(
    watch: On<Watch>,
    mut commands: Commands,
    mut review: ResMut<Review>,
    time: Res<Time<Real>>,
) {
    let was_playing = review.due.take().is_some();
    match (watch.event().clone(), &mut review.replay) {
        (Watch::Mistake, replay) => *replay = None,
        (Watch::Step(moves), Some(replay)) => replay.step(moves),
        (Watch::PlayOrPause, Some(replay)) if !was_playing => {
            if replay.is_over() {
                replay.done = 0;
            }
            review.due = Some(time.elapsed() + BEAT);
        }
        (Watch::Step(_) | Watch::PlayOrPause, _) => {}
        (way, _) => start_replay(&mut commands, &review, way),
    }
}

fn start_replay(commands: &mut Commands, review: &Review, way: Watch) {
    let (start, solution) = (review.start.clone(), review.solution.clone());
    let plan = move || {
        let (line, moves) = match way {
            Watch::Line(line) => (Some(line), moves_to_clear(&start, line)),
            Watch::Order(order) => {
                let mut orders = priced_orders(&start, &solution).into_iter();
                (
                    None,
                    orders.find(|it| it.tracks == order).map(|it| it.moves),
                )
            }
            _ => (
                solution.best_columns().first().copied(),
                Some(solution.moves().to_vec()),
            ),
        };
        (line, Replay::new(&start, &moves.unwrap_or_default()))
    };
    let begin = |(line, replay), world: &mut World| {
        let due = world.resource::<Time<Real>>().elapsed() + BEAT;
        let mut review = world.resource_mut::<Review>();
        (review.line, review.replay, review.due) = (line, Some(replay), Some(due));
    };
    (commands.job(plan, begin)).insert((Awaited, DespawnOnExit(Phase::Review)));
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
    let (board, phrase) = match (&review.replay, &review.mistake) {
        (Some(replay), _) => (&replay.now().0, review.progress(replay)),
        (None, Some(waste)) => (
            &waste.position,
            Phrase::verbatim(words.explainer().waste(waste)),
        ),
        (None, None) if review.start.is_junction() => (&review.start, Phrase::new("review-orders")),
        (None, None) => (&review.start, Phrase::new("review-lines")),
    };
    commands.insert_resource(Shown(board.clone()));
    commands.insert_resource(Banner(Some(phrase)));
}
