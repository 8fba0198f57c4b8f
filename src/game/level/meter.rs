//! The energy: what is spent, what three stars allow and what is left. And the buttons that spend and return it.

use bevy::prelude::*;

use super::layout::{scoreboard, tool, toolbar};
use super::manner::Manner;
use crate::attempt::{Attempt, Puzzle};
use crate::game::core::{Phase, Phrase, Screen};
use crate::game::data::Words;
use crate::game::input::{Intent, Keys};
use crate::game::ui::*;
use crate::score::Stars;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Energy>;
    let views = (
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
    );
    app.add_systems(Update, views.run_if(resource_exists::<Energy>));
}

/// What the player has to spend. It follows the attempt, which alone decides it.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Energy {
    pub left: u32,
    pub spent: u32,
    pub is_rehearsing: bool,
    minimum: u32,
    stars: Stars,
    can_undo: bool,
    can_redo: bool,
}

impl Energy {
    pub(super) fn of<P: Puzzle>(attempt: &Attempt<P>) -> Self {
        Self {
            left: attempt.energy().0,
            spent: attempt.spent().0,
            is_rehearsing: attempt.is_rehearsing(),
            minimum: attempt.minimum().0,
            stars: Attempt::<P>::stars_for(attempt.energy()),
            can_undo: attempt.can_step_back(),
            can_redo: attempt.can_redo(),
        }
    }
}

/// The width of the gauge, which is full when three stars allow no more.
const GAUGE: f32 = 84.0;
/// With a greater minimum, the gauge is one bar.
const MOST_CELLS: u32 = 12;

fn meter(energy: Res<Energy>, phase: Res<State<Phase>>, words: Res<Words>) -> Element {
    // The review shows other positions, with totals of their own.
    if *phase == Phase::Review {
        return block();
    }
    let figure = |value: u32, ink: Color, id| {
        let number = row(0.0)
            .style(|node| node.height = px(24))
            .child(label(value, 22.0, ink));
        (column(0.0).child(number)).child(label(words.get(id), 11.0, SLATE))
    };
    let ink = if energy.spent > energy.minimum {
        BRICK
    } else {
        INK
    };
    let figures = row(6.0)
        .child(emblem("bolt", 26.0))
        .child(figure(energy.spent, ink, "meter-spent"))
        .child(label("/", 22.0, SLATE))
        .child(figure(energy.minimum, INK, "meter-allowed"));
    let state = match energy.is_rehearsing {
        true => row(4.0).child(icon("infinity", 22.0, INK)).child(label(
            words.get("rehearsal"),
            15.0,
            INK,
        )),
        false => {
            let left = words.say(&Phrase::new("meter-left").with("left", energy.left));
            let rest = column(1.0)
                .child(gauge(&energy))
                .child(label(left, 12.0, SLATE));
            row(8.0).child(star_row(energy.stars, 20.0)).child(rest)
        }
    };
    scoreboard([figures, state])
}

fn gauge(energy: &Energy) -> Element {
    let part = |width: f32, colour| block().sized(width, 12.0).rounded(3.0).colour(colour);
    let (cells, filled) = (energy.minimum.max(1), energy.spent.min(energy.minimum));
    if cells > MOST_CELLS {
        return part(GAUGE, KERB).child(part(GAUGE * filled as f32 / cells as f32, BLUE));
    }
    let width = (GAUGE + 2.0) / cells as f32 - 2.0;
    row(2.0).children((0..cells).map(|cell| part(width, if cell < filled { BLUE } else { KERB })))
}

fn buttons(
    energy: Res<Energy>,
    manner: Res<Manner>,
    words: Res<Words>,
    viewport: Res<Viewport>,
    keys: Keys,
) -> Element {
    let tool = |symbol, id, intent| {
        tool(symbol, words.get(id), intent, &viewport).shortcut(keys.shortcut(intent))
    };
    let mut tools = vec![
        tool("undo", "undo", Intent::Undo).enabled(energy.can_undo),
        tool("redo", "redo", Intent::Redo).enabled(energy.can_redo),
        tool("restart", "restart", Intent::Restart),
    ];
    if manner.can_be_studied {
        tools.push(tool("pencil", "mark", Intent::Mark));
        tools.push(match energy.is_rehearsing {
            true => tool("close", "rehearsal-end", Intent::Rehearse).colour(YELLOW),
            false => tool("infinity", "rehearse", Intent::Rehearse),
        });
    }
    tools.push(tool("hint", "hint", Intent::Hint));
    toolbar(tools)
}
