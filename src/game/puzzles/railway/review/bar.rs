//! The review's buttons.

use bevy::prelude::*;

use super::watching::{Review, Watch};
use crate::game::core::{Go, Phase};
use crate::game::data::Words;
use crate::game::level::{Award, GoBack, Stage, main_tool, retry, small_tool, tool, toolbar};
use crate::game::puzzles::clip::MakeClip;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed = when(|it: &Review| (it.replay.is_some(), it.is_playing(), it.lists_orders));
    let bar = view(Phase::Review, Layer::Interface, changed, bar);
    app.add_systems(Update, bar.run_if(resource_exists::<Review>))
        .add_observer(film);
}

#[derive(Event, Clone, Debug)]
struct SaveClip;

/// The player's own win, or after a loss the best play.
fn film(_: On<SaveClip>, mut commands: Commands, review: If<Res<Review>>, stage: Res<Stage>) {
    let has_won = (review.start.after_all(&review.played)).is_ok_and(|end| end.is_won());
    let moves = if has_won {
        &review.played
    } else {
        &review.best
    };
    commands.trigger(MakeClip(stage.clone(), Some(moves.clone())));
}

fn bar(
    review: Res<Review>,
    award: Option<Res<Award>>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let watch = |symbol, id, watch: Watch| tool(symbol, words.get(id), watch, &viewport);
    let mut buttons = vec![retry(&words, &viewport)];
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
    } else {
        buttons.push(watch("train", "review-replay", Watch::Best));
    }
    // Upright, a replay's buttons leave no room for it.
    if review.replay.is_none() || !viewport.is_upright() {
        buttons.push(tool("film", words.get("clip"), SaveClip, &viewport));
    }
    let go_on = review.shown_mistake().map(|waste| {
        let back = GoBack(waste.moves_before);
        main_tool("undo", words.get("review-go-on"), back, &viewport).primary()
    });
    // A flag and its name, since beside the replay's buttons an arrow would be taken for a step.
    let next = award.map(|_| match go_on {
        Some(_) => tool("flag", words.get("next"), Go::NextLevel, &viewport),
        None => main_tool("flag", words.get("next"), Go::NextLevel, &viewport).primary(),
    });
    toolbar(buttons.into_iter().chain(go_on).chain(next))
}
