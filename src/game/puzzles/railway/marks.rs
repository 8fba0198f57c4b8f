//! What lies over the vehicles while playing: the cursor, the arrows and the mark on an obstacle.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::hint::Hint;
use super::rings::selection_ring;
use super::selection::Selection;
use super::shown::Shown;
use super::sprites::footprint;
use crate::attempt::Refused;
use crate::game::art::Picture;
use crate::game::core::{Phase, Screen};
use crate::game::level::{Current, MoveRefused, PositionChanged};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{self, Board, Direction, Move};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Selection>
        .or_eager(resource_changed::<Hint>)
        .or_eager(resource_changed::<LastRefusal>)
        .or_eager(resource_changed::<InputFocusVisible>);
    let clear = |mut refused: ResMut<LastRefusal>| refused.0 = None;
    app.init_resource::<LastRefusal>()
        .add_systems(OnExit(Screen::Play), clear)
        .add_observer(move |_: On<PositionChanged>, refused: ResMut<LastRefusal>| clear(refused))
        .add_observer(
            |refusal: On<MoveRefused<Board>>, mut refused: ResMut<LastRefusal>| {
                refused.0 = Some((refusal.0, refusal.1));
            },
        )
        .add_systems(
            Update,
            view(Phase::Playing, Depth::Marks, changed, marks)
                .run_if(resource_exists::<Current<Board>>),
        );
}

/// The move just refused, and why.
#[derive(Resource, Default)]
struct LastRefusal(Option<(Move, Refused<railway::Refusal>)>);

fn marks(
    board: Res<Shown>,
    attempt: Res<Current<Board>>,
    selection: Res<Selection>,
    hint: Res<Hint>,
    refused: Res<LastRefusal>,
    using_keys: Res<InputFocusVisible>,
) -> Figure {
    let offered = selection.selected().into_iter().flat_map(|vehicle| {
        [Direction::Left, Direction::Right].map(|direction| Move { vehicle, direction })
    });
    let hinted = hint.step().map(|step| way_ahead(&board, step));
    let is_clear = |step| {
        hinted.is_none_or(|hinted| {
            hinted
                .intersect(way_ahead(&board, step).inflate(-0.01))
                .is_empty()
        })
    };
    let offered = offered.filter(|&step| attempt.allows(step) && is_clear(step));
    let refused = refused
        .0
        .filter(|(step, _)| Some(step.vehicle) == selection.selected());
    let cursor = selection.cursor();
    let shows_cursor = using_keys.0 && selection.selected().is_none();
    group()
        .children(shows_cursor.then(|| brackets(cells(cursor.row, cursor.column, 1, 1))))
        .children(hint.step().map(|step| chevrons(&board, step)))
        .children(offered.map(|step| arrow(&board, step, "marks/move", 0.55)))
        .children(refused.map(|(step, why)| obstacle(&board, step, why)))
}

/// A point level with a vehicle's middle, `cells` beyond the end that would lead.
fn ahead(board: &Board, step: Move, cells: f32) -> Vec2 {
    let body = footprint(board.vehicle(step.vehicle));
    body.center() + Vec2::X * step.direction.offset() as f32 * (body.width() / 2.0 + cells)
}

/// The cells that a step would enter.
fn way_ahead(board: &Board, step: Move) -> Rect {
    let size = Vec2::new(1.0, board.vehicle(step.vehicle).height as f32);
    Rect::from_center_size(ahead(board, step, 0.5), size)
}

pub(super) fn arrow(board: &Board, step: Move, drawing: &str, size: f32) -> Figure {
    let picture = Picture {
        mirrored: step.direction == Direction::Left,
        ..Picture::new(drawing)
    };
    sprite(picture, square(ahead(board, step, 0.5), size))
}

/// They overlap their vehicle, so that a neighbour is not taken for it.
fn chevrons(board: &Board, step: Move) -> Figure {
    arrow(board, step, "marks/hint", 0.75).at(ahead(board, step, 0.22))
}

fn obstacle(board: &Board, step: Move, why: Refused<railway::Refusal>) -> Figure {
    let blocker = match why {
        Refused::Obstacle(railway::Refusal::Blocked(other)) => Some(board.vehicle(other)),
        _ => None,
    };
    group()
        .children(blocker.map(|blocker| selection_ring(blocker).tinted(CORAL)))
        .child(sprite(
            "marks/blocked",
            square(ahead(board, step, 0.0), 0.5),
        ))
}
