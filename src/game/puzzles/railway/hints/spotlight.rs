//! Draws the eye to a few pieces by dimming the others.

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::puzzles::railway::scene::VehicleSprite;
use crate::game::world::Scenic;
use crate::railway::VehicleId;

pub(super) fn plugin(app: &mut App) {
    let switch_off = |mut spotlight: ResMut<Spotlight>| spotlight.0 = None;
    let dim = dim.run_if(resource_changed::<Spotlight>);
    app.init_resource::<Spotlight>()
        .add_systems(OnExit(Screen::Play), switch_off)
        .add_systems(Update, dim.in_set(Frame::Follow));
}

/// The pieces that stay bright. With none named, all do.
#[derive(Resource, Default, Debug, PartialEq)]
pub struct Spotlight(pub Option<Vec<VehicleId>>);

const DIMMED: Color = Color::srgba(0.6, 0.6, 0.6, 0.3);

fn dim(
    spotlight: Res<Spotlight>,
    vehicles: Query<(Entity, &VehicleSprite)>,
    children: Query<&Children>,
    mut parts: Query<AnyOf<(&mut Sprite, &mut TextColor)>, With<Scenic>>,
) {
    for (entity, vehicle) in &vehicles {
        let is_lit = (spotlight.0.as_ref()).is_none_or(|lit| lit.contains(&vehicle.0));
        let tint = if is_lit { Color::WHITE } else { DIMMED };
        let mut parts = parts.iter_many_mut(children.iter_descendants(entity).chain([entity]));
        while let Some((sprite, text)) = parts.fetch_next() {
            if let Some(mut sprite) = sprite {
                sprite.color = tint;
            }
            if let Some(mut text) = text {
                text.0.set_alpha(tint.alpha());
            }
        }
    }
}
