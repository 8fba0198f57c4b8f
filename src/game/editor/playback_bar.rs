//! The buttons that play a solution and step through it.

use bevy::prelude::*;

use super::layout::small_button;
use super::state::{Playback, Watch};
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::ui::*;

/// The one that begins it.
pub fn watch_button(key: String, words: &Words) -> Element {
    let face = row(4.0).child(icon("play", 16.0, INK)).child(key_cap(key));
    let builder = button(words.get("editor-watch"), Watch::Toggle).face(face);
    builder.sized(62.0, 34.0).flat().unfocusable().into()
}

/// None unless a solution is being watched.
pub fn playback_bar(playback: &Playback, words: &Words) -> Option<Element> {
    let (start, moves) = playback.watched()?;
    let progress = Phrase::new("editor-watched")
        .with("done", playback.done)
        .with("moves", moves.len())
        .with("spent", start.cost_of(&moves[..playback.done]).0);
    let (symbol, name) = match playback.is_running {
        true => ("pause", "editor-watch-pause"),
        false => ("play", "editor-watch-on"),
    };
    let buttons = [
        ("step-back", "editor-watch-back", Watch::Step(-1)),
        (symbol, name, Watch::Toggle),
        ("step", "editor-watch-next", Watch::Step(1)),
        ("close", "editor-watch-stop", Watch::Stop),
    ];
    let buttons =
        buttons.map(|(symbol, name, it)| small_button(symbol, words.get(name), it).unfocusable());
    let progress = label_within(&words.say(&progress), [10.0, 15.0], 200.0, INK);
    let bar = row(6.0).padded(0.0, 6.0).children(buttons);
    Some(bar.child(row(0.0).wide(204.0).child(progress)))
}
