//! The levels of endless play. A seed gives the same board on every machine, in one version.

use super::batch::generate;
use super::dice::Dice;
use super::piece::Piece;
use super::request::{GenerateError, Request};
use crate::railway::Board;

/// One level with a mix of pieces that suits its difficulty.
pub fn fresh_board(seed: u64, difficulty: u8) -> Result<Board, GenerateError> {
    let (request, _) = mixed(seed, difficulty);
    Ok(generate(&request, &|| {})?.remove(0))
}

/// One lean junction, with a mix of pieces and a number of trains that suit its difficulty.
pub fn fresh_junction(seed: u64, difficulty: u8) -> Result<Board, GenerateError> {
    let (mut request, mut dice) = mixed(seed, difficulty);
    let choices: &[usize] = match difficulty {
        ..=3 => &[2],
        4..=7 => &[2, 3],
        _ => &[3, 3, 4],
    };
    (request.trains, request.lean) = (Some(dice.pick(choices)), true);
    Ok(generate(&request, &|| {})?.remove(0))
}

/// One lean station, with trains that stand or wagons or both, and one or two other kinds of piece.
pub fn fresh_station(seed: u64, difficulty: u8) -> Result<Board, GenerateError> {
    use Piece::{Long, OneWay, Stops, Tall, Wagons};
    let (mut request, mut dice) = mixed(seed, difficulty);
    let rails: [&[Piece]; 5] = [&[Stops], &[Stops], &[Stops], &[Wagons], &[Stops, Wagons]];
    let roads: [&[Piece]; 5] = [
        &[Long],
        &[Tall],
        &[Long, Tall],
        &[Long, Tall],
        &[Tall, OneWay],
    ];
    // The easiest have room for no more than one of each.
    let choices = if difficulty <= 2 { (4, 2) } else { (5, 5) };
    request.with = [rails[dice.below(choices.0)], roads[dice.below(choices.1)]].concat();
    request.lean = true;
    Ok(generate(&request, &|| {})?.remove(0))
}

/// A request for one railway level, and the dice for any further choice.
fn mixed(seed: u64, difficulty: u8) -> (Request, Dice) {
    // The searches count their streams up from 0.
    let mut dice = Dice::new(seed, u64::MAX);
    let extras = [Piece::Long, Piece::Rocks, Piece::OneWay, Piece::Heavy];
    let mut with = Vec::from_iter((0..difficulty.min(4) / 2).map(|_| dice.pick(&extras)));
    if difficulty >= 7 || (difficulty >= 4 && !dice.one_in(3)) {
        with.push(Piece::Tall);
    }
    if difficulty >= 4 && dice.one_in(6) {
        with.push(Piece::Double);
    }
    let request = Request {
        seed,
        count: 1,
        size: None,
        difficulty,
        with,
        trains: None,
        lean: false,
    };
    (request, dice)
}
