//! The stars, what the level was about, and the ways on.

use bevy::prelude::*;

use super::celebration::landing;
use super::codes::CopySolution;
use super::layout::{BAR, EDGE, award_area, small_tool, tool};
use super::manner::Manner;
use super::progression::Award;
use super::stage::{Origin, Stage};
use crate::game::core::{Go, Phase, Phrase, Sound};
use crate::game::data::{Library, Save, SavedProgress, Words};
use crate::game::input::Intent;
use crate::game::ui::*;
use crate::score::Stars;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Award>;
    let views = (
        view(Phase::Won, Layer::Award, changed, award),
        view(Phase::Warning, Layer::Award, never, warning),
    );
    app.add_systems(Update, views)
        .add_observer(show_idea)
        .add_observer(ask_review);
}

#[derive(Event, Clone, Debug)]
struct ShowIdea;

/// Being told the idea is help, as a hint is.
fn show_idea(_: On<ShowIdea>, mut commands: Commands, mut award: ResMut<Award>, stage: Res<Stage>) {
    award.shows_idea = true;
    let place = stage.place();
    commands.write_message(Sound(Effect::Hint));
    commands.save_progress(move |progress| progress.note_help(&place));
}

/// Opens the review, after a warning if that would cost a medal.
#[derive(Event, Clone, Debug)]
pub(super) struct AskReview;

fn ask_review(_: On<AskReview>, mut commands: Commands, medal: Medal) {
    commands.set_state(match medal.is_at_stake() {
        true => Phase::Warning,
        false => Phase::Review,
    });
}

#[derive(bevy::ecs::system::SystemParam)]
struct Medal<'w> {
    stage: Res<'w, Stage>,
    progress: Res<'w, SavedProgress>,
}

impl Medal<'_> {
    fn is_at_stake(&self) -> bool {
        let record = self.progress.record(&self.stage.place());
        let is_trial = matches!(self.stage.origin, Origin::Editor);
        !is_trial && !record.is_some_and(|record| record.unaided)
    }
}

/// Between the card's edge and what it holds.
const INSET: f32 = 14.0;

fn award(
    award: Res<Award>,
    stage: Res<Stage>,
    manner: Res<Manner>,
    medal: Medal,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let area = award_area(&viewport);
    let width = match manner.can_be_studied {
        true => area.width() - 2.0 * INSET,
        false => (viewport.size.x * 0.82).min(440.0),
    };
    let is_small = viewport.is_small();
    let (heading, summary) = (words.get(manner.won), words.say(&award.summary));
    let score = if is_small { row(12.0) } else { column(6.0) }
        .child(
            label_within(
                &heading,
                [16.0, 26.0],
                width - 150.0 * f32::from(is_small),
                INK,
            )
            .announced(&heading),
        )
        .child(stars(award.stars, if is_small { 40.0 } else { 72.0 }));
    let line = |symbol: Element, text: String| {
        (row(8.0).child(symbol)).child(label_within(&text, [12.0, 16.0], width - 32.0, INK))
    };
    let unaided = (award.is_unaided).then(|| line(emblem("medal", 24.0), words.get("unaided")));
    let news = (award.news.iter()).map(|news| line(icon("book", 24.0, INK), words.say(news)));
    let next_stop = next_stop(&stage, &library, &words)
        .map(|phrase| line(icon("train", 24.0, INK), words.say(&phrase)));
    let idea = words.text(stage.level.idea.as_ref());
    let idea = idea
        .or(award.named_idea.clone())
        .map(|idea| match award.shows_idea {
            true => idea_card(idea, width, is_small),
            false => {
                let id = if medal.is_at_stake() {
                    "show-idea-as-help"
                } else {
                    "show-idea"
                };
                let ask = button(words.get(id), ShowIdea).symbol("idea");
                ask.sized(0.0, 38.0).flat().into()
            }
        });
    let gap = if is_small { 5.0 } else { 12.0 };
    let told = column(gap)
        .child(score)
        .child(centred(&summary, 15.0, INK).wide(width).announced(&summary))
        .children(idea)
        .children(unaided)
        .children(news)
        .children(next_stop);
    let ways = ways_on(&stage, &manner, &words, &viewport).wide(width);
    if !manner.can_be_studied {
        return modal(told.child(ways));
    }
    let sheet = card(column(gap))
        .aligned(AlignItems::Stretch)
        .padded(INSET, gap + 4.0)
        .style(|node| (node.width, node.max_height) = (px(area.width()), px(area.height())))
        .child(scrolling("dialog", told))
        .child(column(0.0).style(|node| node.flex_shrink = 0.0).child(ways))
        .entering(Motion::new(Tween::Slide(Vec2::Y * 28.0), 0.2));
    let place = column(0.0).at(area).child(sheet).style(|node| {
        if viewport.is_upright() {
            node.justify_content = JustifyContent::End;
        }
    });
    block().fill().child(place)
}

fn stars(won: Stars, size: f32) -> Element {
    let stars = (0..Stars::ALL.count()).map(|place| {
        let size = if place == 1 { size * 1.25 } else { size };
        let lit = star(true, size).entering(Motion::new(Tween::Pop, 0.3).after(landing(place)));
        star(false, size).children((place < won.count()).then_some(lit))
    });
    row(4.0).aligned(AlignItems::End).children(stars)
}

fn next_stop(stage: &Stage, library: &Library, words: &Words) -> Option<Phrase> {
    let Origin::Pack(address) = &stage.origin else {
        return None;
    };
    let next = (library.after(address)).filter(|next| next.source != address.source)?;
    Some(Phrase::new("next-stop").with("pack", words.pack_name(library.get(&next.source)?)))
}

fn idea_card(idea: String, width: f32, is_small: bool) -> Element {
    let room = Within {
        width: width - 56.0,
        lines: 8,
        least: 13.0,
    };
    let size = if is_small { 15.0 } else { 17.0 };
    row(10.0)
        .padded(10.0, 8.0)
        .rounded(12.0)
        .colour(YELLOW.mix(&CREAM, 0.7))
        .announced(&idea)
        .child(icon("idea", 26.0, INK))
        .child(paragraph(idea, size, INK).with(room).wide(room.width))
}

fn ways_on(stage: &Stage, manner: &Manner, words: &Words, viewport: &Viewport) -> Element {
    let (way, symbol) = stage.way_back();
    let back = small_tool(symbol, words.get(way), Go::Back);
    let review =
        (manner.can_be_studied).then(|| tool("book", words.get("review"), AskReview, viewport));
    let copy = (stage.level.content.par().is_none())
        .then(|| small_tool("share", words.get("copy-solution"), CopySolution));
    let others = [back, retry(words, viewport)].into_iter();
    let others = others.chain(review).chain(copy);
    let next = button(words.get("next"), Go::NextLevel).symbol("play");
    row(EDGE)
        .wrapping()
        .padded(0.0, 4.0)
        .children(others.map(ButtonBuilder::flat))
        .child(next.sized(140.0, BAR).primary())
}

pub fn retry(words: &Words, viewport: &Viewport) -> ButtonBuilder {
    tool("restart", words.get("retry"), Intent::Restart, viewport)
}

fn warning(words: Res<Words>) -> Element {
    let show = button(words.get("review-show"), Go::Phase(Phase::Review));
    let keep = button(words.get("review-keep"), Intent::Back);
    let question = (words.get("review-question"), words.get("review-warning"));
    question_dialog(question, [show.flat(), keep.primary()])
}
