//! Steam, dust, sparks and weather: sprites that live for a moment, and mean nothing to the rules.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::figure::{Figure, Heading, group, sprite};
use crate::game::art::Picture;
use crate::game::core::Frame;
use crate::game::data::SavedSettings;
use crate::game::ui::Pose;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Lively(true))
        .add_systems(Update, animate.in_set(Frame::Animate));
}

/// Whether there are particles, unless the player has reduced motion. Tests do without, to come to rest sooner.
#[derive(Resource)]
pub struct Lively(pub bool);

/// A run condition: particles are shown.
pub fn is_lively(lively: Res<Lively>, settings: Res<SavedSettings>) -> bool {
    lively.0 && !settings.reduced_motion
}

/// The life of one sprite.
#[derive(Component, Clone, Copy, Debug)]
pub struct Particle {
    /// In seconds from the start of its burst.
    pub delay: f32,
    pub seconds: f32,
    /// How far it goes.
    pub travel: Vec2,
    pub pace: EaseFunction,
    /// How far it strays to each side of its way, and how many times.
    pub sway: (Vec2, f32),
    /// At its start and at its end, as shares of the size that it is drawn at.
    pub scale: [f32; 2],
    /// Clockwise, in degrees, at its start and at its end.
    pub angle: [f32; 2],
    pub opacity: f32,
    /// The shares of its life over which it comes and goes.
    pub fades: [f32; 2],
    /// How many times a second it goes out and comes back, and how far through that it starts.
    pub flicker: Option<(f32, f32)>,
}

impl Particle {
    /// Comes at once, stays where it is, and fades.
    pub fn lasting(seconds: f32) -> Self {
        Self {
            delay: 0.0,
            seconds,
            travel: Vec2::ZERO,
            pace: EaseFunction::QuadraticOut,
            sway: (Vec2::ZERO, 0.0),
            scale: [1.0; 2],
            angle: [0.0; 2],
            opacity: 1.0,
            fades: [0.08, 0.6],
            flicker: None,
        }
    }

    pub fn drawn(self, picture: impl Into<Picture>, centre: Vec2, size: Vec2) -> Figure {
        let unborn = Pose {
            alpha: Some(0.0),
            ..default()
        };
        sprite(picture, Rect::from_center_size(centre, size)).with((self, unborn))
    }

    /// With its angle.
    fn pose(&self, age: f32) -> (Pose, f32) {
        let done = ((age - self.delay) / self.seconds).clamp(0.0, 1.0);
        let way = self.pace.sample_clamped(done);
        let presence = (done / self.fades[0]).min((1.0 - done) / self.fades[1]);
        let is_out =
            (self.flicker).is_some_and(|(rate, phase)| (age * rate + phase).fract() >= 0.5);
        let pose = Pose {
            offset: self.travel * way + self.sway.0 * (done * self.sway.1 * TAU).sin(),
            scale: self.scale[0].lerp(self.scale[1], way),
            alpha: Some(if is_out {
                0.0
            } else {
                self.opacity * presence.min(1.0)
            }),
            ..default()
        };
        (pose, self.angle[0].lerp(self.angle[1], way))
    }
}

/// When it was first shown.
#[derive(Component, Default)]
struct Burst(Option<Duration>);

/// Particles that start together. It goes when the last of them has.
pub fn burst(particles: impl IntoIterator<Item = Figure>) -> Figure {
    group().with(Burst::default()).children(particles)
}

fn animate(
    mut commands: Commands,
    mut bursts: Query<(Entity, &mut Burst, Option<&Children>)>,
    mut particles: Query<(&Particle, &mut Pose, &mut Heading)>,
    time: Res<Time<Real>>,
    lively: Res<Lively>,
    settings: Res<SavedSettings>,
) {
    let is_lively = is_lively(lively, settings);
    for (entity, mut burst, children) in &mut bursts {
        let age = (time.elapsed() - *burst.0.get_or_insert(time.elapsed())).as_secs_f32();
        let mut is_over = true;
        let mut members = particles.iter_many_mut(children.into_iter().flatten());
        while let Some((particle, mut pose, mut heading)) = members.fetch_next() {
            let (now, angle) = particle.pose(age);
            pose.set_if_neq(now);
            heading.0 = angle;
            is_over &= age >= particle.delay + particle.seconds;
        }
        match is_over || !is_lively {
            true => commands.entity(entity).despawn(),
            false => drop(commands.write_message(RequestRedraw)),
        }
    }
}

/// Numbers that look random, for scattering particles.
#[derive(Default)]
pub struct Scatter(u32);

impl Scatter {
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        least.lerp(most, (self.0 >> 8) as f32 / (1 << 24) as f32)
    }

    pub fn within(&mut self, area: Rect) -> Vec2 {
        Vec2::new(
            self.between(area.min.x, area.max.x),
            self.between(area.min.y, area.max.y),
        )
    }

    /// A step of up to `reach` in any direction.
    pub fn around(&mut self, reach: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU)) * self.between(0.4, 1.0) * reach
    }
}
