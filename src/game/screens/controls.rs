//! The page of controls, where keys are rebound too.

use bevy::prelude::*;

use crate::game::core::{Dialog, Phrase};
use crate::game::data::{Save, Words};
use crate::game::input::{COMMANDS, Keys, Rebinding};
use crate::game::puzzles::shortcuts;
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

fn draw(words: Res<Words>, keys: Keys, rebinding: Res<Rebinding>) -> Element {
    let entry = |index: usize| {
        let command = &COMMANDS[index];
        let (key, colour) = match rebinding.0 == Some(command) {
            true => (words.get("press-a-key"), YELLOW),
            false => (keys.key_of(command), SAND),
        };
        let name = words.get(command.name);
        let builder =
            button(format!("{name}: {key}"), Choice::Rebind(index)).face(label(key, 16.0, INK));
        row(10.0)
            .child(label(name, 17.0, INK))
            .child(spring())
            .child(builder.sized(150.0, 36.0).colour(colour))
            .child(
                row(0.0)
                    .wide(70.0)
                    .child(paragraph(keys.button_of(command), 15.0, SLATE)),
            )
    };
    let half = |range: std::ops::Range<usize>| {
        let heading = |id, width| {
            row(0.0)
                .wide(width)
                .child(label(words.get(id), 13.0, SLATE))
        };
        let headings = row(10.0)
            .child(spring())
            .child(heading("keyboard", 150.0))
            .child(heading("gamepad", 70.0));
        column(9.0)
            .wide(380.0)
            .aligned(AlignItems::Stretch)
            .child(headings)
            .children(range.map(entry))
    };
    let middle = COMMANDS.len() / 2;
    let reset = button(words.get("reset-keys"), Choice::Reset)
        .symbol("restart")
        .sized(0.0, 46.0)
        .flat();
    let fixed = Phrase::new("controls-robot").with("keys", shortcuts(&words));
    let page = column(14.0)
        .child(centred(words.get("controls-help"), 16.0, INK).wide(780.0))
        .child(
            row(32.0)
                .wrapping()
                .child(half(0..middle))
                .child(half(middle..COMMANDS.len())),
        )
        .child(centred(words.say(&fixed), 14.0, SLATE).wide(780.0))
        .child(
            row(12.0)
                .wrapping()
                .child(back_button(&words).first(true))
                .child(reset),
        );
    dialog(words.get("controls"), page)
}
