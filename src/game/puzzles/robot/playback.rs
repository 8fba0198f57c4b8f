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
use super::hints::Hints;
use super::in_play::InPlay;
use crate::game::core::{Frame, Phase, Phrase, Screen, Sound, on_top};
use crate::game::data::{Save, SavedProgress};
use crate::game::level::{Finish, Recording, Stage};
use crate::game::platform::{Awaited, StartJob};
use crate::robot::{self, Cell, Event, Field, Halt, Pose, Run, Verdict};
use crate::score::Outcome;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speed(1)).add_systems(
        Update,
        keep_time
            .run_if(on_top(Phase::Playing).and_then(resource_exists::<Playback>))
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
struct ScoutedRun {
    run: Run,
    commands_left: usize,
    end: Run,
}

impl ScoutedRun {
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
pub struct Playback {
    start: Pose,
    scouted: Option<ScoutedRun>,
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

impl Playback {
    pub fn new(field: &Field) -> Self {
        Self {
            start: field.start(),
            scouted: None,
            trail: Vec::new(),
            walked: HashSet::new(),
            is_running: false,
            owed: 0.0,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.scouted.as_ref().map(|scouted| &scouted.run)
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
        let scouted = self.scouted.as_mut()?;
        let from = scouted.run.pose().cell;
        let event = scouted.commands_left.checked_sub(1).and_then(|left| {
            scouted.commands_left = left;
            scouted.run.advance()
        });
        let to = scouted.run.pose().cell;
        if scouted.commands_left == 0 {
            std::mem::swap(&mut scouted.run, &mut scouted.end);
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
    mut playback: ResMut<Playback>,
    level: Res<InPlay>,
    scouts: Query<Entity, With<Scouting>>,
) {
    *playback = Playback::new(&level.field);
    for scout in &scouts {
        commands.entity(scout).despawn();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Drive {
    RunOrPause,
    OneStep,
}

/// Goes on from where the robot stands or, if no run is under way, from the start.
pub fn drive(
    In(how): In<Drive>,
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    draft: Res<Draft>,
    level: Res<InPlay>,
    mut recording: Recording,
) {
    if playback.scouted.is_some() && playback.verdict().is_none() {
        playback.is_running = how == Drive::RunOrPause && !playback.is_running;
        if how == Drive::OneStep || playback.is_running {
            commands.run_system_cached_with(obey, 1);
        }
        return;
    }
    let Ok(program) = draft.parsed() else {
        commands.write_message(Sound(Effect::Refusal));
        return;
    };
    recording.note(|recorder| recorder.run(draft.text()));
    let run = Run::new(level.field.clone(), level.grey, program.clone());
    let set_off = move |scouted, world: &mut World| {
        world.resource_mut::<Playback>().scouted = Some(scouted);
        world.commands().run_system_cached_with(drive, how);
        world.flush();
    };
    commands.run_system_cached(reset);
    commands
        .job(move || ScoutedRun::scout(run), set_off)
        .insert((Scouting, Awaited, DespawnOnExit(Screen::Play)));
}

fn keep_time(
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    speed: Res<Speed>,
    time: Res<Time<Real>>,
) {
    if !playback.is_running {
        return;
    }
    commands.write_message(RequestRedraw);
    let owed = &mut playback.bypass_change_detection().owed;
    *owed += time.delta().min(LONGEST_FRAME).as_secs_f32() * speed.commands_a_second();
    if *owed >= 1.0 {
        commands.run_system_cached_with(obey, *owed as usize);
        *owed = owed.fract();
    }
}

/// Carries out up to `count` commands, with one sound for them all.
fn obey(In(count): In<usize>, mut commands: Commands, mut playback: ResMut<Playback>) {
    let (mut last, mut has_pressed) = (None, false);
    for _ in 0..count {
        last = playback.advance();
        has_pressed |= last == Some(Event::Pressed);
        if playback.verdict().is_some() {
            playback.is_running = false;
            break;
        }
    }
    if last == Some(Event::Blocked) {
        commands.trigger(Bumped);
    }
    let effect = match (playback.verdict(), last) {
        (Some(Verdict::Solved), _) => return commands.run_system_cached(win),
        (Some(_), _) => Effect::Refusal,
        (None, Some(Event::SteppedOnGrey)) => Effect::Undo,
        _ if has_pressed => Effect::Select,
        _ => return,
    };
    commands.write_message(Sound(effect));
}

fn win(
    mut commands: Commands,
    draft: Res<Draft>,
    level: Res<InPlay>,
    stage: Res<Stage>,
    hints: Res<Hints>,
    progress: Res<SavedProgress>,
) {
    let (bytes, par) = (robot::count_bytes(draft.text()), level.bytes);
    let (place, text) = (stage.place(), draft.text().to_owned());
    commands.run_system_cached(draft::save);
    commands.save_progress(move |progress| progress.solve_with(&place, bytes, &text));
    let id = match bytes.cmp(&par) {
        std::cmp::Ordering::Less => "survey-under-par",
        std::cmp::Ordering::Equal => "survey-at-par",
        std::cmp::Ordering::Greater => "survey-over-par",
    };
    commands.trigger(Finish {
        outcome: Outcome::Won(robot::stars(bytes, par)),
        hinted: hints.are_taken() || progress.was_helped(&stage.place()),
        summary: Phrase::new(id).with("bytes", bytes).with("par", par),
    });
}
