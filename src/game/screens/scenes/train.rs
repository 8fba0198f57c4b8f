//! The player's train, seen from the side.

use bevy::prelude::*;

use crate::game::art::Picture;
use crate::game::core::Frame;
use crate::game::data::Source;
use crate::game::screens::keepsakes::{carriage_of, country_of};
use crate::game::ui::*;
use crate::game::world::*;
use crate::journey::Journey;
use crate::pack::Country;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, turn_wheels.in_set(Frame::Follow));
}

/// Lengths in the units of the drawings, all of which are equally high.
pub const LOCOMOTIVE: f32 = 400.0;
pub const CARRIAGE: f32 = 260.0;
const HEIGHT: f32 = 200.0;
const WHEEL: f32 = 68.0;
/// From the locomotive's nose, on the rail.
const AXLES: [Vec2; 2] = [Vec2::new(-214.0, -34.0), Vec2::new(-142.0, -34.0)];
const CRANK: f32 = 14.3;
const CHIMNEY: Vec2 = Vec2::new(-80.0, -177.0);

/// How long a train takes to roll in.
pub const ROLLING: f32 = 2.0;

/// The finished countries, the furthest first, as their carriages follow the locomotive.
pub fn earned_carriages(journey: &Journey<Source>) -> Vec<Country> {
    let finished = journey.with_postcards().filter(|at| journey.is_earned(at));
    let mut countries = Vec::from_iter(finished.map(country_of));
    countries.reverse();
    countries
}

/// A part of the locomotive that moves with the distance rolled. Each holds the train's scale.
#[derive(Component)]
enum Gear {
    Wheel(f32),
    Rod(f32),
}

/// Draws the parts of a train at one scale, around the point where its front meets the rail.
#[derive(Clone, Copy)]
pub struct Train {
    pub scale: f32,
}

impl Train {
    /// Comes from beyond the window's left edge, and rests with its front at `front`.
    pub fn rolling_to(self, front: Vec2) -> Figure {
        let arrival = Tween::Slide(Vec2::X * -front.x);
        group().at(front).entering(Motion::new(arrival, ROLLING))
    }

    fn part(self, drawing: impl Into<Picture>, centre: Vec2, size: Vec2) -> Figure {
        let place = Rect::from_center_size(centre * self.scale, size * self.scale);
        sprite(drawing, place)
    }

    /// With its front so many units behind the train's. One of no country is the company's own.
    pub fn carriage(self, country: Option<&Country>, behind: f32) -> Figure {
        let drawing = country.map_or("side/carriage".into(), carriage_of);
        let size = Vec2::new(CARRIAGE, HEIGHT);
        self.part(drawing, -size / 2.0 - Vec2::X * behind, size)
    }

    /// One after another, from so many units behind the front.
    pub fn carriages(self, countries: &[Country], behind: f32) -> Vec<Figure> {
        let places = (0..).map(|place| behind + place as f32 * CARRIAGE);
        let placed = countries.iter().zip(places);
        (placed.map(|(country, behind)| self.carriage(Some(country), behind))).collect()
    }

    /// Its parts, which must be children of the figure that rolls.
    pub fn locomotive(self) -> Vec<Figure> {
        let size = Vec2::new(LOCOMOTIVE, HEIGHT);
        let wheels = AXLES.map(|axle| {
            let wheel = self.part("side/wheel", axle, Vec2::splat(WHEEL));
            wheel.with(Gear::Wheel(self.scale))
        });
        let rod = self.part("side/rod", rod_at(0.0), Vec2::new(100.0, 20.0));
        let puffs = (0..12).map(|puff| {
            let age = (puff % 4) as f32;
            let centre = CHIMNEY + Vec2::new(-46.0 * age, -26.0 - 30.0 * age.sqrt());
            let steam = self.part("particles/steam", centre, Vec2::splat(56.0 + 18.0 * age));
            // A puff is seen only while it moves.
            let unseen = Pose {
                scale: 0.001,
                ..default()
            };
            let puffing = Motion::new(Tween::Puff, 0.9).after(puff as f32 * 0.17);
            steam.with(unseen).entering(puffing)
        });
        let body = self.part("side/locomotive", -size / 2.0, size);
        let parts = puffs.chain([body]).chain(wheels);
        parts.chain([rod.with(Gear::Rod(self.scale))]).collect()
    }
}

/// Where the rod is when the wheels have turned so far clockwise.
fn rod_at(angle: f32) -> Vec2 {
    AXLES[0].midpoint(AXLES[1]) + Vec2::new(angle.sin(), -angle.cos()) * CRANK
}

fn turn_wheels(
    mut gears: Query<(&Gear, &ChildOf, &mut Spot, &mut Heading)>,
    trains: Query<&Pose, Changed<Pose>>,
) {
    for (gear, train, mut spot, mut heading) in &mut gears {
        let Ok(pose) = trains.get(train.parent()) else {
            continue;
        };
        let angle = |scale: f32| pose.offset.x / (scale * WHEEL / 2.0);
        match *gear {
            Gear::Wheel(scale) => heading.0 = angle(scale).to_degrees(),
            Gear::Rod(scale) => spot.0 = rod_at(angle(scale)) * scale,
        }
    }
}

/// The viaduct of the title, on which a train with these carriages draws up.
pub fn viaduct(carriages: &[Country], viewport: &Viewport) -> Figure {
    const DRAWING: Vec2 = Vec2::new(1600.0, 900.0);
    const RAIL: f32 = 600.0;
    let (size, cover) = (viewport.size, (viewport.size / DRAWING).max_element());
    let train = Train {
        scale: (0.75 * cover).min(size.x / 740.0),
    };
    let length = (LOCOMOTIVE + CARRIAGE * carriages.len().max(1) as f32) * train.scale;
    let front = Vec2::new(
        ((size.x + length) / 2.0).min(size.x * 0.94),
        size.y / 2.0 + (RAIL - DRAWING.y / 2.0) * cover,
    );
    let own = carriages
        .is_empty()
        .then(|| train.carriage(None, LOCOMOTIVE));
    let whole = (train.rolling_to(front).children(own))
        .children(train.carriages(carriages, LOCOMOTIVE))
        .children(train.locomotive());
    group()
        .child(backdrop("title/backdrop", viewport))
        .child(whole)
}
