//! After a win: what every line would have cost, and a replay of how to clear any of them.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::shown::{Shown, show_position};
use super::sprites::strip;
use crate::game::core::{Frame, Phase, Phrase, Sound};
use crate::game::data::Words;
use crate::game::level::{Banner, Current, Stage, next, retry, toolbar};
use crate::game::platform::{Awaited, StartJob};
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::pack::Content;
use crate::railway::{Board, Column, Move, Solution, moves_to_clear};
use crate::score::Energy;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Review), open)
        .add_systems(OnExit(Phase::Review), (close, show_position))
        .add_systems(
            Update,
            (
                advance.in_set(Frame::React),
                view(
                    Phase::Review,
                    Layer::Interface,
                    resource_changed::<Grid>,
                    controls,
                ),
            )
                .run_if(resource_exists::<Review>),
        )
        .add_observer(replay);
}

const BEAT: Duration = Duration::from_millis(450);

#[derive(Resource)]
pub struct Review {
    solution: Solution,
    pub line: Column,
    /// The moves still to show, the next one last.
    to_come: Vec<Move>,
    due: Duration,
}

#[derive(Event, Clone, Debug)]
enum Replay {
    Best,
    Line(Column),
}

fn open(mut commands: Commands, stage: Res<Stage>) {
    if let Content::Railway(level) = &stage.level.content
        && let Some(&line) = level.solution().best_columns().first()
    {
        commands.insert_resource(Shown(level.board().clone()));
        commands.insert_resource(Banner(Some(Phrase::new("review-banner"))));
        commands.insert_resource(Review {
            solution: level.solution().clone(),
            line,
            to_come: Vec::new(),
            due: Duration::ZERO,
        });
    }
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Review>();
    commands.insert_resource(Banner(None));
}

fn replay(
    replay: On<Replay>,
    mut commands: Commands,
    review: Res<Review>,
    attempt: Res<Current<Board>>,
) {
    let line = match *replay {
        Replay::Best => review.solution.best_columns()[0],
        Replay::Line(line) => line,
    };
    let start = attempt.start().clone();
    let plan = move || (moves_to_clear(&start, line).unwrap_or_default(), start);
    let begin = move |(mut moves, start): (Vec<Move>, Board), world: &mut World| {
        moves.reverse();
        let due = world.resource::<Time<Real>>().elapsed() + BEAT;
        let mut review = world.resource_mut::<Review>();
        (review.line, review.to_come, review.due) = (line, moves, due);
        world.insert_resource(Shown(start));
    };
    commands
        .job(plan, begin)
        .insert((Awaited, DespawnOnExit(Phase::Review)));
}

fn advance(
    mut review: ResMut<Review>,
    mut shown: ResMut<Shown>,
    time: Res<Time<Real>>,
    mut sounds: MessageWriter<Sound>,
    mut frames: MessageWriter<RequestRedraw>,
) {
    if review.to_come.is_empty() {
        return;
    }
    frames.write(RequestRedraw);
    if time.elapsed() >= review.due
        && let Some(step) = review.to_come.pop()
        && shown.0.apply(step).is_ok()
    {
        review.due = time.elapsed() + BEAT;
        sounds.write(Sound(Effect::Move));
    }
}

fn controls(board: Res<Shown>, grid: Res<Grid>, review: Res<Review>, words: Res<Words>) -> Element {
    let minimum = review.solution.minimum();
    let costs = review
        .solution
        .column_costs()
        .iter()
        .enumerate()
        .map(|(column, &cost)| {
            let line = Column(column);
            let name = Phrase::new("review-line")
                .with("column", column + 1)
                .with("cost", written(cost));
            let (face, size) = cost_tag(&grid, cost, cost == minimum);
            let tag = button(words.say(&name), Replay::Line(line))
                .face(face)
                .sized(size.x, size.y)
                .colour(if cost == minimum { YELLOW } else { CREAM })
                .enabled(cost.is_some());
            let strip = strip(&board, line);
            let centre = grid.in_window(Vec2::new(strip.center().x, strip.max.y)) + Vec2::Y * 10.0;
            row(0.0).at(Rect::from_center_size(centre, size)).child(tag)
        });
    let replay = button(words.get("review-replay"), Replay::Best).symbol("train");
    block()
        .fill()
        .children(costs)
        .child(toolbar([retry(&words), replay, next(&words)]))
}

fn written(cost: Option<Energy>) -> String {
    cost.map_or("–".into(), |cost| cost.to_string())
}

/// A line's cost, to stand under it, and the size that it needs. The best has a star beside it.
pub fn cost_tag(grid: &Grid, cost: Option<Energy>, is_best: bool) -> (Element, Vec2) {
    let text = written(cost);
    let size = Vec2::new((grid.cell * 0.86).min(64.0), (grid.cell * 0.9).min(34.0));
    let text_size = (size.y * 0.56).min(size.x * 1.6 / text.chars().count() as f32);
    let crown = Rect::from_center_size(
        Vec2::new(size.x / 2.0, -size.y * 0.12),
        Vec2::splat(size.y * 0.62),
    );
    let face = row(0.0)
        .sized(size.x, size.y)
        .child(label(text, text_size, INK))
        .children(is_best.then(|| picture("icons/star").at(crown)));
    (face, size)
}
