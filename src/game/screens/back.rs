//! Where Back leads from each screen and dialog.

use bevy::prelude::*;

use crate::game::core::{Dialog, Go, Screen};
use crate::game::input::Intent;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CameFrom(Screen::Title))
        .add_systems(OnEnter(Screen::Collection), note_way_in)
        .add_observer(go_back);
}

/// The screen that the collection was opened from.
#[derive(Resource)]
struct CameFrom(Screen);

fn note_way_in(
    mut changes: MessageReader<StateTransitionEvent<Screen>>,
    mut from: ResMut<CameFrom>,
) {
    let last = changes.read().last().and_then(|change| change.exited);
    if last != Some(Screen::Notebook) {
        from.0 = last.unwrap_or(Screen::Title);
    }
}

fn go_back(
    intent: On<Intent>,
    mut commands: Commands,
    dialog: Res<State<Dialog>>,
    screen: Res<State<Screen>>,
    came_from: Res<CameFrom>,
) {
    let go = match (*intent, dialog.get(), screen.get()) {
        (Intent::Pause, Dialog::Pause, _) => Go::Open(Dialog::None),
        (Intent::Back, Dialog::None, Screen::Map) => Go::To(Screen::Title),
        (Intent::Back, Dialog::None, Screen::Continent | Screen::Arrival | Screen::Ending) => {
            Go::To(Screen::Map)
        }
        (Intent::Back, Dialog::None, Screen::Collection) => Go::To(came_from.0),
        (Intent::Back, Dialog::None, Screen::Notebook) => Go::To(Screen::Collection),
        (Intent::Back, Dialog::None, _) => return,
        (Intent::Back, Dialog::Settings | Dialog::Controls, Screen::Play) => {
            Go::Open(Dialog::Pause)
        }
        (Intent::Back, ..) => Go::Open(Dialog::None),
        _ => return,
    };
    commands.trigger(go);
}
