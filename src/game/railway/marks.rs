//! What lies over the vehicles while playing: the cursor, the arrows and the mark on an obstacle.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::hand::Hand;
use super::hint::Hint;
use super::{Lot, footprint};
use crate::attempt::Refused;
use crate::game::play::{Current, Refusal, Stepped};
use crate::game::state::{Phase, Screen};
use crate::game::theme::*;
use crate::railway::{self, Board, Direction, Move};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Hand>
        .or_eager(resource_changed::<Hint>)
        .or_eager(resource_changed::<Thwarted>)
        .or_eager(resource_changed::<InputFocusVisible>);
    let clear = |mut thwarted: ResMut<Thwarted>| thwarted.0 = None;
    app.init_resource::<Thwarted>()
        .add_systems(OnExit(Screen::Play), clear)
        .add_observer(move |_: On<Stepped>, thwarted: ResMut<Thwarted>| clear(thwarted))
        .add_observer(
            |refusal: On<Refusal<Board>>, mut thwarted: ResMut<Thwarted>| {
                thwarted.0 = Some((refusal.0, refusal.1));
            },
        )
        .add_systems(
            Update,
            view(Phase::Playing, Layer::Marks, changed, marks)
                .run_if(resource_exists::<Current<Board>>),
        );
}

/// The move just refused, and why.
#[derive(Resource, Default)]
struct Thwarted(Option<(Move, Refused<railway::Refusal>)>);

fn marks(
    lot: Lot,
    attempt: Res<Current<Board>>,
    hand: Res<Hand>,
    hint: Res<Hint>,
    thwarted: Res<Thwarted>,
    using_keys: Res<InputFocusVisible>,
) -> Element {
    let offered = hand.selected().into_iter().flat_map(|vehicle| {
        [Direction::Left, Direction::Right].map(|direction| Move { vehicle, direction })
    });
    let hinted = hint.step().map(|step| way_ahead(&lot, step));
    let is_clear = |step| {
        hinted.is_none_or(|hinted| {
            hinted
                .intersect(way_ahead(&lot, step).inflate(-1.0))
                .is_empty()
        })
    };
    let offered = offered.filter(|&step| attempt.allows(step) && is_clear(step));
    let thwarted = thwarted
        .0
        .filter(|(step, _)| Some(step.vehicle) == hand.selected());
    let cursor = hand.cursor();
    let shows_cursor = using_keys.0 && hand.selected().is_none();
    block()
        .fill()
        .children(shows_cursor.then(|| brackets(lot.grid().square(cursor.row, cursor.column))))
        .children(hint.step().map(|step| arrow(&lot, step, YELLOW)))
        .children(offered.map(|step| arrow(&lot, step, Color::WHITE)))
        .children(thwarted.map(|(step, why)| obstacle(&lot, step, why)))
}

/// A point level with a vehicle's middle, `cells` beyond the end that would lead.
fn ahead(lot: &Lot, step: Move, cells: f32) -> Vec2 {
    let grid = lot.grid();
    let body = footprint(&grid, lot.board.vehicle(step.vehicle));
    let reach = body.width() / 2.0 + cells * grid.cell;
    body.center() + Vec2::X * step.direction.offset() as f32 * reach
}

/// The cells that a step would enter.
fn way_ahead(lot: &Lot, step: Move) -> Rect {
    let cells = Vec2::new(1.0, lot.board.vehicle(step.vehicle).height as f32);
    Rect::from_center_size(ahead(lot, step, 0.5), cells * lot.grid().cell)
}

fn arrow(lot: &Lot, step: Move, colour: Color) -> Element {
    let symbol = match step.direction {
        Direction::Left => "arrow-left",
        Direction::Right => "arrow-right",
    };
    disc(
        ahead(lot, step, 0.5),
        (lot.grid().cell * 0.56).max(16.0),
        colour,
        symbol,
    )
}

fn obstacle(lot: &Lot, step: Move, why: Refused<railway::Refusal>) -> Element {
    let grid = lot.grid();
    let blocker = match why {
        Refused::Obstacle(railway::Refusal::Blocked(other)) => Some(lot.board.vehicle(other)),
        _ => None,
    };
    let frame =
        blocker.map(|blocker| super::sprites::ring(&grid, CORAL).at(footprint(&grid, blocker)));
    let cross = disc(
        ahead(lot, step, 0.0),
        (grid.cell * 0.36).max(12.0),
        CORAL,
        "close",
    );
    block().fill().children(frame).child(cross)
}
