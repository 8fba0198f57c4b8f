//! The level's fields, and the pack's.

use bevy::prelude::*;

use super::controls::{carousel, page, switch, way_out};
use super::languages::languages;
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::actions::{HandOn, PackEdit, Request, SharePack};
use crate::game::editor::state::{Field, OpenTab, Session, Tab};

use crate::game::level::link_to;
use crate::game::platform::{Page, Site};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let spoken = || when(|session: &Session| Vec::from_iter(session.languages().map(String::from)));
    let branched = when(|it: &Session| (it.level().siding, it.level().depot)).or_eager(spoken());
    let placed = when(|session: &Session| {
        let pack = session.document().head();
        (pack.theme.clone(), pack.line, pack.in_order)
    });
    let placed = placed.or_eager(spoken());
    page(app, Tab::Level, "level", branched, level);
    page(app, Tab::Pack, "pack", placed, pack);
}

fn in_each_language(session: &Session, field: fn(String) -> Field) -> Vec<Field> {
    Vec::from_iter(session.languages().map(|code| field(code.into())))
}

fn level(session: Res<Session>, words: Res<Words>, site: Res<Site>) -> Vec<Element> {
    let each = |field: fn(String) -> Field| in_each_language(&session, field);
    let fields = [
        each(Field::LevelName),
        each(Field::Note),
        vec![Field::LevelId],
        each(Field::Idea),
    ]
    .concat();
    let switches = [
        ("editor-siding", session.level().siding, PackEdit::Siding),
        ("editor-depot", session.level().depot, PackEdit::Depot),
    ];
    let switches =
        switches.map(|(id, is_on, edit)| switch(words.get(id), is_on, 1.0, Request::Pack(edit)));
    let fields = fields.into_iter().map(|field| field.draw(&session, &words));
    let link = link_to(session.content(), &site)
        .map(|_| way_out(words.get("copy-link"), "share", HandOn::LevelAsLink));
    let teaches = Field::Teaches.draw(&session, &words);
    fields
        .chain(switches)
        .chain([teaches])
        .chain(link)
        .chain([way_out(words.get("clip"), "film", HandOn::LevelAsClip)])
        .collect()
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
    let names = in_each_language(&session, Field::PackName)
        .into_iter()
        .map(field);
    let in_order = Request::Pack(PackEdit::InOrder);
    let fields = [
        field(Field::PackId),
        choose("editor-theme", &theme, PackEdit::Theme),
        way_out(words.get("editor-look"), "postcard", OpenTab(Tab::Look)),
        field(Field::Landscape),
        field(Field::Author),
        field(Field::After),
        choose("editor-line", &line, PackEdit::Line),
        switch(words.get("editor-in-order"), pack.in_order, 1.0, in_order),
    ];
    let parts = download.into_iter().chain(names).chain(fields);
    let ways = [
        way_out(words.get("share-file"), "save", SharePack::AsFile),
        way_out(words.get("share-link"), "share", SharePack::AsLink),
        way_out(words.get("editor-reports"), "chart", OpenTab(Tab::Reports)),
    ];
    (parts.chain(languages(&session, &words)).chain(ways)).collect()
}
