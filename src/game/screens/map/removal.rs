//! Taking a pack that was kept off the map.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::core::{Dialog, Go, Phrase};
use crate::game::data::{RemovePack, Words};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Dialog::Removal, Layer::Dialog, never, draw))
        .add_observer(|asked: On<AskToRemove>, mut commands: Commands| {
            commands.insert_resource(Asked(asked.event().clone()));
            commands.trigger(Go::Open(Dialog::Removal));
        })
        .add_observer(|_: On<RemovePack>, mut commands: Commands| {
            commands.trigger(Go::Open(Dialog::None));
        });
}

#[derive(Event, Clone, Debug)]
struct AskToRemove {
    file: PathBuf,
    heading: String,
}

#[derive(Resource)]
struct Asked(AskToRemove);

pub fn remove_button(file: PathBuf, name: &str, words: &Words) -> ButtonBuilder {
    let heading = words.say(&Phrase::new("pack-remove-named").with("name", clipped(name, 40)));
    symbol_button("trash", heading.clone(), AskToRemove { file, heading })
}

fn draw(asked: Res<Asked>, words: Res<Words>) -> Element {
    let remove = button(words.get("pack-remove"), RemovePack(asked.0.file.clone()));
    let remove = remove.symbol("trash").sized(0.0, 46.0).colour(YELLOW);
    let question = (asked.0.heading.clone(), words.get("pack-remove-why"));
    question_dialog(question, [back_button(&words).first(true), remove])
}
