//! Messages at the edge of the window. They never take input from what lies under them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Frame;
use super::state::Screen;
use super::theme::*;
use super::wake::Waker;
use super::words::{Phrase, Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, expire.in_set(Frame::React))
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

#[derive(Resource, Default)]
pub struct Notices {
    passing: Vec<Passing>,
    /// What `check` says of each broken pack, until it is mended.
    faults: BTreeMap<PathBuf, String>,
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
            Some(message) => self.faults.insert(file.to_owned(), message),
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

fn draw(notices: Res<Notices>, words: Res<Words>, screen: Res<State<Screen>>) -> Element {
    // The editor has its own place for them.
    let faults = notices
        .faults
        .values()
        .filter(|_| *screen != Screen::Editor);
    let faults = faults.take(MOST_FAULTS_SHOWN);
    let faults = faults.map(|fault| toast("warning", code(clipped(fault, 400), 14.0, CREAM)));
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
        .children(faults.chain(passing))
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
