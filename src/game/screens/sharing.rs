//! Sharing a level as one line of text.

use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::packless::packless_stage;
use crate::game::core::{Dialog, Notify, Phrase, Screen, on_top};
use crate::game::data::Words;
use crate::game::input::Intent;
use crate::game::level::{Origin, Stage, Start, code_of, read_code};
use crate::game::platform::Clipboard;
use crate::game::ui::*;
use crate::pack::Level;
use crate::railway::CodeError;
use crate::save::SHARED;

pub(super) fn plugin(app: &mut App) {
    let is_browsing = on_top(Screen::Title).or_else(on_top(Screen::Map));
    app.add_systems(Update, view(Dialog::Code, Layer::Dialog, never, draw))
        .add_observer(copy.run_if(in_state(Screen::Play)))
        .add_observer(open_pasted.run_if(is_browsing))
        .add_observer(use_field.run_if(in_state(Dialog::Code)));
}

#[derive(Component)]
struct CodeField;

fn copy(intent: On<Intent>, stage: Res<Stage>, mut clipboard: Clipboard, mut commands: Commands) {
    if *intent == Intent::Copy
        && let Some(code) = code_of(&stage.level.content)
    {
        info!("level code {code}");
        let shown = clipped(&code, 120);
        match clipboard.copy(code) {
            true => commands.tell(Phrase::new("code-copied").with("code", shown)),
            false => commands.warn(Phrase::new("code-not-copied").with("code", shown)),
        }
    }
}

pub fn shared_stage(level: Level) -> Stage {
    let origin = Origin::Alone {
        heading: Phrase::new("open-code"),
        name: Phrase::new("shared-level"),
        next: None,
        menu: None,
    };
    packless_stage(SHARED, level, origin)
}

fn open(In(code): In<String>, mut commands: Commands) {
    match read_code(&code) {
        Ok(content) => {
            let id = code_of(&content).unwrap_or(code);
            commands.trigger(Start(shared_stage(Level::new(id, content))));
        }
        Err(cause) => commands.warn(Phrase::new(match cause {
            CodeError::Newer => "code-newer",
            _ => "code-unreadable",
        })),
    }
}

fn open_pasted(intent: On<Intent>, mut commands: Commands, mut clipboard: Clipboard) {
    if *intent == Intent::Paste {
        commands.run_system_cached_with(open, clipboard.paste());
    }
}

fn use_field(
    intent: On<Intent>,
    mut commands: Commands,
    mut field: Single<&mut EditableText, With<CodeField>>,
) {
    match *intent {
        Intent::Confirm => commands.run_system_cached_with(open, field.value().to_string()),
        Intent::Paste => {
            field.queue_edit(TextEdit::SelectAll);
            field.queue_edit(TextEdit::Paste);
        }
        _ => {}
    }
}

/// Keeps what was typed when the dialog is drawn again.
fn draw(words: Res<Words>, field: Option<Single<&EditableText, With<CodeField>>>) -> Element {
    let typed = field.map_or(String::new(), |field| field.value().to_string());
    let paste = button(words.get("paste"), Intent::Paste)
        .symbol("copy")
        .sized(0.0, 46.0)
        .flat();
    let play = button(words.get("play"), Intent::Confirm)
        .symbol("play")
        .sized(150.0, 46.0)
        .colour(YELLOW);
    let page = column(18.0)
        .child(centred(words.get("code-help"), 17.0, INK).wide(520.0))
        .child(
            text_field(&typed, 18.0)
                .wide(520.0)
                .with((CodeField, FirstFocus)),
        )
        .child(
            row(12.0)
                .wrapping()
                .child(back_button(&words))
                .child(paste)
                .child(play),
        );
    dialog(words.get("open-code"), page)
}
