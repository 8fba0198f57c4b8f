//! What a hint or the review points out on the board: a line, and the moves that go wrong.

use bevy::prelude::*;

use super::hint::Hint;
use super::marks::arrow;
use super::review::Review;
use super::rings::selection_ring;
use super::shown::Shown;
use super::sprites::strip;
use crate::game::core::{Phase, Screen};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::insight::{Fact, Trap};
use crate::railway::{Board, Column, Move};
use crate::scene::{badge, ghost_rails};

pub(super) fn plugin(app: &mut App) {
    let changed = || {
        resource_changed::<Hint>
            .or_eager(state_changed::<Phase>)
            .or_eager(resource_exists_and_changed::<Review>)
    };
    let views = (
        view(Screen::Play, Depth::Track, changed(), under),
        view(Screen::Play, Depth::Marks, changed(), over),
    );
    app.add_systems(Update, views.run_if(resource_exists::<Shown>));
}

/// A tempting line is red, and gets no rails: it is not the answer.
fn under(board: Res<Shown>, hint: Res<Hint>, review: Option<Res<Review>>) -> Figure {
    let hinted = hint.told().map(|told| (told.line, told.is_nudge()));
    let reviewed = review.and_then(|review| Some((review.line()?, false)));
    let Some((line, is_trap)) = hinted.or(reviewed) else {
        return group();
    };
    let (colour, place) = (if is_trap { CORAL } else { YELLOW }, strip(&board, line));
    group()
        .child(band(colour, place))
        .children((!is_trap && !board.is_junction()).then(|| figure(ghost_rails(&board, line))))
        .lifted(5)
}

/// Picks out a line. Its dark rim shows on pale ground.
pub fn band(colour: Color, place: Rect) -> Figure {
    group()
        .child(patch(colour.with_alpha(0.2), place))
        .child(outline(INK, place.inflate(0.02), 0.1, 0.09))
        .child(outline(colour, place, 0.08, 0.05))
}

fn over(board: Res<Shown>, hint: Res<Hint>, review: Option<Res<Review>>) -> Figure {
    let told = hint.told();
    let mistake = review.and_then(|review| Some(review.shown_mistake()?.step));
    let (moves, culprit) = match told.map(|told| &told.fact) {
        Some(Fact::Nudge { trap, .. }) => match trap {
            Trap::DearLine { .. } => (&[][..], None),
            Trap::WrongTrain { moves, .. } => (&moves[..], None),
            Trap::CheapWay { moves, culprit, .. } => (&moves[..], Some(*culprit)),
        },
        _ => (mistake.as_slice(), mistake),
    };
    group()
        .children(told.map(|told| pointer(&board, told.line)))
        .child(trail(&board, moves, culprit))
}

/// With the number by which a sentence calls the line.
fn pointer(board: &Board, line: Column) -> Figure {
    let above = Vec2::new(strip(board, line).center().x, -0.3);
    group()
        .child(sprite("marks/pointer", square(above, 0.6)))
        .child(figure(badge(line, above + Vec2::new(0.42, -0.08))))
}

/// A red arrow for each step, where it is taken. The vehicles that a sentence blames are ringed, and have larger ones.
fn trail(board: &Board, moves: &[Move], culprit: Option<Move>) -> Figure {
    let is_blamed = |step: Move| culprit.is_none_or(|culprit| culprit == step);
    let blamed = (board.vehicles()).filter(|&(id, _)| {
        moves
            .iter()
            .any(|&step| step.vehicle == id && is_blamed(step))
    });
    let mut position = board.clone();
    let arrows = moves.iter().map_while(|&step| {
        let size = if is_blamed(step) { 0.55 } else { 0.36 };
        let figure = arrow(&position, step, "marks/move", size).tinted(CORAL);
        position.apply(step).ok().map(|()| figure)
    });
    group()
        .children(blamed.map(|(_, vehicle)| selection_ring(vehicle).tinted(CORAL)))
        .children(arrows)
}
