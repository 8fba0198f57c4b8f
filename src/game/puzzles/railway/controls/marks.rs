//! What lies over the vehicles while playing: the cursor, the arrows and the mark on an obstacle.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::selection::Selection;
use crate::attempt::Refused;
use crate::game::core::{Phase, Screen};
use crate::game::level::{Current, MoveRefused, PositionChanged};
use crate::game::puzzles::railway::arrows::{ahead, arrow, ring_around, unit};
use crate::game::puzzles::railway::hints::Hint;
use crate::game::puzzles::railway::shown::Shown;
use crate::game::puzzles::railway::sprites::footprint;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Direction, Move, Refusal};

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
struct LastRefusal(Option<(Move, Refused<Refusal>)>);

fn marks(
    board: Res<Shown>,
    attempt: Res<Current<Board>>,
    selection: Res<Selection>,
    hint: Res<Hint>,
    refused: Res<LastRefusal>,
    using_keys: Res<InputFocusVisible>,
) -> Figure {
    let offered = (selection.selected().into_iter())
        .flat_map(|vehicle| Direction::ALL.map(|direction| Move { vehicle, direction }));
    let hinted = hint
        .step()
        .map(|step| cells_entered(&board, step).inflate(-0.01));
    let is_clear =
        |step| hinted.is_none_or(|it| it.intersect(cells_entered(&board, step)).is_empty());
    let offered = offered.filter(|&step| attempt.allows(step) && !board.is_won() && is_clear(step));
    let refused = (refused.0).filter(|(step, _)| Some(step.vehicle) == selection.selected());
    let cursor = selection.cursor();
    let shows_cursor = using_keys.0 && selection.shows_cursor && selection.selected().is_none();
    group()
        .children(shows_cursor.then(|| brackets(cells(cursor.row, cursor.column, 1, 1))))
        .children(hint.step().map(|step| chevrons(&board, step)))
        .children(offered.map(|step| arrow(&board, step, "marks/move", 0.55)))
        .children(refused.map(|(step, why)| obstacle(&board, step, why)))
}

fn cells_entered(board: &Board, step: Move) -> Rect {
    let (along, body) = (
        unit(step.direction).abs(),
        footprint(board.vehicle(step.vehicle)),
    );
    Rect::from_center_size(ahead(board, step, 0.5), along + (1.0 - along) * body.size())
}

/// They overlap their vehicle, so that a neighbour is not taken for it.
fn chevrons(board: &Board, step: Move) -> Figure {
    arrow(board, step, "marks/hint", 0.75).at(ahead(board, step, 0.22))
}

fn obstacle(board: &Board, step: Move, why: Refused<Refusal>) -> Figure {
    let blocker = match why {
        Refused::Obstacle(Refusal::Blocked(other)) => Some(board.vehicle(other).area()),
        Refused::Obstacle(Refusal::Train(track)) => {
            board.train(track).and_then(|it| board.standing(it))
        }
        _ => None,
    };
    group()
        .children(blocker.map(|blocker| ring_around(blocker).tinted(CORAL)))
        .child(sprite(
            "marks/blocked",
            square(ahead(board, step, 0.0), 0.5),
        ))
}
