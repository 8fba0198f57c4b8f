//! Solves, rates and checks the levels in sight, in a job that follows the changes as fast as it can.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::editor::state::{InSight, Session};
use crate::game::platform::StartJob;
use crate::pack::{Content, Document, Finding, Level, Pack, RailwayLevel};
use crate::railway::{Quality, assess};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Checks>()
        .init_resource::<InSight>()
        .add_systems(
            Update,
            keep_up
                .run_if(in_state(Screen::Editor))
                .in_set(Frame::React),
        );
}

/// It may be a stroke behind the session.
#[derive(Resource, Clone, Default)]
pub struct Checks {
    /// By the level's index.
    reports: BTreeMap<usize, LevelCheck>,
    pub about_pack: Vec<Finding>,
    pub is_dirty: bool,
    /// The findings for which other files were read, and the pack's fields at that time.
    around: Option<(Pack, Vec<Finding>)>,
}

#[derive(Clone)]
pub struct LevelCheck {
    level: Arc<Level>,
    /// A railway level that has been solved, and its rating.
    pub railway: Option<(RailwayLevel, Quality)>,
    pub findings: Vec<Finding>,
}

impl Checks {
    /// The latest word on a level of the session, unless another had its place then.
    pub fn of(&self, session: &Session, index: usize) -> Option<&LevelCheck> {
        let now = &session.document().levels()[index];
        (self.reports.get(&index))
            .filter(|then| then.level.id == now.id || then.level.content == now.content)
    }

    fn renewed(&self, document: &Document, in_sight: Range<usize>, at_hand: usize) -> Self {
        let count = document.levels().len();
        let in_sight = in_sight.start.min(count)..in_sight.end.min(count);
        let (mut about_pack, about_levels) = document.findings(in_sight.clone());
        // A fault is looked for again, since it may have been mended in the other file.
        let sound = (self.around.clone())
            .filter(|(head, faults)| head == document.head() && faults.is_empty());
        let around = sound.unwrap_or_else(|| (document.head().clone(), document.findings_around()));
        about_pack.extend(around.1.iter().cloned());
        let apart =
            (!in_sight.contains(&at_hand)).then(|| document.findings(at_hand..at_hand + 1).1);
        let apart = (at_hand..).zip(apart.into_iter().flatten());
        let reports = in_sight
            .zip(about_levels)
            .chain(apart)
            .map(|(index, findings)| {
                let level = document.levels()[index].clone();
                let known = (self.reports.values()).find(|old| old.level.content == level.content);
                let railway = match (known, &level.content) {
                    (Some(known), _) => known.railway.clone(),
                    (None, Content::Railway(new)) => {
                        Some((new.clone(), assess(new.board(), new.solution())))
                    }
                    (None, _) => None,
                };
                let report = LevelCheck {
                    level,
                    railway,
                    findings,
                };
                (index, report)
            });
        Self {
            reports: reports.collect(),
            about_pack,
            around: Some(around),
            is_dirty: document.is_dirty(),
        }
    }
}

#[derive(Component)]
pub struct Checking;

/// One job at a time, so that a long stroke cannot pile them up.
fn keep_up(
    mut commands: Commands,
    session: Res<Session>,
    checks: Res<Checks>,
    in_sight: Res<InSight>,
    running: Query<(), With<Checking>>,
    mut is_behind: Local<bool>,
) {
    *is_behind |= session.is_changed() || in_sight.is_changed();
    if *is_behind && running.is_empty() {
        *is_behind = false;
        let (last, document) = (checks.clone(), session.document().clone());
        let (in_sight, at_hand) = (in_sight.0.clone(), session.index());
        let analyse = move || last.renewed(&document, in_sight, at_hand);
        commands
            .job(analyse, |checks, world| world.insert_resource(checks))
            .insert(Checking);
    }
}
