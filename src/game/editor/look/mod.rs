//! The pack's `look` and `music`: a page that lists their parts, and one on which a part is chosen.

mod changing;
mod dropping;
mod faces;
mod overview;
mod part_page;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((changing::plugin, dropping::plugin))
        .add_plugins((overview::plugin, part_page::plugin));
}
