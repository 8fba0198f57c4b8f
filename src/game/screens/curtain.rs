//! The fade between screens.

use bevy::prelude::*;

use crate::game::core::{Screen, is_changing};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let curtain = lasting_view(Layer::Curtain, state_changed::<Screen>, curtain);
    app.add_systems(Update, curtain.run_if(not(is_changing)));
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
