//! The review's buttons.

use bevy::prelude::*;

use super::review::{Review, Watch};
use crate::game::core::{Go, Phase};
use crate::game::data::Words;
use crate::game::level::{Award, GoBack, main_tool, retry, small_tool, tool, toolbar};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed = when(|review: &Review| (review.replay.is_some(), review.is_playing()));
    let bar = view(Phase::Review, Layer::Interface, changed, bar);
    app.add_systems(Update, bar.run_if(resource_exists::<Review>));
}

fn bar(
    review: Res<Review>,
    award: Option<Res<Award>>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let watch = |symbol, id, watch: Watch| tool(symbol, words.get(id), watch, &viewport);
    let mut buttons = vec![
        retry(&words, &viewport),
        watch("train", "review-replay", Watch::Best),
    ];
    if review.replay.is_some() {
        let (symbol, id) = match review.is_playing() {
            true => ("pause", "replay-pause"),
            false => ("play", "replay-play"),
        };
        let mistake = review.mistake.as_ref();
        buttons.extend(mistake.map(|_| watch("warning", "review-mistake", Watch::Mistake)));
        buttons.extend([
            small_tool("step-back", words.get("replay-back"), Watch::Step(-1)),
            small_tool(symbol, words.get(id), Watch::PlayOrPause).first(award.is_none()),
            small_tool("step", words.get("replay-on"), Watch::Step(1)),
        ]);
    }
    let go_on = review.shown_mistake().map(|waste| {
        let back = GoBack(waste.moves_before);
        main_tool("undo", words.get("review-go-on"), back, &viewport).primary()
    });
    let next = award.map(|_| {
        let next = tool("arrow-right", words.get("next"), Go::NextLevel, &viewport);
        if go_on.is_some() {
            next
        } else {
            next.primary()
        }
    });
    toolbar(buttons.into_iter().chain(go_on).chain(next))
}
