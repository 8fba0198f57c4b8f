//! The dialog that puts a [`Question`].

use bevy::prelude::*;

use super::opening::file_name;
use super::question::{Problem, Question};
use super::restoring::LeftOverChoice;
use super::saving::SaveChoice;
use crate::game::core::{Dialog, Phrase};
use crate::game::data::Words;
use crate::game::editor::state::Session;
use crate::game::input::Intent;
use crate::game::ui::*;
use crate::pack::{Clash, Document};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    let asked = resource_exists_and_changed::<Question>;
    app.add_systems(Update, view(Dialog::Question, Layer::Dialog, asked, draw));
}

fn draw(question: Res<Question>, session: Option<Res<Session>>, words: Res<Words>) -> Element {
    let document: Option<&Document> = match &question.problem {
        Problem::LeftOver { work, .. } => Some(work),
        _ => session.as_deref().map(Session::document),
    };
    let file = document
        .map(|document| file_name(&document.path()))
        .unwrap_or_default();
    let about = |id| Phrase::new(id).with("file", clipped(&file, 60));
    let answer = |name, choice: SaveChoice| button(words.get(name), choice).flat();
    let cancel = button(words.get("editor-cancel"), Intent::Back).flat();
    let copy = answer("editor-save-copy", SaveChoice::SaveCopy);
    let replace = answer("editor-replace", SaveChoice::Replace);
    let (heading, sentence, answers) = match &question.problem {
        Problem::Unsaved => (
            "editor-unsaved",
            about("editor-unsaved-why"),
            vec![
                cancel,
                answer("editor-discard", SaveChoice::Discard),
                answer("editor-save", SaveChoice::Save).primary(),
            ],
        ),
        Problem::ChangedOnDisk(clashes) => (
            "editor-changed",
            about("editor-changed-why")
                .with("count", clashes.len())
                .with("clashes", listed(clashes, &words)),
            vec![
                cancel.primary(),
                answer("editor-reload", SaveChoice::Reload),
                copy,
                replace,
            ],
        ),
        Problem::ReadOnly => (
            "editor-read-only",
            about("editor-read-only-why"),
            vec![cancel, replace, copy.primary()],
        ),
        Problem::NotSaved(cause) => (
            "editor-not-saved",
            about("editor-not-saved-why").with("cause", clipped(cause, 200)),
            vec![
                cancel,
                copy,
                answer("editor-try-again", SaveChoice::Save).primary(),
            ],
        ),
        Problem::LeftOver { .. } => (
            "editor-left-over",
            about("editor-left-over-why"),
            vec![
                button(words.get("editor-not-now"), Intent::Back).flat(),
                button(words.get("editor-throw-away"), LeftOverChoice::Discard).flat(),
                button(words.get("editor-restore"), LeftOverChoice::Restore).primary(),
            ],
        ),
    };
    question_dialog((words.get(heading), words.say(&sentence)), answers)
}

fn listed(clashes: &[Clash], words: &Words) -> String {
    let named = clashes.iter().map(|clash| match clash {
        Clash::PackField(field) => {
            Phrase::new("editor-clash-field").with("field", field.to_string())
        }
        Clash::Level(id) => {
            Phrase::new("editor-clash-level").with("level", printable(id).to_string())
        }
        Clash::LevelField { level, field } => Phrase::new("editor-clash-level-field")
            .with("level", printable(level).to_string())
            .with("field", field.to_string()),
        Clash::List => Phrase::new("editor-clash-list"),
    });
    clipped(
        &Vec::from_iter(named.map(|name| words.say(&name))).join(", "),
        120,
    )
}
