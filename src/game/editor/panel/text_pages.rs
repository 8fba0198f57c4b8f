//! The level's fields, and the pack's.

use bevy::prelude::*;

use super::controls::{carousel, page, switch};
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::actions::{HandOn, PackEdit, Request};
use crate::game::editor::state::{Field, Session, Tab};
use crate::game::level::link_to;
use crate::game::platform::{Page, Site};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let branched = when(|session: &Session| session.level().siding);
    let placed = when(|session: &Session| {
        let pack = session.document().head();
        (pack.theme.clone(), pack.line)
    });
    page(app, Tab::Level, "level", branched, level);
    page(app, Tab::Pack, "pack", placed, pack);
}

fn way_out(name: String, symbol: &'static str, way: HandOn) -> Element {
    Element::from(button(name, way).symbol(symbol).sized(0.0, 36.0).flat())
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
    let field = |field: Field| field.draw(&session, &words);
    let pack = session.document().head();
    let theme = (pack.theme.clone()).unwrap_or_else(|| words.get("editor-no-theme"));
    let line =
        words.say(&Phrase::new("editor-line-name").with("line", pack.line.name().to_owned()));
    let choose = |name, value: &str, edit: fn(isize) -> PackEdit| {
        carousel(words.get(name), value, |by| Request::Pack(edit(by)))
    };
    let download =
        page.map(|_| way_out(words.get("editor-download"), "down", HandOn::PackAsDownload));
    let fields = [
        field(Field::PackName("en")),
        field(Field::PackName("es")),
        field(Field::PackId),
        choose("editor-theme", &theme, PackEdit::Theme),
        field(Field::Landscape),
        field(Field::Author),
        field(Field::After),
        choose("editor-line", &line, PackEdit::Line),
    ];
    download.into_iter().chain(fields).collect()
}
