//! The menu over a level, with its rules.

use bevy::prelude::*;

use super::endless::deal_again;
use super::sharing::{CopyLink, link_to_stage};
use crate::game::core::{Dialog, Go, Phrase};
use crate::game::data::Words;
use crate::game::input::{Action, Intent};
use crate::game::level::{Manner, Stage};
use crate::game::platform::{Page, Site};
use crate::game::puzzles::legend;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Dialog::Pause, Layer::Dialog, never, draw));
}

fn draw(
    words: Res<Words>,
    stage: Res<Stage>,
    manner: Res<Manner>,
    viewport: Res<Viewport>,
    site: Res<Site>,
    page: Option<Res<Page>>,
) -> Element {
    let (height, gap) = if viewport.is_upright() {
        (44.0, 8.0)
    } else {
        (46.0, 10.0)
    };
    let entry = |id, symbol, action: Action| {
        button(words.get(id), action)
            .symbol(symbol)
            .sized(300.0, height)
            .flat()
    };
    let copy = stage
        .level
        .content
        .code()
        .map(|_| entry("copy-code", "copy", Intent::Copy.into()));
    let link = link_to_stage(&stage, &site).map(|_| entry("copy-link", "share", CopyLink.into()));
    let (way, symbol) = stage.way_back();
    let entries = column(gap)
        .child(entry("resume", "play", Go::Open(Dialog::None).into()).primary())
        .child(entry("restart", "restart", Intent::Restart.into()))
        .children(deal_again(&stage).map(|deal| entry("endless-deal", "dice", deal)))
        .children(copy)
        .children(link)
        .child(entry(
            "settings",
            "settings",
            Go::Open(Dialog::Settings).into(),
        ))
        .child(entry("controls", "hand", Go::Open(Dialog::Controls).into()))
        .child(entry(way, symbol, Go::Back.into()))
        .children(
            page.is_none()
                .then(|| entry("quit", "close", Go::Quit.into())),
        );
    let (page, width) = match viewport.is_upright() {
        true => (column(12.0), 350.0),
        false => (
            row(32.0).aligned(AlignItems::Start),
            (viewport.size.x * 0.88 - 340.0).min(400.0),
        ),
    };
    let page = page
        .child(entries)
        .child(rules(&stage, &manner, &words, width));
    dialog(words.get("pause"), page.padded(0.0, 4.0))
}

fn rules(stage: &Stage, manner: &Manner, words: &Words, width: f32) -> Element {
    let board = stage.level.content.railway().map(|level| level.board());
    let medal = Phrase::new("rules-medal");
    let sentences = (manner.rules.iter().chain([&medal]))
        .map(|rule| paragraph(words.say(rule), 15.0, INK).wide(width));
    column(7.0)
        .aligned(AlignItems::Start)
        .child(label(words.get("rules"), 18.0, INK))
        .children(sentences)
        .children(board.map(|board| legend(board, &stage.country, words, width)))
}
