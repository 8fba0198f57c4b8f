//! Every screen and dialog outside a level.

mod code;
mod controls;
mod credits;
mod ending;
mod generated;
mod map;
mod pause;
mod settings;
mod title;

use bevy::prelude::*;

#[cfg(test)]
pub use title::CarryOn;
pub use title::poster;

use super::input::Intent;
use super::progression::Go;
use super::state::{Dialog, Screen, is_changing};
use super::theme::*;
use super::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, map::plugin, ending::plugin, pause::plugin))
        .add_plugins((settings::plugin, controls::plugin, credits::plugin))
        .add_plugins((generated::plugin, code::plugin))
        .add_systems(
            Update,
            lasting_view(Layer::Curtain, state_changed::<Screen>, curtain).run_if(not(is_changing)),
        )
        .add_observer(go_back);
}

/// Each screen comes up out of the dark, except the first, which should not keep anyone waiting.
fn curtain(screen: Res<State<Screen>>, mut is_under_way: Local<bool>) -> Element {
    let fades = std::mem::replace(&mut *is_under_way, *screen != Screen::Loading);
    match !fades || !screen.is_changed() {
        true => block(),
        false => block()
            .fill()
            .colour(INK)
            .with(Motion::new(Tween::Fade, 0.3)),
    }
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

pub fn back_button(words: &Words) -> Push {
    button(words.get("back"), Intent::Back)
        .symbol("arrow-left")
        .sized(0.0, 46.0)
        .flat()
}
