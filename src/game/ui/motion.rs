//! Animation. A node or a sprite always lies where the game says; a motion only shows it on its way there.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::RequestRedraw;

use crate::game::core::Frame;
use crate::game::data::SavedSettings;
use crate::scene::pace;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Frame::Animate))
        .add_systems(PostUpdate, pose_nodes.before(UiSystems::Layout));
}

#[derive(Clone, Copy, Debug)]
pub enum Tween {
    /// Eases in from this far away.
    Slide(Vec2),
    /// Comes from this far away, gathering speed and losing it again.
    Travel(Vec2),
    /// Comes from this far away within the first third of its time, leaning as it starts, and then settles.
    Drive(Vec2),
    /// Grows from nothing, and a little too far.
    Pop,
    /// Swells from nothing and shrinks away again.
    Puff,
    /// Tries to go this far, and springs back.
    Nudge(Vec2),
    /// It clears.
    Fade,
}

/// How far a motion has its node or sprite from where it lies.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Rightwards and down.
    pub offset: Vec2,
    pub scale: f32,
    /// Clockwise, in degrees. Only sprites turn and stretch.
    pub turn: f32,
    /// The share by which it is wider, and less high.
    pub stretch: f32,
    /// Where there is none, the colour is left alone.
    pub alpha: Option<f32>,
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            offset: Vec2::ZERO,
            scale: 1.0,
            turn: 0.0,
            stretch: 0.0,
            alpha: None,
        }
    }
}

#[derive(Component, Clone, Copy, Debug)]
#[require(Pose)]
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
}

fn animate(
    mut commands: Commands,
    mut moving: Query<(Entity, &mut Motion, &mut Pose)>,
    time: Res<Time<Real>>,
    settings: Res<SavedSettings>,
    mut frames: MessageWriter<RequestRedraw>,
) {
    if !moving.is_empty() {
        frames.write(RequestRedraw);
    }
    for (entity, mut motion, mut pose) in &mut moving {
        let age = time.elapsed() - *motion.began.get_or_insert(time.elapsed());
        let done = match settings.reduced_motion {
            true => 1.0,
            false => ((age.as_secs_f32() - motion.delay) / motion.seconds).clamp(0.0, 1.0),
        };
        let eased = |function: EaseFunction| function.sample_clamped(done);
        match motion.tween {
            Tween::Slide(from) => pose.offset = from * pace::way_left(done),
            Tween::Travel(from) => pose.offset = from * (1.0 - eased(EaseFunction::SineInOut)),
            Tween::Drive(from) => (pose.offset, pose.turn, pose.stretch) = pace::drive(from, done),
            Tween::Pop => pose.scale = pace::pop(done),
            // A scale of exactly nothing cannot be inverted.
            Tween::Puff => pose.scale = (done * PI).sin().max(0.001),
            Tween::Nudge(towards) => {
                pose.offset = towards * (done * TAU * 1.5).sin() * (1.0 - done);
                (pose.turn, pose.stretch) = (0.0, 0.0);
            }
            Tween::Fade => pose.alpha = Some(1.0 - eased(EaseFunction::CubicOut)),
        }
        if done >= 1.0 {
            commands.entity(entity).remove::<Motion>();
        }
    }
}

fn pose_nodes(mut nodes: Query<(&Pose, &mut UiTransform, &mut BackgroundColor), Changed<Pose>>) {
    for (pose, mut transform, mut background) in &mut nodes {
        transform.translation = Val2::px(pose.offset.x, pose.offset.y);
        transform.scale = Vec2::splat(pose.scale);
        if let Some(alpha) = pose.alpha {
            background.0.set_alpha(alpha);
        }
    }
}
