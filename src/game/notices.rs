//! Messages at the edge of the window. They never take input from what lies under them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Frame;
use super::jobs::{Announced, Job};
use super::packs::Source;
use super::progression::{Origin, Stage};
use super::state::Screen;
use super::theme::*;
use super::wake::Waker;
use super::words::{Phrase, Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(
            Update,
            (
                expire,
                follow_jobs,
                age_faults.run_if(state_changed::<Screen>),
            )
                .in_set(Frame::React),
        )
        .add_systems(
            Update,
            lasting_view(
                Layer::Notice,
                resource_changed::<Notices>.or_eager(state_changed::<Screen>),
                draw,
            )
            .run_if(not(in_state(Screen::Loading))),
        );
}

const GLANCE: Duration = Duration::from_secs(4);
const READING: Duration = Duration::from_secs(15);
const MOST_FAULTS_SHOWN: usize = 2;

struct Passing {
    phrase: Phrase,
    is_warning: bool,
    /// Counted from when it is first on screen.
    until: Option<Instant>,
}

/// What `check` says of a broken pack.
struct Fault {
    message: String,
    /// It was found while this screen was showing.
    is_news: bool,
}

#[derive(Resource, Default)]
pub struct Notices {
    passing: Vec<Passing>,
    /// Each stays until its pack is mended.
    faults: BTreeMap<PathBuf, Fault>,
    /// What a slow job is doing.
    busy: Option<Phrase>,
}

impl Notices {
    pub fn tell(&mut self, phrase: Phrase) {
        self.add(phrase, false);
    }

    pub fn warn(&mut self, phrase: Phrase) {
        self.add(phrase, true);
    }

    fn add(&mut self, phrase: Phrase, is_warning: bool) {
        if self.passing.iter().all(|shown| shown.phrase != phrase) {
            self.passing.retain(|shown| shown.is_warning);
            self.passing.push(Passing {
                phrase,
                is_warning,
                until: None,
            });
        }
    }

    pub fn set_fault(&mut self, file: &Path, message: Option<String>) {
        match message {
            Some(message) => self.faults.insert(
                file.to_owned(),
                Fault {
                    message,
                    is_news: true,
                },
            ),
            None => self.faults.remove(file),
        };
    }
}

fn expire(mut notices: ResMut<Notices>, waker: Res<Waker>, words: Res<Words>) {
    let now = Instant::now();
    let is_over = |notice: &Passing| notice.until.is_some_and(|until| until <= now);
    if notices.passing.iter().any(is_over) {
        notices.passing.retain(|notice| !is_over(notice));
    }
    let passing = &mut notices.bypass_change_detection().passing;
    for notice in passing.iter_mut().filter(|notice| notice.until.is_none()) {
        let stay = if notice.is_warning { READING } else { GLANCE };
        notice.until = Some(now + stay);
        waker.wake_after(stay);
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

fn age_faults(mut notices: ResMut<Notices>) {
    for fault in notices.faults.values_mut() {
        fault.is_news = false;
    }
}

fn draw(
    notices: Res<Notices>,
    words: Res<Words>,
    screen: Res<State<Screen>>,
    stage: Option<Res<Stage>>,
) -> Element {
    let is_on_stage = |file: &Path| {
        let origin = stage.as_ref().map(|stage| &stage.origin);
        matches!(origin, Some(Origin::Pack(stop)) if stop.source == Source::File(file.into()))
    };
    let faults = notices
        .faults
        .iter()
        .filter(|(file, fault)| match screen.get() {
            // The editor has its own place for them.
            Screen::Editor => false,
            // One pack left broken must not cover the boards of all the others.
            Screen::Play => fault.is_news || is_on_stage(file),
            _ => true,
        });
    let faults = faults.take(MOST_FAULTS_SHOWN);
    let faults =
        faults.map(|(_, fault)| toast("warning", code(clipped(&fault.message, 400), 14.0, CREAM)));
    let busy = notices.busy.iter();
    let busy = busy.map(|phrase| toast("train", paragraph(words.say(phrase), 16.0, CREAM)));
    let passing = notices.passing.iter().map(|notice| {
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
