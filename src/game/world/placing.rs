//! From places in cells and interface units to transforms, and to the sizes in pixels that keep art and type sharp.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::depth::Depth;
use super::figure::{Heading, Space, Spot, TypeSize};
use super::grid::Grid;
use crate::game::art::PixelSize;
use crate::game::core::Frame;
use crate::game::ui::{Pose, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            place_views,
            outdate_sizes.run_if(|scales: Scales| scales.have_changed()),
            size_pictures,
            size_type,
            pose_figures,
        )
            .chain()
            .after(Frame::Animate),
    );
}

#[derive(SystemParam)]
struct Scales<'w> {
    grid: Res<'w, Grid>,
    viewport: Res<'w, Viewport>,
    interface: Res<'w, UiScale>,
}

impl Scales<'_> {
    fn have_changed(&self) -> bool {
        self.grid.is_changed() || self.viewport.is_changed()
    }

    /// In interface units: where a space has its corner, and how long its unit is.
    fn of(&self, space: Space) -> (Vec2, f32) {
        match space {
            Space::Board => (self.grid.origin, self.grid.cell),
            Space::Window => (Vec2::ZERO, 1.0),
        }
    }
}

/// The world's y runs up.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

fn place_views(mut views: Query<(Ref<Depth>, &mut Transform)>, scales: Scales) {
    for (depth, mut transform) in &mut views {
        if depth.is_added() || scales.have_changed() {
            let (corner, unit) = scales.of(depth.space());
            let corner = (corner - scales.viewport.size / 2.0) * FLIP * scales.interface.0;
            transform.translation = corner.extend(transform.translation.z);
            transform.scale = Vec2::splat(unit * scales.interface.0).extend(1.0);
        }
    }
}

/// Otherwise only what has itself changed is sized, so a frame does no work for a vehicle that stands still.
fn outdate_sizes(mut sprites: Query<&mut Sprite>, mut texts: Query<&mut TypeSize>) {
    sprites
        .iter_mut()
        .for_each(|mut sprite| sprite.set_changed());
    texts.iter_mut().for_each(|mut size| size.set_changed());
}

fn size_pictures(
    mut pictures: Query<(&Sprite, &Space, &mut PixelSize), Changed<Sprite>>,
    scales: Scales,
) {
    for (sprite, &space, mut pixels) in &mut pictures {
        if let Some(size) = sprite.custom_size {
            let size = size * scales.of(space).1 * scales.viewport.pixels_per_unit;
            pixels.set_if_neq(PixelSize(PixelSize::of(size).0.max(UVec2::ONE)));
        }
    }
}

/// Type is set at the size that it has on screen, and [`pose_figures`] takes its view's scale off again.
fn size_type(
    mut texts: Query<(&TypeSize, &Space, &mut TextFont, &mut Pose), Changed<TypeSize>>,
    scales: Scales,
) {
    for (size, &space, mut font, mut pose) in &mut texts {
        let pixels = size.0 * scales.of(space).1 * scales.interface.0;
        let pixels = FontSize::Px(pixels.round().max(1.0));
        if font.font_size != pixels || scales.viewport.is_changed() {
            font.font_size = pixels;
        }
        pose.set_changed();
    }
}

fn pose_figures(
    mut figures: Query<
        (
            &Spot,
            &Heading,
            &Pose,
            &Space,
            Has<TypeSize>,
            &mut Transform,
            Option<&mut Sprite>,
        ),
        Or<(Changed<Spot>, Changed<Heading>, Changed<Pose>)>,
    >,
    scales: Scales,
) {
    for (spot, heading, pose, &space, is_type, mut transform, sprite) in &mut figures {
        let unit = if is_type {
            scales.of(space).1 * scales.interface.0
        } else {
            1.0
        };
        transform.translation = ((spot.0 + pose.offset) * FLIP).extend(transform.translation.z);
        // The larger it is, the less it rocks.
        let bulk = sprite.as_ref().and_then(|sprite| sprite.custom_size);
        let bulk = bulk.map_or(1.0, |size| size.max_element().max(1.0));
        let stretch = 1.0 + FLIP * pose.stretch / bulk;
        transform.scale = (stretch * pose.scale / unit).extend(1.0);
        transform.rotation = Quat::from_rotation_z(-(heading.0 + pose.turn / bulk).to_radians());
        if let (Some(alpha), Some(mut sprite)) = (pose.alpha, sprite) {
            sprite.color.set_alpha(alpha);
        }
    }
}
