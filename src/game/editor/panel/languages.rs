//! The languages that the pack's texts are written in.

use bevy::prelude::*;
use bevy::text::EditableText;

use super::controls::{PAGE_WIDTH, heading, rule};
use crate::game::core::{Notify, Phrase};
use crate::game::data::Words;
use crate::game::editor::actions::language_name;
use crate::game::editor::layout::{one_line, small_button};
use crate::game::editor::state::{Session, Submitted};
use crate::game::ui::*;
use crate::language::{ENGLISH, is_language_code};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add).add_observer(remove);
}

#[derive(Component)]
#[require(Submitted(AddLanguage.into()), Name::new("CodeField"))]
struct CodeField;

#[derive(Event, Clone, Debug)]
struct AddLanguage;

#[derive(Event, Clone, Debug)]
struct RemoveLanguage(String);

/// A line for each but English, in which a plain text is kept, and a field for one more.
pub fn languages(session: &Session, words: &Words) -> Vec<Element> {
    let lines = session.languages().filter(|&it| it != ENGLISH).map(|code| {
        let name = language_name(code);
        let remove =
            words.say(&Phrase::new("editor-remove-language").with("language", name.clone()));
        row(0.0)
            .children([one_line(&name, 15.0, PAGE_WIDTH - 44.0, INK), spring()])
            .child(small_button("trash", remove, RemoveLanguage(code.into())))
    });
    let code = text_field("", 14.0).padded(8.0, 5.0).with(CodeField);
    let add = small_button("plus", words.get("editor-add-language"), AddLanguage);
    let mut parts = vec![rule(), heading(&words.get("editor-languages"))];
    parts.extend(lines.chain([heading(&words.get("editor-language-code"))]));
    parts.push(
        row(6.0)
            .child(code.style(|it| it.flex_grow = 1.0))
            .child(add),
    );
    parts
}

fn add(
    _: On<AddLanguage>,
    field: Single<&EditableText, With<CodeField>>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let typed = field.value().to_string().trim().replace('_', "-");
    let (language, rest) = typed.split_at(typed.find('-').unwrap_or(typed.len()));
    match is_language_code(&typed) {
        true => session.add_language(language.to_lowercase() + rest),
        false => commands.warn(Phrase::new("editor-bad-language")),
    }
}

fn remove(removed: On<RemoveLanguage>, mut session: ResMut<Session>) {
    session.remove_language(&removed.0);
}
