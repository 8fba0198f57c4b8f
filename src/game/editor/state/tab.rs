//! Which page of the panel is open.

use bevy::prelude::*;

use crate::game::core::Frame;
use crate::game::ui::Viewport;

pub(super) fn plugin(app: &mut App) {
    let leave_levels = |mut tab: ResMut<Tab>, viewport: Res<Viewport>| {
        if *tab == Tab::Levels && !viewport.is_upright() {
            *tab = Tab::Board;
        }
    };
    app.init_resource::<Tab>()
        .add_observer(|turn: On<OpenTab>, mut open: ResMut<Tab>| *open = turn.0)
        .add_systems(Update, leave_levels.in_set(Frame::Arrange));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    /// Only in an upright window: a wide one always shows the list.
    Levels,
    #[default]
    Board,
    Level,
    Pack,
    /// The pack's look and music, and one part of them. Both lie within the Pack tab.
    Look,
    Part,
    Insight,
    Reports,
}

impl Tab {
    /// The one that the row of tabs shows as open.
    pub fn in_row(self) -> Self {
        match self {
            Self::Look | Self::Part => Self::Pack,
            _ => self,
        }
    }
}

#[derive(Event, Clone, Debug)]
pub struct OpenTab(pub Tab);
