//! The rings around the selected vehicle and the one under the mouse, which ride along with them.

use bevy::prelude::*;

use super::scene::VehicleSprite;
use super::selection::Selection;
use super::shown::Shown;
use super::sprites::{cell_at, footprint};
use crate::game::art::{Fit, Picture};
use crate::game::core::{Frame, Phase};
use crate::game::input::Pointing;
use crate::game::world::{Figure, Grid, sprite};
use crate::railway::{Kind, Vehicle, VehicleId};

pub(super) fn plugin(app: &mut App) {
    let place = place_rings.run_if(resource_exists::<Shown>);
    app.add_systems(Update, place.in_set(Frame::Follow));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub vehicle: VehicleId,
    pub is_selected: bool,
}

fn place_rings(
    mut commands: Commands,
    board: Res<Shown>,
    grid: Res<Grid>,
    selection: Res<Selection>,
    pointing: Res<Pointing>,
    phase: Res<State<Phase>>,
    rings: Query<(Entity, &Ring)>,
    vehicles: Query<(Entity, &VehicleSprite)>,
) {
    let selected = selection.selected();
    let hovered = pointing.at.and_then(|at| board.at(cell_at(&grid, at)?));
    let hovered = hovered.filter(|&id| board.vehicle(id).kind != Kind::Rock && selected != hovered);
    let mut wanted = [(selected, true), (hovered, false)].map(|(vehicle, is_selected)| {
        let vehicle = vehicle.filter(|_| *phase == Phase::Playing)?;
        Some(Ring {
            vehicle,
            is_selected,
        })
    });
    for (entity, &ring) in &rings {
        match wanted.iter_mut().find(|wanted| **wanted == Some(ring)) {
            Some(found) => *found = None,
            None => commands.entity(entity).despawn(),
        }
    }
    for ring in wanted.into_iter().flatten() {
        if let Some((entity, _)) = vehicles.iter().find(|(_, sprite)| sprite.0 == ring.vehicle) {
            let strength = if ring.is_selected { 1.0 } else { 0.4 };
            let figure = selection_ring(board.vehicle(ring.vehicle))
                .at(Vec2::ZERO)
                .tinted(Color::WHITE.with_alpha(strength));
            commands.queue(figure.lifted(4).with(ring).add_to(entity));
        }
    }
}

/// A ring that fits a vehicle. It takes any tint.
pub fn selection_ring(vehicle: &Vehicle) -> Figure {
    let name = match (vehicle.width, vehicle.height) {
        (1, 1) => "marks/selection",
        (_, 1) => "marks/selection-wide",
        (1, _) => "marks/selection-tall",
        _ => "marks/selection-block",
    };
    let fit = Fit::Cells(vehicle.width as u32, vehicle.height as u32);
    sprite(Picture::new(name).fitted(fit), footprint(vehicle))
}
