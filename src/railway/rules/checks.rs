//! Whether a board's size, a cost and a piece are ones that the rules allow.

use super::error::BoardError;
use super::grid::Direction;
use super::letters;
use super::limits::{MAX_GAUGE, MAX_SIDE, MAX_STEP_COST};
use super::vehicle::Vehicle;

pub(in crate::railway) fn check_size(
    height: usize,
    width: usize,
    gauge: usize,
) -> Result<(), BoardError> {
    if height == 0 || width == 0 {
        Err(BoardError::Empty)
    } else if height > MAX_SIDE {
        Err(BoardError::TooTall(height))
    } else if width > MAX_SIDE {
        Err(BoardError::TooWide {
            row: 0,
            offset: MAX_SIDE,
        })
    } else if !(1..=MAX_GAUGE).contains(&gauge) {
        Err(BoardError::Gauge(gauge))
    } else if gauge > width {
        Err(BoardError::GaugeTooWide { gauge, width })
    } else {
        Ok(())
    }
}

pub(in crate::railway) fn check_cost(letter: char, cost: u32) -> Result<(), BoardError> {
    if (1..=MAX_STEP_COST).contains(&cost) {
        Ok(())
    } else {
        Err(BoardError::StepCost { letter, cost })
    }
}

pub(super) fn check_kind(vehicle: &Vehicle) -> Result<(), BoardError> {
    let plain = vehicle.step_cost == vehicle.plain_cost();
    if let Some(letter) = vehicle.letter.filter(|_| !plain) {
        check_cost(letter, vehicle.step_cost.0)?;
    }
    let cells = vehicle.width * vehicle.height;
    let fits = if vehicle.can_be_priced() {
        let is_priced = plain || (1..=MAX_STEP_COST).contains(&vehicle.step_cost.0);
        let keeps_to_rails = vehicle.width == 1 || !vehicle.may_go(Direction::Up);
        cells > 0 && keeps_to_rails && is_priced && vehicle.letter.is_none_or(letters::is_letter)
    } else {
        cells == 1 && plain && vehicle.letter.is_none()
    };
    fits.then_some(())
        .ok_or(BoardError::Misshapen(vehicle.corner()))
}
