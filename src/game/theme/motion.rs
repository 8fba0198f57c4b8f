//! Animation. A node always lies where the game says; a motion only shows it on its way there.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::game::Frame;
use crate::game::saving::SavedSettings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Frame::Animate));
}

#[derive(Clone, Copy, Debug)]
pub enum Tween {
    /// Eases in from this far away.
    Slide(Vec2),
    /// Comes from this far away at a steady speed.
    Travel(Vec2),
    /// Grows from nothing, and a little too far.
    Pop,
    /// Swells from nothing and shrinks away again.
    Puff,
    /// Tries to go this far, and springs back.
    Nudge(Vec2),
    /// Its background clears.
    Fade,
}

#[derive(Component, Clone, Copy, Debug)]
pub struct Motion {
    tween: Tween,
    seconds: f32,
    delay: f32,
    /// Stamped on its first frame: the frame before may have been minutes ago.
    began: Option<Duration>,
}

impl Motion {
    pub fn new(tween: Tween, seconds: f32) -> Self {
        Self {
            tween,
            seconds,
            delay: 0.0,
            began: None,
        }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Puts a piece at `place`, and eases it there from wherever it is seen now.
    pub fn glide(node: &mut Mut<Node>, seen: &UiTransform, place: Vec2) -> Option<Self> {
        let units = |length| {
            if let Val::Px(units) = length {
                units
            } else {
                0.0
            }
        };
        let old = Vec2::new(units(node.left), units(node.top));
        (old != place).then(|| {
            (node.left, node.top) = (px(place.x), px(place.y));
            let lag = Vec2::new(units(seen.translation.x), units(seen.translation.y));
            Self::new(Tween::Slide(old + lag - place), 0.12)
        })
    }
}

fn animate(
    mut commands: Commands,
    mut moving: Query<(Entity, &mut Motion, &mut UiTransform, &mut BackgroundColor)>,
    time: Res<Time<Real>>,
    settings: Res<SavedSettings>,
    mut frames: MessageWriter<RequestRedraw>,
) {
    if !moving.is_empty() {
        frames.write(RequestRedraw);
    }
    for (entity, mut motion, mut transform, mut background) in &mut moving {
        let age = time.elapsed() - *motion.began.get_or_insert(time.elapsed());
        let done = match settings.reduced_motion {
            true => 1.0,
            false => ((age.as_secs_f32() - motion.delay) / motion.seconds).clamp(0.0, 1.0),
        };
        let eased = |function: EaseFunction| function.sample_clamped(done);
        let shift = |by: Vec2| Val2::px(by.x, by.y);
        // A scale of exactly nothing cannot be inverted.
        let scale = |to: f32| Vec2::splat(to.max(0.001));
        match motion.tween {
            Tween::Slide(from) => {
                transform.translation = shift(from * (1.0 - eased(EaseFunction::CubicOut)));
            }
            Tween::Travel(from) => transform.translation = shift(from * (1.0 - done)),
            Tween::Pop => transform.scale = scale(eased(EaseFunction::BackOut)),
            Tween::Puff => transform.scale = scale((done * PI).sin()),
            Tween::Nudge(towards) => {
                transform.translation = shift(towards * (done * TAU * 1.5).sin() * (1.0 - done));
            }
            Tween::Fade => background.0.set_alpha(1.0 - eased(EaseFunction::CubicOut)),
        }
        if done >= 1.0 {
            commands.entity(entity).remove::<Motion>();
        }
    }
}
