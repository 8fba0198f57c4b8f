//! Of the orders in which a solution's steps can be taken, one that a player can follow.

use super::layout::{Layout, Position, Trains};
use crate::railway::rules::Move;

/// The same win, with each step put off past every train that does not need it.
pub fn postponed(layout: &Layout, mut position: Position, mut moves: Vec<Move>) -> Vec<Move> {
    let mut first = 0;
    while let Some((mut last, end)) = first_stage(layout, position, &moves[first..]) {
        for index in (0..last).rev() {
            let mut other = moves[first..].to_vec();
            other[index..=last].rotate_left(1);
            let sends = |(at, end): (usize, Position)| (at + 1, end.gone());
            if first_stage(layout, position, &other).map(sends) == Some((last, end.gone()))
                && gone_after(layout, position, &other) == Some(layout.every_train())
            {
                moves[first..].copy_from_slice(&other);
                last -= 1;
            }
        }
        let stage = &moves[first..=first + last];
        position = played(layout, position, stage).last().unwrap_or(end);
        first += last + 1;
    }
    moves
}

/// The index of the first move that lets a train go, and the position after it.
fn first_stage(layout: &Layout, start: Position, moves: &[Move]) -> Option<(usize, Position)> {
    (played(layout, start, moves).enumerate()).find(|(_, after)| after.gone() != start.gone())
}

/// `None` unless every move is legal.
fn gone_after(layout: &Layout, start: Position, moves: &[Move]) -> Option<Trains> {
    (played(layout, start, moves).nth(moves.len() - 1)).map(Position::gone)
}

/// The position after each move, as far as they are legal.
fn played(
    layout: &Layout,
    mut position: Position,
    moves: &[Move],
) -> impl Iterator<Item = Position> {
    let mut places = layout.places(position);
    moves.iter().map_while(move |step| {
        let slider = layout.slider_of(step.vehicle)?;
        let way = usize::from(step.direction.offset() > 0);
        let step = layout.step(position, &places, slider, way)?;
        places[slider] = step.to as u8;
        position = layout.dispatched(step.after, 0);
        Some(position)
    })
}
