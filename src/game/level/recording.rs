//! Records the play on a pack's levels, for a report that the player may choose to send.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::progression::Finish;
use super::stage::{Origin, Stage};
use crate::game::core::Screen;
use crate::game::data::{SavedJournal, SavedProgress, Writing};
use crate::game::platform::{Deadline, Waker};
use crate::report::Recorder;
use crate::save::{Place, id_under};
use crate::score::Outcome;

pub(super) fn plugin(app: &mut App) {
    let ending = (leave.run_if(on_message::<AppExit>), write_if_due).chain();
    app.init_resource::<Sitting>()
        .add_systems(OnExit(Screen::Play), leave)
        .add_systems(Last, ending.after(ExitSystems).before(Writing))
        .add_observer(|finish: On<Finish>, mut recording: Recording| {
            if finish.outcome != Outcome::Lost {
                recording.note(Recorder::win);
                recording.sitting.write(&mut recording.journal);
            }
        });
}

/// The moves of this long share one write. Any that a closed tab loses are caught up from the half-played board.
const WRITE_DELAY: Duration = Duration::from_secs(1);
/// A player who does nothing for longer has walked away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(300);

/// The visit to the level in play, if that is being recorded.
#[derive(Resource, Default)]
struct Sitting(Option<Visit>);

struct Visit {
    recorder: Recorder,
    /// The stage's own is the next level's by the time that this one is left.
    place: Place,
    /// Up to when its time has been counted.
    counted: Duration,
    write_due: Option<Deadline>,
}

impl Visit {
    fn count_time(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.counted, now));
        (self.recorder).pass(passed.min(LONGEST_THOUGHT).as_millis() as u32);
    }
}

impl Sitting {
    fn write(&mut self, journal: &mut SavedJournal) {
        if let Some(visit) = &mut self.0 {
            visit.write_due = None;
            journal.keep(visit.recorder.played().clone());
        }
    }
}

#[derive(SystemParam)]
pub struct Recording<'w> {
    sitting: ResMut<'w, Sitting>,
    journal: ResMut<'w, SavedJournal>,
    stage: Res<'w, Stage>,
    time: Res<'w, Time<Real>>,
    waker: Res<'w, Waker>,
}

impl Recording<'_> {
    /// Tells the recorder what the player has just done. The first note of a visit starts its clock.
    pub fn note(&mut self, deed: impl FnOnce(&mut Recorder)) {
        let (stage, now) = (&self.stage, self.time.elapsed());
        if !matches!(stage.origin, Origin::Pack(_)) {
            return;
        }
        let visit = self.sitting.0.get_or_insert_with(|| Visit {
            recorder: Recorder::new(self.journal.of(id_under(&stage.pack_id), &stage.level)),
            place: stage.place(),
            counted: now,
            write_due: None,
        });
        visit.count_time(now);
        deed(&mut visit.recorder);
        if visit.write_due.is_none() && !visit.recorder.played().tries.is_empty() {
            visit.write_due = Some(self.waker.wake_after(WRITE_DELAY));
        }
    }
}

fn write_if_due(mut sitting: ResMut<Sitting>, mut journal: ResMut<SavedJournal>) {
    let due = sitting.0.as_ref().and_then(|visit| visit.write_due);
    if due.is_some_and(Deadline::has_passed) {
        sitting.write(&mut journal);
    }
}

fn leave(
    mut sitting: ResMut<Sitting>,
    mut journal: ResMut<SavedJournal>,
    progress: Res<SavedProgress>,
    time: Res<Time<Real>>,
) {
    if let Some(mut visit) = sitting.0.take() {
        visit.count_time(time.elapsed());
        if progress.record(&visit.place).is_none() {
            visit.recorder.give_up();
        }
        journal.keep(visit.recorder.played().clone());
    }
}
