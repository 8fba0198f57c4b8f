//! After a win or a loss: the player's play beside the best, what each line or order would have cost, and replays.

mod bar;
mod comparison;
mod findings;
mod orders;
mod prices;
mod replay;
mod watching;

use bevy::prelude::*;

pub use findings::Reviewing;
pub use prices::cost_tag;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bar::plugin,
        comparison::plugin,
        prices::plugin,
        watching::plugin,
    ));
}
