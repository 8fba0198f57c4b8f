//! Keys as edits to the focused text field.
//!
//! Bevy's own handler takes a frame's keys at once, with the modifiers as they stand at its end, so a quick
//! Ctrl+Z would type a `z`. Here they wait their turn in the queue like any other input.

use bevy::clipboard::Clipboard;
use bevy::input_focus::{InputFocus, InputFocusSystems};
use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, LayoutCx, PreeditCursor, TextEdit};
use bevy::ui_widgets::ImeSystems;

use super::intent::KeyPress;
use crate::game::platform::{copy_text, paste_text};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(|| false))
        .configure_sets(PreUpdate, ImeSystems::HandleEvents.run_if(|| false))
        .add_observer(apply);
}

/// Changes the focused field, at once.
#[derive(Event, Clone, Debug)]
pub struct Edit(pub TextEdit);

/// An [`Edit`] has been made.
#[derive(Event)]
pub struct Edited;

/// What a key, which would type `text`, does in a field.
pub(super) fn edit(key: &KeyPress, text: Option<&str>, field: &EditableText) -> Option<Edit> {
    let selects = key.shift;
    Some(Edit(match (key.control, key.name.as_str()) {
        (true, "A") => TextEdit::SelectAll,
        (true, "C" | "Insert") => TextEdit::Copy,
        (true, "X") => TextEdit::Cut,
        (true, "V") => TextEdit::Paste,
        (false, "Insert") if key.shift => TextEdit::Paste,
        (true, "Backspace") => TextEdit::BackspaceWord,
        (false, "Backspace") => TextEdit::Backspace,
        (true, "Delete") => TextEdit::DeleteWord,
        (false, "Delete") => TextEdit::Delete,
        (true, "ArrowLeft") => TextEdit::WordLeft(selects),
        (true, "ArrowRight") => TextEdit::WordRight(selects),
        (false, "ArrowLeft") => TextEdit::Left(selects),
        (false, "ArrowRight") => TextEdit::Right(selects),
        (false, "ArrowUp") => TextEdit::Up(selects),
        (false, "ArrowDown") => TextEdit::Down(selects),
        (true, "Home" | "ArrowUp") => TextEdit::TextStart(selects),
        (true, "End" | "ArrowDown") => TextEdit::TextEnd(selects),
        (false, "Home") => TextEdit::LineStart(selects),
        (false, "End") => TextEdit::LineEnd(selects),
        (false, "Enter" | "\n") if field.allow_newlines => TextEdit::Insert("\n".into()),
        (false, _) => {
            TextEdit::Insert(text.filter(|text| !text.contains(char::is_control))?.into())
        }
        (true, _) => return None,
    }))
}

/// What an input method's event does in a field.
pub(super) fn compose(ime: &Ime) -> TextEdit {
    match ime {
        Ime::Preedit { value, cursor, .. } => TextEdit::ImeSetCompose {
            value: value.into(),
            cursor: cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus }),
        },
        Ime::Commit { value, .. } => TextEdit::ImeCommit {
            value: value.into(),
        },
        Ime::Enabled { .. } | Ime::Disabled { .. } => TextEdit::clear_ime_compose(),
    }
}

fn apply(
    edit: On<Edit>,
    mut commands: Commands,
    mut fields: Query<&mut EditableText>,
    focus: Res<InputFocus>,
    mut fonts: ResMut<FontCx>,
    mut layouts: ResMut<LayoutCx>,
    mut clipboard: ResMut<Clipboard>,
) {
    let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) else {
        return;
    };
    // A browser's clipboard answers later, or not at all, so the field is kept away from it.
    match &edit.0 {
        TextEdit::Paste => paste_text(&mut commands, |text, world| {
            if !text.is_empty() {
                world.trigger(Edit(TextEdit::Insert(text.into())));
            }
        }),
        TextEdit::Copy | TextEdit::Cut => {
            let selected = field.editor.selected_text().map(String::from);
            let is_cut = edit.0 == TextEdit::Cut;
            let cut = move |is_copied, world: &mut World| {
                if is_copied && is_cut {
                    world.trigger(Edit(TextEdit::Delete));
                }
            };
            if let Some(text) = selected {
                commands.queue(move |world: &mut World| copy_text(text, world, cut));
            }
        }
        other => {
            field.queue_edit(other.clone());
            field.apply_pending_edits(&mut fonts, &mut layouts.0, &mut clipboard, |_| true);
            commands.trigger(Edited);
        }
    }
}
