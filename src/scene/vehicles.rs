//! What each piece looks like. Its paint tells the cost of a step, and its drawing tells its weight.

use glam::Vec2;

use super::art::Art;
use super::bounds::Bounds;
use super::placed::{Placed, badge};
use crate::explain::Model;
use crate::pack::{Country, Part};
use crate::railway::{Board, Direction, Kind, Vehicle, VehicleId};

/// By step cost, from 1. The last serves for any higher one.
const PAINTS: [u32; 6] = [0x62b8ea, 0x5fbf77, 0xf5c542, 0xf08a3c, 0xdc4a45, 0x8a55c4];

pub fn footprint(piece: &Vehicle) -> Bounds {
    piece.area().into()
}

/// Every piece of a level that starts so, where it stands now.
pub fn vehicles(start: &Board, now: &Board, country: &Country) -> Vec<(VehicleId, Placed)> {
    let mut pieces = Vec::from_iter(start.vehicles());
    // The game draws neighbours with one picture in one go.
    pieces.sort_by_cached_key(|(_, piece)| {
        let art = vehicle_art(piece, country);
        let name = (art.own.map(|own| own.name), art.name);
        (name, piece.width, piece.height, art.paint, art.mirrored)
    });
    let placed = |id, piece| vehicle(piece, country).moved_to(footprint(now.vehicle(id)).centre);
    Vec::from_iter(
        pieces
            .into_iter()
            .map(|(id, piece)| (id, placed(id, piece))),
    )
}

/// A piece where it starts. That place picks its model and heading, so it looks the same wherever the level is shown.
pub fn vehicle(piece: &Vehicle, country: &Country) -> Placed {
    let is_priced = piece.step_cost.0 > 1 || piece.width * piece.height > 1;
    let price = is_priced.then(|| badge(piece.step_cost, Vec2::ZERO));
    vehicle_art(piece, country).at(footprint(piece)).with(price)
}

pub fn vehicle_art(piece: &Vehicle, country: &Country) -> Art {
    let art = drawing(piece, country).repeated(piece.width, piece.height);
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
fn drawing(vehicle: &Vehicle, country: &Country) -> Art {
    let (luck, model) = (luck(vehicle), Model::of(vehicle));
    let surcharge = (vehicle.step_cost.0 as usize).saturating_sub(vehicle.width * vehicle.height);
    // What tells a rule, such as a weight or a one-way arrow, is the same in every country.
    let part = match model {
        Model::Car => Some(Part::Cars),
        Model::Van => Some(Part::Vans),
        Model::Bus => Some(Part::Buses),
        Model::Truck => Some(Part::Trucks),
        Model::Tall if surcharge == 0 => Some(Part::Tall),
        Model::Big if surcharge == 0 => Some(Part::Big),
        Model::Other(Kind::Wagon) => Some(Part::Wagons),
        Model::Other(Kind::Rock) => Some(Part::Rocks),
        _ => None,
    };
    if let Some(part) = part.filter(|&part| country.count(part) > 0) {
        let index = match (part, country.count(part) - 1) {
            // The first car is two in five, and the others share the rest.
            (Part::Cars, others) if others == 0 || luck % 5 < 2 => 0,
            (Part::Cars, others) => 1 + luck / 5 % others,
            _ => luck / 5,
        };
        return Art::of(country, part, index);
    }
    let weight = if surcharge < 3 { "heavy" } else { "massive" };
    let name = match (model, vehicle.width, vehicle.height) {
        (Model::Other(kind), ..) => {
            return Art::new(kind.row().art[luck / 5 % kind.row().art.len()]);
        }
        (Model::Van, ..) => format!("van-{}", luck / 5 % 2 + 1),
        (Model::Tall, ..) if surcharge > 0 => format!("{weight}-tall"),
        (Model::Big, ..) if surcharge > 0 => format!("{weight}-block"),
        (Model::Tall, _, 2) => "tall-2".into(),
        (Model::Tall, ..) => "tall-3".into(),
        (Model::Big, 2, 2) => "block-2".into(),
        (Model::Big, ..) => "block-3".into(),
        // Every country has cars, buses and trucks, so these are heavy.
        (_, 1, _) => format!("{weight}-small"),
        (_, 2, _) => format!("{weight}-medium"),
        _ => format!("{weight}-long"),
    };
    Art::new(format!("vehicles/{name}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::THEMES;
    use crate::railway::Cell;
    use crate::score::Energy;

    fn piece(width: usize, height: usize, cost: u32, column: usize) -> Vehicle {
        Vehicle {
            step_cost: Energy(cost),
            ..Vehicle::new(Kind::Plain, Cell { row: 0, column }, width, height)
        }
    }

    #[test]
    fn every_piece_has_a_drawing_in_every_country_and_each_country_has_its_own() {
        for name in THEMES {
            let country = &Country::of_theme(name);
            let mut names = std::collections::BTreeSet::new();
            for (width, height) in
                (1..=5).flat_map(|width| (1..=4).map(move |height| (width, height)))
            {
                for (cost, column) in (1..=24).zip(0..).chain((0..20).map(|column| (1, column))) {
                    names.insert(drawing(&piece(width, height, cost, column), country).name);
                }
            }
            assert!(names.contains(&format!("places/{name}/car")));
            assert!(names.contains(&format!("places/{name}/bus")));
            for name in names {
                let file = format!("{}/assets/art/{name}.svg", env!("CARGO_MANIFEST_DIR"));
                assert!(std::path::Path::new(&file).is_file(), "{name}");
            }
        }
    }

    #[test]
    fn tall_vehicles_of_different_costs_differ_in_drawing_and_paint() {
        let [two, four, six] =
            [2, 4, 6].map(|cost| vehicle_art(&piece(1, 2, cost, 0), &Country::default()));
        for (one, other) in [(&two, &four), (&four, &six), (&two, &six)] {
            assert!(one.name != other.name && one.paint != other.paint);
        }
    }
}
