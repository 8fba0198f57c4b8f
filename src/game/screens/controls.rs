//! The page of controls, where keys are rebound too.

use bevy::prelude::*;

use crate::game::core::Dialog;
use crate::game::data::{Save, Words};
use crate::game::input::{COMMANDS, Command, Keys, Rebinding, Scope};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Rebinding>.or_eager(Keys::have_changed);
    app.add_systems(Update, view(Dialog::Controls, Layer::Dialog, changed, draw))
        .add_observer(|choice: On<Choice>, mut commands: Commands| match *choice {
            Choice::Rebind(command) => commands.insert_resource(Rebinding(COMMANDS.get(command))),
            Choice::Reset => commands.save_settings(|settings| settings.keys.clear()),
        });
}

#[derive(Event, Clone, Copy, Debug)]
enum Choice {
    Rebind(usize),
    Reset,
}

/// Each with the ids of its heading and of the sentence under that.
const SECTIONS: [(&[Scope], &str, &str); 3] = [
    (
        &[Scope::Everywhere, Scope::Level],
        "controls-everywhere",
        "controls-help",
    ),
    (&[Scope::Robot], "controls-robot", "controls-robot-help"),
    (&[Scope::Editor], "controls-editor", "controls-editor-help"),
];

fn draw(
    words: Res<Words>,
    keys: Keys,
    rebinding: Res<Rebinding>,
    viewport: Res<Viewport>,
) -> Element {
    let (columns, key_width, key_height) = match viewport.is_small() {
        true => (1, 136.0, 43.0),
        false => (2, 150.0, 36.0),
    };
    let entry = |&(index, command): &(usize, &Command)| {
        let (key, colour) = match rebinding.0 == Some(command) {
            true => (words.get("press-a-key"), YELLOW),
            false => (keys.key_of(command.name), SAND),
        };
        let name = words.get(command.name);
        let face = label_within(&key, [11.0, 16.0], key_width - 8.0, INK);
        let builder = button(format!("{name}: {key}"), Choice::Rebind(index)).face(face);
        let on_gamepad = keys
            .button_of(command)
            .map(|name| paragraph(name, 14.0, SLATE));
        row(8.0)
            .child(label(name, 16.0, INK))
            .child(spring())
            .children(on_gamepad)
            .child(builder.sized(key_width, key_height).colour(colour))
    };
    let section = |(scopes, heading, help): (&[Scope], _, _)| {
        let commands = COMMANDS.iter().enumerate();
        let commands =
            Vec::from_iter(commands.filter(|(_, command)| scopes.contains(&command.scope)));
        let parts = commands
            .chunks(commands.len().div_ceil(columns))
            .map(|part| {
                column(9.0)
                    .wide(370.0)
                    .aligned(AlignItems::Stretch)
                    .children(part.iter().map(entry))
            });
        column(8.0)
            .aligned(AlignItems::Start)
            .child(label(words.get(heading), 20.0, INK))
            .child(paragraph(words.get(help), 14.0, SLATE).wide(780.0))
            .child(row(40.0).aligned(AlignItems::Start).children(parts))
    };
    let reset = button(words.get("reset-keys"), Choice::Reset)
        .sized(0.0, 46.0)
        .flat();
    // They come first, since the list under them is longer than the window.
    let buttons = row(12.0).children([back_button(&words).first(true), reset]);
    let page = column(18.0).child(buttons).children(SECTIONS.map(section));
    dialog(words.get("controls"), page)
}
