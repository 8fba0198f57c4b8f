//! Where Back leads from each screen and dialog.

use bevy::prelude::*;

use crate::game::core::{Dialog, Go, Screen};
use crate::game::input::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_back);
}

fn go_back(
    intent: On<Intent>,
    mut commands: Commands,
    dialog: Res<State<Dialog>>,
    screen: Res<State<Screen>>,
) {
    let go = match (*intent, dialog.get(), screen.get()) {
        (Intent::Pause, Dialog::Pause, _) => Go::Open(Dialog::None),
        (Intent::Back, Dialog::None, Screen::Map) => Go::To(Screen::Title),
        (Intent::Back, Dialog::None, Screen::Ending) => Go::To(Screen::Map),
        (Intent::Back, Dialog::None, _) => return,
        (Intent::Back, Dialog::Settings | Dialog::Controls, Screen::Play) => {
            Go::Open(Dialog::Pause)
        }
        (Intent::Back, ..) => Go::Open(Dialog::None),
        _ => return,
    };
    commands.trigger(go);
}
