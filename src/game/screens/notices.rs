//! Messages at the edge of the window. They never take input from what lies under them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;

use crate::game::core::{Frame, Notice, Phrase, Screen};
use crate::game::data::{BrokenPacks, Source, Words};
use crate::game::level::{Origin, Stage};
use crate::game::platform::{Announced, Deadline, Job, Waker};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Notices>
        .or_eager(state_changed::<Screen>)
        .or_eager(resource_changed::<BrokenPacks>);
    let is_loaded = || not(in_state(Screen::Loading));
    app.init_resource::<Notices>()
        .add_systems(
            Update,
            (
                expire.run_if(is_loaded()),
                follow_jobs,
                age_faults.run_if(state_changed::<Screen>),
            )
                .in_set(Frame::React),
        )
        .add_systems(
            Update,
            lasting_view(Layer::Notice, changed, draw).run_if(is_loaded()),
        )
        .add_observer(add);
}

const GLANCE: Duration = Duration::from_secs(4);
const READING: Duration = Duration::from_secs(15);
const MOST_FAULTS_SHOWN: usize = 2;

#[derive(Resource, Default)]
struct Notices {
    /// Each with when it goes, counted from when it is first on screen.
    passing: Vec<(Notice, Option<Deadline>)>,
    /// What was wrong with which pack before this screen was showing.
    old_faults: Vec<(PathBuf, String)>,
    /// What a slow job is doing.
    busy: Option<Phrase>,
}

fn add(notice: On<Notice>, mut notices: ResMut<Notices>) {
    if notices
        .passing
        .iter()
        .all(|(shown, _)| shown.phrase != notice.phrase)
    {
        notices.passing.retain(|(shown, _)| shown.is_warning);
        notices.passing.push((notice.clone(), None));
    }
}

fn expire(mut notices: ResMut<Notices>, waker: Res<Waker>, words: Res<Words>) {
    let is_over = |(_, until): &(_, Option<Deadline>)| until.is_some_and(Deadline::has_passed);
    if notices.passing.iter().any(is_over) {
        notices.passing.retain(|notice| !is_over(notice));
    }
    let passing = &mut notices.bypass_change_detection().passing;
    for (notice, until) in passing.iter_mut().filter(|(_, until)| until.is_none()) {
        *until = Some(waker.wake_after(if notice.is_warning { READING } else { GLANCE }));
        if notice.is_warning {
            warn!("{}", crate::text::printable(&words.say(&notice.phrase)));
        }
    }
}

fn follow_jobs(mut notices: ResMut<Notices>, jobs: Query<(&Job, &Announced)>) {
    let slow = jobs.iter().find(|(job, _)| job.is_slow());
    let busy = slow.map(|(_, announced)| announced.0.clone());
    notices
        .reborrow()
        .map_unchanged(|notices| &mut notices.busy)
        .set_if_neq(busy);
}

fn age_faults(mut notices: ResMut<Notices>, broken: Res<BrokenPacks>) {
    notices.old_faults = broken.clone().into_iter().collect();
}

fn draw(
    notices: Res<Notices>,
    broken: Res<BrokenPacks>,
    words: Res<Words>,
    screen: Res<State<Screen>>,
    stage: Option<Res<Stage>>,
) -> Element {
    let is_on_stage = |file: &Path| {
        let origin = stage.as_ref().map(|stage| &stage.origin);
        matches!(origin, Some(Origin::Pack(address)) if address.source == Source::File(file.into()))
    };
    let faults = broken.iter().filter(|&(file, fault)| match screen.get() {
        // The editor has its own place for them.
        Screen::Editor => false,
        // One pack left broken must not cover the boards of all the others.
        Screen::Play => {
            !notices.old_faults.contains(&(file.clone(), fault.clone())) || is_on_stage(file)
        }
        _ => true,
    });
    let faults = faults.take(MOST_FAULTS_SHOWN);
    let faults = faults.map(|(_, fault)| toast("warning", code(clipped(fault, 400), 14.0, CREAM)));
    let busy = notices.busy.iter();
    let busy = busy.map(|phrase| toast("train", paragraph(words.say(phrase), 16.0, CREAM)));
    let passing = notices.passing.iter().map(|(notice, _)| {
        let symbol = if notice.is_warning {
            "warning"
        } else {
            "check"
        };
        toast(symbol, paragraph(words.say(&notice.phrase), 16.0, CREAM))
    });
    column(6.0)
        .fill()
        .style(|node| {
            node.justify_content = JustifyContent::End;
            node.padding = UiRect::bottom(px(80));
        })
        .children(faults.chain(passing).chain(busy))
}

fn toast(symbol: &str, message: Element) -> Element {
    row(12.0)
        .padded(16.0, 8.0)
        .rounded(12.0)
        .colour(INK.with_alpha(0.96))
        .style(|node| node.max_width = px(880))
        .child(icon(symbol, 22.0, YELLOW))
        .child(message)
}
