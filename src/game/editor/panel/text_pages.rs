//! The level's fields, and the pack's.

use bevy::prelude::*;

use super::controls::{carousel, page, switch};
use crate::game::data::Words;
use crate::game::editor::actions::{HandOn, PackEdit, Request};
use crate::game::editor::state::{Field, Session, Tab};
use crate::game::level::link_to;
use crate::game::platform::{Page, Site};
use crate::game::ui::*;
use crate::pack::Line;

pub(super) fn plugin(app: &mut App) {
    let branched = when(|session: &Session| session.level().siding);
    let placed = when(|session: &Session| {
        let pack = session.document().head();
        (pack.theme.clone(), pack.line)
    });
    app.add_systems(
        Update,
        (
            page(Tab::Level, "level", branched, level),
            page(Tab::Pack, "pack", placed, pack),
        ),
    );
}

fn way_out(name: String, symbol: &'static str, way: HandOn) -> Element {
    button(name, way)
        .symbol(symbol)
        .sized(0.0, 36.0)
        .flat()
        .into()
}

fn level(session: Res<Session>, words: Res<Words>, site: Res<Site>) -> Vec<Element> {
    let both = |field: fn(&'static str) -> Field| ["en", "es"].map(field);
    let fields = [
        &both(Field::LevelName)[..],
        &both(Field::Note),
        &[Field::LevelId],
        &both(Field::Idea),
    ]
    .concat();
    let siding = switch(
        words.get("editor-siding"),
        session.level().siding,
        1.0,
        Request::Pack(PackEdit::Siding),
    );
    let fields = fields.into_iter().map(|field| field.draw(&session, &words));
    let link = link_to(session.content(), &site)
        .map(|_| way_out(words.get("copy-link"), "share", HandOn::LevelAsLink));
    fields.chain([siding]).chain(link).collect()
}

fn pack(session: Res<Session>, words: Res<Words>, page: Option<Res<Page>>) -> Vec<Element> {
    let (pack, field) = (session.document().head(), |field: Field| {
        field.draw(&session, &words)
    });
    let theme = pack
        .theme
        .clone()
        .unwrap_or_else(|| words.get("editor-no-theme"));
    let line = words.get(match pack.line {
        Line::Main => "editor-main-line",
        Line::Yard => "editor-slide",
        Line::Survey => "editor-robot",
    });
    let download =
        page.map(|_| way_out(words.get("editor-download"), "down", HandOn::PackAsDownload));
    let fields = [
        field(Field::PackName("en")),
        field(Field::PackName("es")),
        field(Field::PackId),
        carousel(words.get("editor-theme"), &theme, |by| {
            Request::Pack(PackEdit::Theme(by))
        }),
        field(Field::Landscape),
        field(Field::Author),
        field(Field::After),
        carousel(words.get("editor-line"), &line, |by| {
            Request::Pack(PackEdit::Line(by))
        }),
    ];
    download.into_iter().chain(fields).collect()
}
