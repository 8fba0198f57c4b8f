//! Sharing a level as one line of text.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::{back_button, generated};
use crate::attempt::Puzzle;
use crate::game::input::Intent;
use crate::game::notices::Notices;
use crate::game::progression::{Stage, Start};
use crate::game::state::{Dialog, Screen, on_top};
use crate::game::theme::*;
use crate::game::words::{Phrase, Words};
use crate::pack::{Content, Level, RailwayLevel};
use crate::railway::{Board, CodeError};
use crate::slide;

pub(super) fn plugin(app: &mut App) {
    let is_browsing = on_top(Screen::Title).or_else(on_top(Screen::Map));
    app.add_systems(Update, view(Dialog::Code, Layer::Dialog, never, draw))
        .add_observer(copy.run_if(in_state(Screen::Play)))
        .add_observer(open_pasted.run_if(is_browsing))
        .add_observer(use_field.run_if(in_state(Dialog::Code)));
}

/// The pack id under which the progress of levels opened from codes is kept.
pub(super) const SHARED: &str = "shared";

#[derive(Component)]
struct CodeField;

pub(super) fn code_of(content: &Content) -> Option<String> {
    match content {
        Content::Railway(level) => Some(level.board().to_code()),
        Content::Slide(puzzle) => Some(puzzle.to_code()),
        Content::Robot(_) => None,
    }
}

pub(super) fn read(code: &str) -> Result<Content, Box<dyn std::error::Error>> {
    Ok(match code.split_once('>') {
        Some((board, goal)) => {
            Content::Slide(slide::Puzzle::new(board.parse()?, Some(goal.parse()?))?)
        }
        None => Content::Railway(RailwayLevel::new(Board::from_code(code)?)),
    })
}

fn copy(
    intent: On<Intent>,
    stage: Res<Stage>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<Notices>,
) {
    if *intent == Intent::Copy
        && let Some(code) = code_of(&stage.level.content)
    {
        info!("level code {code}");
        let shown = clipped(&code, 120);
        match clipboard.set_text(code) {
            Ok(()) => notices.tell(Phrase::new("code-copied").with("code", shown)),
            Err(_) => notices.warn(Phrase::new("code-not-copied").with("code", shown)),
        }
    }
}

fn open(In(code): In<String>, mut commands: Commands, mut notices: ResMut<Notices>) {
    match read(&code) {
        Ok(content) => {
            let id = code_of(&content).unwrap_or(code);
            commands.trigger(Start(generated::stage(SHARED, Level::new(id, content))));
        }
        Err(cause) => notices.warn(Phrase::new(match cause.downcast_ref() {
            Some(CodeError::Newer) => "code-newer",
            _ => "code-unreadable",
        })),
    }
}

fn open_pasted(intent: On<Intent>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    if *intent == Intent::Paste {
        let pasted = clipboard.fetch_text().poll_result().and_then(Result::ok);
        commands.run_system_cached_with(open, pasted.unwrap_or_default());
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
                .child(back_button(&words))
                .child(paste)
                .child(play),
        );
    dialog(words.get("open-code"), page)
}
