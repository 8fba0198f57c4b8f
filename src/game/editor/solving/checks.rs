//! What `check` finds in the pack, and in those levels on screen that have been solved.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::solutions::{BeingSolved, InSight, on_screen};
use crate::game::core::{Frame, Screen};
use crate::game::editor::state::{Session, Tab};
use crate::game::platform::StartJob;
use crate::pack::{Document, Finding, Level, Pack, RailwayLevel};
use crate::railway::Quality;

pub(super) fn plugin(app: &mut App) {
    let keep_up = keep_up.run_if(in_state(Screen::Editor));
    app.init_resource::<Checks>()
        .add_systems(Update, keep_up.in_set(Frame::React));
}

#[derive(Resource, Clone, Default)]
pub struct Checks {
    /// By the level's index.
    levels: BTreeMap<usize, LevelCheck>,
    pub about_pack: Vec<Finding>,
    pub is_dirty: bool,
    /// The pack's own fields, when the files that they name were last found sound.
    sound_head: Option<Pack>,
}

#[derive(Clone)]
pub struct LevelCheck {
    /// As it was when it was checked.
    pub level: Arc<Level>,
    pub findings: Vec<Finding>,
}

impl LevelCheck {
    pub fn railway(&self) -> Option<(&RailwayLevel, Quality)> {
        let level = self.level.content.railway()?;
        Some((level, level.known_quality()?))
    }
}

impl Checks {
    /// The latest check of a level of the session, unless another level had its index then.
    pub fn of(&self, session: &Session, index: usize) -> Option<&LevelCheck> {
        let now = &session.document().levels()[index];
        (self.levels.get(&index))
            .filter(|then| then.level.id == now.id || then.level.content == now.content)
    }

    fn renewed(mut self, document: &Document, mut indices: Vec<usize>) -> Self {
        let levels = document.levels();
        self.levels.retain(|index, _| indices.contains(index));
        let is_solved = |level: &RailwayLevel| level.known_quality().is_some();
        indices.retain(|&index| levels[index].content.railway().is_none_or(is_solved));
        let (about_pack, about_levels) = document.findings(indices.iter().copied());
        for (index, findings) in indices.into_iter().zip(about_levels) {
            let level = levels[index].clone();
            self.levels.insert(index, LevelCheck { level, findings });
        }
        (self.about_pack, self.is_dirty) = (about_pack, document.is_dirty());
        // A fault in another file is looked for every time, since it may have been mended there.
        if self.sound_head.as_ref() != Some(document.head()) {
            let faults = document.findings_around();
            self.sound_head = faults.is_empty().then(|| document.head().clone());
            self.about_pack.extend(faults);
        }
        self
    }
}

#[derive(Component)]
struct Checking;

/// One job at a time, so that a long stroke cannot pile them up.
fn keep_up(
    mut commands: Commands,
    (session, checks): (Res<Session>, Res<Checks>),
    (in_sight, tab): (Res<InSight>, Res<Tab>),
    mut solved: RemovedComponents<BeingSolved>,
    running: Query<(), With<Checking>>,
    mut is_behind: Local<bool>,
) {
    *is_behind |= session.is_changed() || in_sight.is_changed() || tab.is_changed();
    *is_behind |= solved.read().count() > 0;
    if running.is_empty() && std::mem::take(&mut *is_behind) {
        let (last, document) = (checks.clone(), session.document().clone());
        let indices = on_screen(&session, &in_sight, *tab);
        let check = move || last.renewed(&document, indices);
        (commands.job(check, |checks, world| world.insert_resource(checks))).insert(Checking);
    }
}
