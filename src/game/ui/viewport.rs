//! The window in interface units. The interface is scaled with the window, so a screen needs three layouts at
//! most: a wide one, an upright one, and one for a phone on its side.

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::data::SavedSettings;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport {
        size: WIDE.usual,
        pixels_per_unit: 1.0,
    })
    .add_systems(Update, measure.in_set(Frame::React));
}

struct Shape {
    /// What the window holds at an interface size of 100%, on its tighter side.
    usual: Vec2,
    /// Every screen fits in this.
    smallest: Vec2,
}

const WIDE: Shape = Shape {
    usual: Vec2::new(1000.0, 720.0),
    smallest: Vec2::new(960.0, 600.0),
};
const UPRIGHT: Shape = Shape {
    usual: Vec2::new(420.0, 735.0),
    smallest: Vec2::new(420.0, 735.0),
};

const SIDEWAYS: Shape = Shape {
    usual: Vec2::new(740.0, 420.0),
    smallest: Vec2::new(740.0, 420.0),
};
/// In a wide window that is lower than this, the wide layout's buttons would be too small for a finger.
const LOW: f32 = 480.0;
/// A smaller window shows a part of this one, since lengths would else round to nothing.
const SMALLEST_WINDOW: Vec2 = Vec2::splat(160.0);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub pixels_per_unit: f32,
}

impl Viewport {
    pub fn is_upright(&self) -> bool {
        self.size.x < self.size.y
    }

    /// Too low or too narrow for the wide layout, and not upright.
    pub fn is_sideways(&self) -> bool {
        !self.is_upright() && self.size.cmplt(WIDE.smallest - 1.0).any()
    }

    /// Of a phone's size, either way up.
    pub fn is_small(&self) -> bool {
        self.is_upright() || self.is_sideways()
    }

    /// The longest length up to `length` that is a whole number of pixels.
    pub fn snap(&self, length: f32) -> f32 {
        (length * self.pixels_per_unit).floor() / self.pixels_per_unit
    }
}

fn measure(
    window: Single<&Window>,
    settings: Res<SavedSettings>,
    screen: Res<State<Screen>>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window has no size.
    if window.size().min_element() < 1.0 {
        return;
    }
    let size = window.size().max(SMALLEST_WINDOW);
    let shape = if size.x < size.y {
        UPRIGHT
    } else if size.y < LOW && *screen != Screen::Editor {
        SIDEWAYS
    } else {
        WIDE
    };
    let wished = (size / shape.usual).min_element() * f32::from(settings.interface_percent);
    let scale = (wished / 100.0).min((size / shape.smallest).min_element());
    viewport.set_if_neq(Viewport {
        size: size / scale,
        pixels_per_unit: scale * window.scale_factor(),
    });
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
}
