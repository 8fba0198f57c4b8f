//! A station's trains, drawn at random.

use super::dice::Dice;
use crate::railway::{Board, Column, Heading, Train};

/// A train that passes or, with `stops`, more often one that stays or starts on a board this high.
pub fn random_train(track: Column, height: usize, stops: bool, dice: &mut Dice) -> Train {
    if !stops {
        return Train::new(track);
    }
    let heading = dice.pick(&[Heading::Up, Heading::Down]);
    let length = dice.pick(&[1, 2, 2, 2, 2, 2, 3, 3]).min(height);
    // The rows that its front can stand on, counted from the edge that it comes from.
    let fronts = length - 1..height;
    let start = fronts.start + dice.below(fronts.len());
    let from = (start + 1 < height && dice.one_in(6)).then_some(start);
    let first = from.map_or(fronts.start, |from| from + 1);
    // A longer way has more on it, so the later of two throws counts.
    let stop = first + dice.below(height - first).max(dice.below(height - first));
    let to = (!dice.one_in(if from.is_some() { 2 } else { 4 })).then_some(stop);
    let row = |along: usize| match heading {
        Heading::Up => height - 1 - along,
        Heading::Down => along,
    };
    Train {
        track,
        heading,
        length,
        from: from.map(row),
        to: to.map(row),
    }
}

/// The station with one train drawn again, on its track or the next; or nothing, if it did not fit.
pub fn with_another_train(board: &Board, stops: bool, dice: &mut Dice) -> Option<Board> {
    let old = dice.pick(board.tracks());
    let track = Column((old.0 + dice.pick(&[0, 1, 1, 2])).checked_sub(1)?);
    let mut trains = board.trains().to_vec();
    trains.retain(|train| train.track != old);
    trains.push(random_train(track, board.height(), stops, dice));
    Board::station(
        board.height(),
        board.width(),
        board.pieces().to_vec(),
        &trains,
    )
}
