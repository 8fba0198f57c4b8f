//! The rings around the selected vehicle and the one under the mouse, which ride along with them.

use bevy::prelude::*;

use super::selection::Selection;
use crate::game::puzzles::railway::arrows::ring_around;
use crate::game::puzzles::railway::scene::VehicleSprite;
use crate::game::puzzles::railway::shown::Shown;
use crate::game::puzzles::railway::sprites::cell_at;

use crate::game::core::{Frame, Phase};
use crate::game::input::Pointing;
use crate::game::world::Grid;
use crate::railway::VehicleId;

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
    let hovered = hovered.filter(|&id| !board.vehicle(id).is_fixed() && selected != hovered);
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
            let figure = ring_around(board.vehicle(ring.vehicle).area())
                .at(Vec2::ZERO)
                .tinted(Color::WHITE.with_alpha(strength));
            commands.queue(figure.lifted(4).with(ring).add_to(entity));
        }
    }
}
