//! A run as the player watches it: a command at a time, at a chosen speed.
//!
//! A job first takes the program to its verdict. So a program that goes on for ever and gets nowhere is never
//! unfolded on the frame's thread, nor watched to its millionth step.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::draft;
use super::draft::Draft;
use super::survey::Survey;
use crate::game::core::{Frame, Phase, Phrase, Screen, Sound, on_top};
use crate::game::data::Save;
use crate::game::level::{Finish, Stage};
use crate::game::platform::{Awaited, StartJob};
use crate::robot::{self, Cell, Event, Field, Halt, Pose, Run, Verdict};
use crate::score::Outcome;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speed(1)).add_systems(
        Update,
        keep_time
            .run_if(on_top(Phase::Playing).and_then(resource_exists::<Ride>))
            .in_set(Frame::React),
    );
}

/// Each speed's name, and its commands a second.
const SPEEDS: [(&str, f32); 5] = [
    ("×½", 4.0),
    ("×1", 8.0),
    ("×4", 32.0),
    ("×16", 128.0),
    ("×1000", 8000.0),
];

/// An index into [`SPEEDS`]. It lasts from level to level.
#[derive(Resource)]
pub struct Speed(usize);

impl Speed {
    pub fn name(&self) -> &'static str {
        SPEEDS[self.0].0
    }

    pub fn commands_a_second(&self) -> f32 {
        SPEEDS[self.0].1
    }
}

pub fn change_speed(mut speed: ResMut<Speed>) {
    speed.0 = (speed.0 + 1) % SPEEDS.len();
}

/// How many commands of a run that goes nowhere are shown after the robot last reached new ground.
const LINGER: usize = 24;
/// The longest time that one frame makes up for.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// A run, and how it will end.
struct Journey {
    run: Run,
    commands_left: usize,
    end: Run,
}

impl Journey {
    fn scout(run: Run) -> Self {
        let (mut end, mut seen) = (run.clone(), HashSet::from([run.pose().cell]));
        let (mut commands, mut last_news) = (0, 0);
        while let Some(event) = end.advance() {
            commands += 1;
            if event != Event::Turned && event != Event::Blocked && seen.insert(end.pose().cell) {
                last_news = commands;
            }
        }
        let commands_left = match end.verdict() {
            Some(Verdict::Halted { halt, .. }) if halt != Halt::Ended => {
                commands.min(last_news + LINGER)
            }
            _ => commands,
        };
        Self {
            run,
            commands_left,
            end,
        }
    }
}

#[derive(Resource)]
pub struct Ride {
    start: Pose,
    journey: Option<Journey>,
    /// Straight stretches, in the order that they were first walked.
    pub trail: Vec<[Cell; 2]>,
    walked: HashSet<[usize; 2]>,
    pub is_running: bool,
    /// The part of a command that the clock has earned.
    owed: f32,
}

/// The robot tried to step into a wall or off the field.
#[derive(bevy::prelude::Event)]
pub struct Bumped;

#[derive(Component)]
pub struct Scouting;

impl Ride {
    pub fn new(field: &Field) -> Self {
        Self {
            start: field.start(),
            journey: None,
            trail: Vec::new(),
            walked: HashSet::new(),
            is_running: false,
            owed: 0.0,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.journey.as_ref().map(|journey| &journey.run)
    }

    pub fn pose(&self) -> Pose {
        self.run().map_or(self.start, Run::pose)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.run()?.verdict()
    }

    /// Where the latest command stands in the program, in bytes.
    pub fn command(&self) -> Option<usize> {
        Some(self.run()?.span()?.start)
    }

    /// Carries out a command. After the last that is worth watching, the run is at its end.
    fn advance(&mut self) -> Option<Event> {
        let journey = self.journey.as_mut()?;
        let from = journey.run.pose().cell;
        let event = journey.commands_left.checked_sub(1).and_then(|left| {
            journey.commands_left = left;
            journey.run.advance()
        });
        let to = journey.run.pose().cell;
        if journey.commands_left == 0 {
            std::mem::swap(&mut journey.run, &mut journey.end);
        }
        let mut link = [from.index(), to.index()];
        link.sort_unstable();
        if from != to && self.walked.insert(link) {
            match self.trail.last_mut() {
                Some([start, end])
                    if *end == from && (start.row == to.row || start.column == to.column) =>
                {
                    *end = to;
                }
                _ => self.trail.push([from, to]),
            }
        }
        event
    }
}

pub fn reset(
    mut commands: Commands,
    mut ride: ResMut<Ride>,
    survey: Res<Survey>,
    scouts: Query<Entity, With<Scouting>>,
) {
    *ride = Ride::new(&survey.level.field);
    for scout in &scouts {
        commands.entity(scout).despawn();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    /// Or pause, if it is running.
    Run,
    Step,
}

/// Goes on from where the robot stands or, if no run is under way, from the start.
pub fn drive(
    In(gait): In<Gait>,
    mut commands: Commands,
    mut ride: ResMut<Ride>,
    draft: Res<Draft>,
    survey: Res<Survey>,
) {
    if ride.journey.is_some() && ride.verdict().is_none() {
        ride.is_running = gait == Gait::Run && !ride.is_running;
        if gait == Gait::Step || ride.is_running {
            commands.run_system_cached_with(obey, 1);
        }
        return;
    }
    let Ok(program) = draft.parsed() else {
        commands.write_message(Sound(Effect::Refusal));
        return;
    };
    let level = &survey.level;
    let run = Run::new(level.field.clone(), level.grey, program.clone());
    let set_off = move |journey, world: &mut World| {
        world.resource_mut::<Ride>().journey = Some(journey);
        world.commands().run_system_cached_with(drive, gait);
        world.flush();
    };
    commands.run_system_cached(reset);
    commands.job(move || Journey::scout(run), set_off).insert((
        Scouting,
        Awaited,
        DespawnOnExit(Screen::Play),
    ));
}

fn keep_time(
    mut commands: Commands,
    mut ride: ResMut<Ride>,
    speed: Res<Speed>,
    time: Res<Time<Real>>,
) {
    if !ride.is_running {
        return;
    }
    commands.write_message(RequestRedraw);
    let owed = &mut ride.bypass_change_detection().owed;
    *owed += time.delta().min(LONGEST_FRAME).as_secs_f32() * speed.commands_a_second();
    if *owed >= 1.0 {
        commands.run_system_cached_with(obey, *owed as usize);
        *owed = owed.fract();
    }
}

/// Carries out up to `count` commands, with one sound for them all.
fn obey(In(count): In<usize>, mut commands: Commands, mut ride: ResMut<Ride>) {
    let (mut last, mut has_pressed) = (None, false);
    for _ in 0..count {
        last = ride.advance();
        has_pressed |= last == Some(Event::Pressed);
        if ride.verdict().is_some() {
            ride.is_running = false;
            break;
        }
    }
    if last == Some(Event::Blocked) {
        commands.trigger(Bumped);
    }
    let effect = match (ride.verdict(), last) {
        (Some(Verdict::Solved), _) => return commands.run_system_cached(win),
        (Some(_), _) => Effect::Refusal,
        (None, Some(Event::SteppedOnGrey)) => Effect::Undo,
        _ if has_pressed => Effect::Select,
        _ => return,
    };
    commands.write_message(Sound(effect));
}

fn win(mut commands: Commands, draft: Res<Draft>, survey: Res<Survey>, stage: Res<Stage>) {
    let (bytes, par) = (robot::count_bytes(draft.text()), survey.level.bytes);
    let (pack, level) = (stage.pack_id.clone(), stage.level.id.clone());
    let text = draft.text().to_owned();
    commands.run_system_cached(draft::save);
    commands.save_progress(move |progress| {
        progress.solve_with(&pack, &level, bytes, &text);
        (progress.resume).take_if(|left| left.pack == pack && left.level == level);
    });
    let id = match bytes.cmp(&par) {
        std::cmp::Ordering::Less => "survey-under-par",
        std::cmp::Ordering::Equal => "survey-at-par",
        std::cmp::Ordering::Greater => "survey-over-par",
    };
    commands.trigger(Finish {
        outcome: Outcome::Won(robot::stars(bytes, par)),
        hinted: survey.hints > 0,
        summary: Phrase::new(id).with("bytes", bytes).with("par", par),
    });
}
