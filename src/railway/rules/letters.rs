//! The letters that vehicles are written with.
//!
//! Two vehicles may share a letter unless they touch, which would read as one vehicle, or need different
//! entries in `costs` or `wagons`.

use super::vehicle::Vehicle;

/// Every ASCII letter but O, which is too like a free cell.
pub const LETTERS: &str = "ABCDEFGHIJKLMNPQRSTUVWXYZabcdefghijklmnpqrstuvwxyz";

pub fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() && !matches!(symbol, 'O' | 'o')
}

/// The letters in order, starting again after the last.
pub fn nth(number: usize) -> char {
    LETTERS.as_bytes()[number % LETTERS.len()].into()
}

/// Gives a new letter to each vehicle that needs one, or clashes with an earlier one. False if the letters run out.
pub fn settle(vehicles: &mut [Vehicle]) -> bool {
    // The letters as given may all be spent on a few step costs; handed out afresh, they go further.
    assign(vehicles, true) || assign(vehicles, false)
}

fn assign(vehicles: &mut [Vehicle], keep_letters: bool) -> bool {
    for index in 0..vehicles.len() {
        let (vehicle, earlier) = (vehicles[index], &vehicles[..index]);
        let is_settled = match vehicle.letter {
            Some(_) => keep_letters && fits(&vehicle, earlier),
            None => vehicle.sign().is_some(),
        };
        if is_settled {
            continue;
        }
        let others = if keep_letters { &*vehicles } else { earlier };
        let choices = LETTERS.chars().map(|letter| Vehicle {
            letter: Some(letter),
            ..vehicle
        });
        let is_unused = |new: &Vehicle| others.iter().all(|other| other.letter != new.letter);
        let unused = (choices.clone()).filter(|new| keep_letters && is_unused(new));
        match unused.chain(choices).find(|new| fits(new, others)) {
            Some(new) => vehicles[index] = new,
            None => return false,
        }
    }
    true
}

fn fits(vehicle: &Vehicle, others: &[Vehicle]) -> bool {
    let namesakes = || others.iter().filter(|other| other.letter == vehicle.letter);
    let is_plain = |vehicle: &Vehicle| vehicle.step_cost == vehicle.plain_cost();
    let one_entry_serves = namesakes().all(|other| other.step_cost == vehicle.step_cost)
        || (is_plain(vehicle) && namesakes().all(is_plain));
    one_entry_serves
        && namesakes().all(|other| other.kind == vehicle.kind && !touch(vehicle, other))
}

fn touch(a: &Vehicle, b: &Vehicle) -> bool {
    let share_a_row = a.row < b.rows().end && b.row < a.rows().end;
    let side_by_side = a.columns().end == b.column || b.columns().end == a.column;
    let stacked = a.rows().end == b.row || b.rows().end == a.row;
    (share_a_row && side_by_side) || (stacked && a.stands_in(&b.columns()))
}
