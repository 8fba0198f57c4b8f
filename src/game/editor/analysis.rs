//! Solves, rates and checks the levels in sight, in a job that follows the changes as fast as it can.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;

use super::paging::page;
use super::session::Session;
use crate::game::core::{Frame, Screen};
use crate::game::platform::StartJob;
use crate::game::ui::Viewport;
use crate::pack::{Content, Document, Finding, Level, RailwayLevel};
use crate::railway::{Quality, assess};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_systems(
        Update,
        keep_up
            .run_if(in_state(Screen::Editor))
            .in_set(Frame::React),
    );
}

/// It may be a stroke behind the session.
#[derive(Resource, Clone, Default)]
pub struct Analysis {
    /// By the level's index.
    reports: BTreeMap<usize, LevelReport>,
    pub about_pack: Vec<Finding>,
    pub is_dirty: bool,
}

#[derive(Clone)]
pub struct LevelReport {
    level: Arc<Level>,
    /// A railway level that has been solved, and its rating.
    pub railway: Option<(RailwayLevel, Quality)>,
    pub findings: Vec<Finding>,
}

impl Analysis {
    /// The latest word on a level of the session, unless another had its place then.
    pub fn of(&self, session: &Session, index: usize) -> Option<&LevelReport> {
        let now = &session.document().levels()[index];
        (self.reports.get(&index))
            .filter(|then| then.level.id == now.id || then.level.content == now.content)
    }

    fn renewed(&self, document: &Document, indices: Range<usize>) -> Self {
        let (about_pack, about_levels) = document.findings(indices.clone());
        let reports = indices.zip(about_levels).map(|(index, findings)| {
            let level = document.levels()[index].clone();
            let known = (self.reports.values()).find(|old| old.level.content == level.content);
            let railway = match (known, &level.content) {
                (Some(known), _) => known.railway.clone(),
                (None, Content::Railway(new)) => {
                    Some((new.clone(), assess(new.board(), new.solution())))
                }
                (None, _) => None,
            };
            let verdict = LevelReport {
                level,
                railway,
                findings,
            };
            (index, verdict)
        });
        Self {
            reports: reports.collect(),
            about_pack,
            is_dirty: document.is_dirty(),
        }
    }
}

#[derive(Component)]
pub struct Analysing;

/// One job at a time, so that a long stroke cannot pile them up.
fn keep_up(
    mut commands: Commands,
    session: Res<Session>,
    analysis: Res<Analysis>,
    viewport: Res<Viewport>,
    running: Query<(), With<Analysing>>,
    mut is_behind: Local<bool>,
) {
    *is_behind |= session.is_changed() || viewport.is_changed();
    if *is_behind && running.is_empty() {
        *is_behind = false;
        let (last, document) = (analysis.clone(), session.document().clone());
        let in_sight = page(&session, &viewport);
        let analyse = move || last.renewed(&document, in_sight);
        commands
            .job(analyse, |analysis, world| world.insert_resource(analysis))
            .insert(Analysing);
    }
}
