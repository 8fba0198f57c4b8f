//! The landscape's own life. It stirs when a level opens, on a move and on a win, and then settles.

use std::time::Duration;

use bevy::prelude::*;

use crate::pack::{Air, Part, Weather};

use super::landscape::{LineStop, Waters};
use crate::game::core::{Frame, Phase, Screen};
use crate::game::level::attempts::PositionChanged;
use crate::game::level::stage::Stage;
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::Setting;

pub(super) fn plugin(app: &mut App) {
    let stir = |mut life: ResMut<Life>| life.is_stirred = true;
    let (land, sky) = (|| group().with(Land).lifted(1), || group().with(Sky));
    app.init_resource::<Life>()
        .add_systems(OnEnter(Screen::Play), |mut life: ResMut<Life>| {
            *life = Life {
                is_stirred: true,
                ..default()
            };
        })
        .add_systems(OnEnter(Phase::Celebrating), stir)
        .add_observer(move |_: On<PositionChanged>, life: ResMut<Life>| stir(life))
        .add_systems(
            Update,
            (
                view(Screen::Play, Depth::Landscape, never, land),
                view(Screen::Play, Depth::Sky, never, sky),
                wake.run_if(in_state(Screen::Play).and_then(is_lively))
                    .in_set(Frame::Follow),
            ),
        );
}

/// In seconds: all that a stir sets going has ended by then.
const SETTLED: f32 = 4.6;
/// Stirs that come sooner after a wave of life add nothing to it.
const BETWEEN_WAVES: Duration = Duration::from_millis(2500);

#[derive(Resource, Default)]
pub struct Life {
    is_stirred: bool,
    last_stir: Option<Duration>,
    last_wave: Option<Duration>,
}

impl Life {
    /// Whether something that lasts so many seconds may still begin.
    pub fn has_time_for(&self, seconds: f32, time: &Time<Real>) -> bool {
        let age = |stir| (time.elapsed() - stir).as_secs_f32();
        self.last_stir
            .is_some_and(|stir: Duration| age(stir) + seconds <= SETTLED)
    }
}

/// Where ripples and shadows lie.
#[derive(Component)]
struct Land;

#[derive(Component)]
struct Sky;

fn wake(
    mut commands: Commands,
    mut life: ResMut<Life>,
    mut scatter: Local<Scatter>,
    land: Single<Entity, With<Land>>,
    sky: Single<Entity, With<Sky>>,
    stage: Res<Stage>,
    stop: Res<LineStop>,
    waters: Res<Waters>,
    grid: Res<Grid>,
    viewport: Res<Viewport>,
    time: Res<Time<Real>>,
) {
    if !std::mem::take(&mut life.is_stirred) {
        return;
    }
    let now = time.elapsed();
    life.last_stir = Some(now);
    if life
        .last_wave
        .is_some_and(|wave| now - wave < BETWEEN_WAVES)
    {
        return;
    }
    life.last_wave = Some(now);
    let (country, stop) = (&stage.country, stop.0);
    let tint = country.colour(Part::AirColour);
    let (drift, tint) = match (
        Setting { country, stop }.weather(),
        country.word(Part::Air, 0),
    ) {
        (Weather::Rain, _) => (Drift::Rain, 0xd6ecf7),
        (Weather::Snow, _) => (Drift::Snow, 0xffffff),
        (_, Air::Leaves) => (Drift::Leaves, tint),
        (_, Air::Butterflies) => (Drift::Butterflies, tint),
        (_, Air::Dust) => (Drift::Dust, tint),
    };
    let mut wave = Wave {
        window: Rect::from_corners(Vec2::ZERO, viewport.size),
        board: grid.bounds().inflate(grid.cell * 0.25),
        scatter: &mut scatter,
        particles: Vec::new(),
    };
    waters.0.iter().for_each(|&water| wave.ripples(water));
    wave.cloud();
    commands.queue(burst(wave.particles.drain(..)).add_to(*land));
    wave.drift(drift, hex(tint));
    wave.birds(hex(country.colour(Part::Birds)));
    commands.queue(burst(wave.particles).add_to(*sky));
}

#[derive(Clone, Copy)]
enum Drift {
    Leaves,
    Butterflies,
    Rain,
    Dust,
    Snow,
}

/// One stir's worth of life, in interface units. None of it crosses the board.
struct Wave<'a> {
    window: Rect,
    board: Rect,
    scatter: &'a mut Scatter,
    particles: Vec<Figure>,
}

impl Wave<'_> {
    fn add(&mut self, particle: Particle, name: &str, from: Vec2, size: Vec2, tint: Color) {
        let way = Rect::from_corners(from, from + particle.travel);
        let way = way.inflate(size.max_element() / 2.0 + particle.sway.0.length());
        if way.intersect(self.board).is_empty() {
            let figure = particle.drawn(format!("particles/{name}"), from, size);
            self.particles.push(figure.tinted(tint));
        }
    }

    /// It starts at any time that lets it end before all has settled.
    fn sometime(&mut self, seconds: f32) -> Particle {
        Particle {
            delay: self.scatter.between(0.0, SETTLED - seconds),
            pace: EaseFunction::Linear,
            fades: [0.2, 0.3],
            ..Particle::lasting(seconds)
        }
    }

    fn ripples(&mut self, water: Rect) {
        for _ in 0..9 {
            let spot = self.scatter.within(water);
            let ripple = Particle {
                scale: [0.2, 1.0],
                fades: [0.1, 0.7],
                opacity: 0.8,
                ..self.sometime(1.6)
            };
            self.add(ripple, "ripple", spot, Vec2::new(40.0, 24.0), Color::WHITE);
        }
    }

    /// Its shadow passes under the board.
    fn cloud(&mut self) {
        let cloud = Particle {
            travel: Vec2::new(110.0, 20.0),
            fades: [0.3, 0.4],
            ..self.sometime(SETTLED)
        };
        let from = self.scatter.within(self.window);
        self.particles
            .push(cloud.drawn("particles/cloud-shadow", from, Vec2::new(420.0, 280.0)));
    }

    fn drift(&mut self, drift: Drift, tint: Color) {
        let (name, count, size, seconds) = match drift {
            Drift::Leaves => ("leaf", 26, Vec2::splat(16.0), 2.6),
            Drift::Butterflies => ("butterfly", 16, Vec2::splat(22.0), 3.0),
            Drift::Rain => ("rain", 150, Vec2::new(4.0, 22.0), 0.5),
            Drift::Dust => ("dust", 22, Vec2::splat(44.0), 2.2),
            Drift::Snow => ("snow", 90, Vec2::splat(8.0), 2.6),
        };
        for _ in 0..count {
            let (from, gust) = (self.scatter.within(self.window), self.scatter.around(1.0));
            let mut particle = self.sometime(seconds);
            match drift {
                Drift::Leaves | Drift::Snow => {
                    particle.travel = Vec2::new(30.0, 80.0) + gust * 25.0;
                    particle.sway = (Vec2::X * gust.y * 14.0, 1.5);
                    particle.angle = [gust.x * 180.0, gust.y * 360.0];
                }
                Drift::Butterflies => {
                    particle.travel = gust * 90.0;
                    particle.sway = (gust.perp() * 7.0, 5.0);
                    particle.angle = [gust.to_angle().to_degrees() + 90.0; 2];
                }
                Drift::Rain => {
                    particle.travel = Vec2::new(-16.0, 90.0);
                    (particle.angle, particle.opacity) = ([10.0; 2], 0.8);
                }
                Drift::Dust => {
                    particle.travel = Vec2::X * 90.0 + gust * 20.0;
                    (particle.scale, particle.opacity) = ([0.4, 1.0], 0.5);
                }
            }
            self.add(particle, name, from, size, tint);
        }
    }

    /// A few, flying past whichever side of the board has room.
    fn birds(&mut self, tint: Color) {
        let (window, board) = (self.window, self.board);
        let is_first_side = self.scatter.between(0.0, 1.0) < 0.5;
        let slack = board.min - window.min;
        let lane = match is_first_side {
            true => window.min + slack * 0.4,
            false => window.max - (window.max - board.max) * 0.4,
        };
        let (from, travel) = match slack.x > slack.y {
            true => (
                Vec2::new(lane.x, window.max.y),
                Vec2::NEG_Y * window.height(),
            ),
            false => (Vec2::new(0.0, lane.y), Vec2::X * window.width()),
        };
        let ahead = travel.normalize();
        for place in [0.0_f32, -1.0, 1.0, 2.0] {
            let from = from + ahead.perp() * place * 24.0 - ahead * place.abs() * 22.0;
            let beat = self.scatter.between(0.0, 1.0);
            // Its two drawings take turns.
            for (name, phase) in [("bird-1", 0.0), ("bird-2", 0.5)] {
                let bird = Particle {
                    travel,
                    pace: EaseFunction::Linear,
                    sway: (ahead.perp() * 12.0, 1.0),
                    angle: [ahead.to_angle().to_degrees(); 2],
                    fades: [0.06, 0.1],
                    flicker: Some((3.0, beat + phase)),
                    ..Particle::lasting(SETTLED)
                };
                self.add(bird, name, from, Vec2::splat(32.0), tint);
            }
        }
    }
}
