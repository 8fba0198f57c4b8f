//! What there is to tell, and which of it is on screen.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::core::{Frame, Notice, Outdated, Screen, Tone};
use crate::game::data::{BrokenPacks, Source, Words};
use crate::game::level::{Origin, Stage};
use crate::game::platform::{Announced, Deadline, Job, Waker};
use crate::pack::Report;

pub(super) fn plugin(app: &mut App) {
    let systems = (expire, age_faults.run_if(state_changed::<Screen>), choose);
    app.init_resource::<Passing>()
        .init_resource::<OldFaults>()
        .init_resource::<Foremost>()
        .add_systems(
            Update,
            (systems.chain().in_set(Frame::Arrange)).run_if(not(in_state(Screen::Loading))),
        )
        .add_observer(add)
        .add_observer(|gone: On<Outdated>, mut passing: ResMut<Passing>| {
            passing.retain(|(notice, _)| notice.phrase != gone.0);
        });
}

/// Its icon, and how long it stays.
fn manner(tone: Tone) -> (&'static str, Duration) {
    match tone {
        Tone::Done => ("check", Duration::from_secs(4)),
        Tone::Remark(symbol) => (symbol, Duration::from_secs(8)),
        Tone::Warning => ("warning", Duration::from_secs(15)),
    }
}

/// The notice on screen.
#[derive(Resource, Default, PartialEq)]
pub struct Foremost(pub Option<Shown>);

#[derive(PartialEq)]
pub struct Shown {
    pub symbol: &'static str,
    pub text: String,
    /// How many others wait behind it.
    pub waiting: usize,
}

/// The latest is on screen, and alone has a time at which it goes.
#[derive(Resource, Default, Deref, DerefMut)]
struct Passing(Vec<(Notice, Option<Deadline>)>);

/// What was wrong with which pack before this screen was showing.
#[derive(Resource, Default)]
struct OldFaults(BrokenPacks);

fn add(notice: On<Notice>, mut passing: ResMut<Passing>, words: Res<Words>) {
    if notice.tone == Tone::Warning {
        warn!("{}", crate::text::printable(&words.say(&notice.phrase)));
    }
    passing.retain(|(earlier, _)| earlier.tone == Tone::Warning && earlier.phrase != notice.phrase);
    passing.iter_mut().for_each(|(_, until)| *until = None);
    passing.push((notice.clone(), None));
}

fn expire(mut passing: ResMut<Passing>, waker: Res<Waker>) {
    passing.pop_if(|(_, until)| until.is_some_and(Deadline::has_passed));
    if let Some((notice, until @ None)) = passing.last_mut() {
        *until = Some(waker.wake_after(manner(notice.tone).1));
    }
}

fn age_faults(mut old: ResMut<OldFaults>, broken: Res<BrokenPacks>) {
    old.0 = broken.clone();
}

fn choose(
    mut foremost: ResMut<Foremost>,
    passing: Res<Passing>,
    jobs: Query<(&Job, &Announced)>,
    (broken, old): (Res<BrokenPacks>, Res<OldFaults>),
    words: Res<Words>,
    screen: Res<State<Screen>>,
    stage: Option<Res<Stage>>,
) {
    let is_on_stage = |file: &Path| {
        let origin = stage.as_ref().map(|stage| &stage.origin);
        matches!(origin, Some(Origin::Pack(address)) if address.source == Source::File(file.into()))
    };
    let faults = Vec::from_iter(broken.iter().filter(|&(file, fault)| match screen.get() {
        // The editor has its own place for them.
        Screen::Editor => false,
        // One pack left broken must not cover the boards of all the others.
        Screen::Play => old.0.get(file) != Some(fault) || is_on_stage(file),
        _ => true,
    }));
    let busy = jobs.iter().find(|(job, _)| job.is_slow());
    let count = usize::from(busy.is_some()) + passing.len() + faults.len();
    let first = match (busy, passing.last(), faults.first()) {
        (_, Some((notice, _)), _) => Some((manner(notice.tone).0, words.say(&notice.phrase))),
        (Some((_, announced)), ..) => Some(("train", words.say(&announced.0))),
        (.., Some((file, fault))) => Some(("warning", describe(file, fault, &words))),
        _ => None,
    };
    foremost.set_if_neq(Foremost(first.map(|(symbol, text)| Shown {
        symbol,
        text,
        waiting: count - 1,
    })));
}

/// A pack's first fault and its fix, with the file named as briefly as it can be.
fn describe(file: &Path, fault: &Report, words: &Words) -> String {
    fault.in_language(words.language()).brief_in(file)
}
