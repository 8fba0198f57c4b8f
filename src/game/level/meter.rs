//! The energy, as cells whose last three are stars, and the buttons that spend and return it.

use bevy::prelude::*;

use super::layout::{scoreboard, tool, toolbar};
use super::stage::Stage;
use crate::attempt::{Attempt, Puzzle};
use crate::game::core::{Phase, Screen};
use crate::game::data::Words;
use crate::game::input::{Intent, Keys};
use crate::game::ui::*;
use crate::pack::Content;
use crate::score::Stars;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Energy>;
    app.add_systems(
        Update,
        (
            view(
                Screen::Play,
                Layer::Interface,
                changed.or_eager(state_changed::<Phase>),
                meter,
            ),
            view(
                Phase::Playing,
                Layer::Interface,
                changed.or_eager(Keys::have_changed),
                buttons,
            ),
        )
            .run_if(resource_exists::<Energy>),
    );
}

/// What the player has left to spend. It follows the attempt, which alone decides it.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Energy {
    pub left: u32,
    pub budget: u32,
    minimum: u32,
    stars: Stars,
    can_undo: bool,
    can_redo: bool,
}

impl Energy {
    pub(super) fn of<P: Puzzle>(attempt: &Attempt<P>) -> Self {
        Self {
            left: attempt.energy().0,
            budget: attempt.budget().0,
            minimum: attempt.minimum().0,
            stars: Attempt::<P>::stars_for(attempt.energy()),
            can_undo: attempt.can_step_back(),
            can_redo: attempt.can_redo(),
        }
    }
}

/// With more energy than this, the cells become a bar.
const MOST_CELLS: u32 = 12;

fn meter(energy: Res<Energy>, phase: Res<State<Phase>>) -> Element {
    // The review shows other positions, with totals of their own.
    if *phase == Phase::Review {
        return block();
    }
    // What can be spent before a star goes dark.
    let free = energy.left.saturating_sub(energy.budget - energy.minimum);
    let cells = if energy.budget <= MOST_CELLS {
        let width = if energy.minimum > 6 { 8.0 } else { 12.0 };
        row(3.0).children((0..energy.minimum).map(|cell| {
            let colour = if cell < free { BLUE } else { KERB };
            block().sized(width, 22.0).rounded(4.0).colour(colour)
        }))
    } else {
        let share = free as f32 / energy.minimum as f32;
        let level = block().sized(96.0 * share, 16.0).rounded(7.0).colour(BLUE);
        block()
            .sized(96.0, 16.0)
            .rounded(7.0)
            .colour(KERB)
            .child(level)
    };
    let digits = energy.budget.to_string().len() as f32;
    let number = row(0.0)
        .wide(digits * 15.0)
        .child(label(energy.left, 25.0, INK));
    let bolt = row(0.0).child(emblem("bolt", 28.0)).child(number);
    scoreboard([bolt, star_row(energy.stars, 26.0), cells])
}

fn buttons(
    energy: Res<Energy>,
    stage: Res<Stage>,
    words: Res<Words>,
    viewport: Res<Viewport>,
    keys: Keys,
) -> Element {
    let tool = |symbol, id, intent| {
        tool(symbol, words.get(id), intent, &viewport).shortcut(keys.shortcut(intent))
    };
    let history = [
        tool("undo", "undo", Intent::Undo).enabled(energy.can_undo),
        tool("redo", "redo", Intent::Redo).enabled(energy.can_redo),
        tool("restart", "restart", Intent::Restart),
    ];
    let has_lines = matches!(stage.level.content, Content::Railway(_));
    let pencil = has_lines.then(|| tool("pencil", "mark", Intent::Mark));
    let hint = tool("hint", "hint", Intent::Hint);
    toolbar(history.into_iter().chain(pencil).chain([hint]))
}
