//! Deleting kept reports. A pasted one may be the only copy, so the designer is asked first.

use bevy::prelude::*;

use super::studies::Reports;
use crate::game::data::{ForgetReports, Words};
use crate::game::editor::panel::{sentence, way_out};
use crate::game::editor::state::Tab;
use crate::game::ui::*;
use crate::report::{LevelIds, Reported};

pub(super) fn plugin(app: &mut App) {
    let withdraw = |mut asked: ResMut<Forgetting>| asked.0 = None;
    app.init_resource::<Forgetting>()
        .add_systems(Update, withdraw.run_if(resource_changed::<Tab>))
        .add_observer(|ask: On<Ask>, mut asked: ResMut<Forgetting>| asked.0 = ask.0)
        .add_observer(|_: On<ForgetReports>, mut asked: ResMut<Forgetting>| asked.0 = None);
}

/// Which ones the designer is being asked about.
#[derive(Resource, Default)]
pub struct Forgetting(Option<Which>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Which {
    /// The play on this pack's levels, which the tab shows.
    Shown,
    Others,
}

#[derive(Event, Clone, Debug)]
struct Ask(Option<Which>);

pub fn ways_to_forget(reports: &Reports, asked: &Forgetting, words: &Words) -> Vec<Element> {
    let ids = |board: &Reported| [board.pack.clone(), board.level.clone()];
    let shown = reports.all().into_iter().filter(|it| it.index.is_some());
    let shown = LevelIds::from_iter(shown.map(|it| ids(it.board)));
    let others = &LevelIds::from_iter(reports.inbox.boards().iter().map(ids)) - &shown;
    let mut parts = Vec::new();
    for (which, name, levels) in [
        (Which::Shown, "editor-forget-reports", shown),
        (Which::Others, "editor-forget-others", others),
    ] {
        if levels.is_empty() {
            continue;
        } else if asked.0 != Some(which) {
            parts.push(way_out(words.get(name), "trash", Ask(Some(which))));
            continue;
        }
        let question = format!(
            "{}: {}",
            words.get(name),
            words.get("editor-forget-for-good")
        );
        // The way back comes first, so that a double click deletes nothing.
        parts.extend([
            way_out(words.get("editor-keep-reports"), "arrow-left", Ask(None)),
            sentence("warning", BRICK, question),
            way_out(
                words.get("editor-delete-reports"),
                "trash",
                ForgetReports(levels),
            ),
        ]);
    }
    parts
}
