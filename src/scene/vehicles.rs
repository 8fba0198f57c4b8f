//! What each piece looks like. Its paint tells the cost of a step, and its drawing tells its weight.

use glam::Vec2;

use super::art::Art;
use super::bounds::Bounds;
use super::placed::{Placed, badge};
use crate::explain::Model;
use crate::railway::{Board, Direction, Vehicle, VehicleId};

/// By step cost, from 1. The last serves for any higher one.
const PAINTS: [u32; 6] = [0x62b8ea, 0x5fbf77, 0xf5c542, 0xf08a3c, 0xdc4a45, 0x8a55c4];

/// The places whose own long vehicle is a bus. Elsewhere it is a lorry.
const BUS_COUNTRIES: [&str; 5] = [
    "united-states",
    "guatemala",
    "panama",
    "colombia",
    "argentina",
];

pub fn footprint(piece: &Vehicle) -> Bounds {
    piece.area().into()
}

/// Every piece of a level that starts so, where it stands now.
pub fn vehicles(start: &Board, now: &Board, theme: &str) -> Vec<(VehicleId, Placed)> {
    let mut pieces = Vec::from_iter(start.vehicles());
    // The game draws neighbours with one picture in one go.
    pieces.sort_by_cached_key(|(_, piece)| {
        let art = vehicle_art(piece, theme);
        (art.name, piece.width, piece.height, art.paint, art.mirrored)
    });
    let placed = |id, piece| vehicle(piece, theme).moved_to(footprint(now.vehicle(id)).centre);
    Vec::from_iter(
        pieces
            .into_iter()
            .map(|(id, piece)| (id, placed(id, piece))),
    )
}

/// A piece where it starts. That place picks its model and heading, so it looks the same wherever the level is shown.
pub fn vehicle(piece: &Vehicle, theme: &str) -> Placed {
    let is_priced = piece.step_cost.0 > 1 || piece.width * piece.height > 1;
    let price = is_priced.then(|| badge(piece.step_cost, Vec2::ZERO));
    vehicle_art(piece, theme).at(footprint(piece)).with(price)
}

pub fn vehicle_art(piece: &Vehicle, theme: &str) -> Art {
    let art = Art::new(drawing(piece, theme)).repeated(piece.width, piece.height);
    let faces_left = heading(piece) == Direction::Left;
    art.painted(paint(piece)).mirrored(faces_left).shadowed()
}

pub fn paint(piece: &Vehicle) -> u32 {
    PAINTS[(piece.step_cost.0 as usize).clamp(1, PAINTS.len()) - 1]
}

/// Which way a piece faces, given where it starts.
fn heading(vehicle: &Vehicle) -> Direction {
    match vehicle.directions() {
        [only] => *only,
        all if all.contains(&Direction::Left) => Direction::SIDEWAYS[luck(vehicle) / 64 % 2],
        _ => Direction::Right,
    }
}

/// Scrambled, so that neighbours do not run through the models in step.
fn luck(vehicle: &Vehicle) -> usize {
    let place = (vehicle.row * 37 + vehicle.column + 1) as u32;
    let mixed = place.wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 12) as usize
}

/// It agrees with what a hint calls the piece.
fn drawing(vehicle: &Vehicle, theme: &str) -> String {
    let luck = luck(vehicle);
    let model = Model::of(vehicle);
    let is_local = match model {
        Model::Car => luck % 5 < 2,
        Model::Bus | Model::Truck => BUS_COUNTRIES.contains(&theme) == (model == Model::Bus),
        _ => false,
    };
    let surcharge = (vehicle.step_cost.0 as usize).saturating_sub(vehicle.width * vehicle.height);
    let weight = if surcharge < 3 { "heavy" } else { "massive" };
    let numbered = |name: &str, count: usize| format!("{name}-{}", luck / 5 % count + 1);
    let name = match (model, vehicle.width, vehicle.height) {
        (Model::Car, ..) if is_local => return format!("places/{theme}/car"),
        _ if is_local => return format!("places/{theme}/bus"),
        (Model::Car, ..) => numbered("car", 4),
        (Model::Van, ..) => numbered("van", 2),
        (Model::Other(kind), ..) => return kind.row().art[luck / 5 % kind.row().art.len()].into(),
        (Model::Bus, ..) => "bus".into(),
        (Model::Truck, ..) => "truck".into(),
        (Model::Heavy, 1, _) => format!("{weight}-small"),
        (Model::Heavy, 2, _) => format!("{weight}-medium"),
        (Model::Heavy, ..) => format!("{weight}-long"),
        (Model::Tall, ..) if surcharge > 0 => format!("{weight}-tall"),
        (Model::Big, ..) if surcharge > 0 => format!("{weight}-block"),
        (Model::Tall, _, 2) => "tall-2".into(),
        (Model::Tall, ..) => "tall-3".into(),
        (Model::Big, 2, 2) => "block-2".into(),
        (Model::Big, ..) => "block-3".into(),
    };
    format!("vehicles/{name}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::THEMES;
    use crate::railway::{Cell, Kind};
    use crate::score::Energy;

    fn piece(width: usize, height: usize, cost: u32, column: usize) -> Vehicle {
        Vehicle {
            step_cost: Energy(cost),
            ..Vehicle::new(Kind::Plain, Cell { row: 0, column }, width, height)
        }
    }

    #[test]
    fn every_piece_has_a_drawing_in_every_country_and_each_country_has_its_own() {
        for theme in THEMES {
            let mut names = std::collections::BTreeSet::new();
            for (width, height) in
                (1..=5).flat_map(|width| (1..=4).map(move |height| (width, height)))
            {
                for (cost, column) in (1..=24).zip(0..).chain((0..20).map(|column| (1, column))) {
                    names.insert(drawing(&piece(width, height, cost, column), theme));
                }
            }
            assert!(names.contains(&format!("places/{theme}/car")));
            assert!(names.contains(&format!("places/{theme}/bus")));
            for name in names {
                let file = format!("{}/assets/art/{name}.svg", env!("CARGO_MANIFEST_DIR"));
                assert!(std::path::Path::new(&file).is_file(), "{name}");
            }
        }
    }

    #[test]
    fn tall_vehicles_of_different_costs_differ_in_drawing_and_paint() {
        let [two, four, six] = [2, 4, 6].map(|cost| vehicle_art(&piece(1, 2, cost, 0), "peru"));
        for (one, other) in [(&two, &four), (&four, &six), (&two, &six)] {
            assert!(one.name != other.name && one.paint != other.paint);
        }
    }
}
