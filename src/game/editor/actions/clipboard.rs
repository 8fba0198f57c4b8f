//! Boards and levels, to and from other programs and other packs.

use bevy::prelude::*;

use super::messages::refusal;
use super::trial::trial_stage;
use crate::game::core::{Notify, Phrase, Screen, on_top};
use crate::game::data::{ReportsPasted, Words};
use crate::game::editor::files::{Leave, file_name};
use crate::game::editor::state::Session;
use crate::game::input::Intent;
use crate::game::level::{link_to, share};
use crate::game::platform::{Page, Site, is_file, paste_text, typed_path};
use crate::game::puzzles::MakeClip;
use crate::link::Link;
use crate::pack::{PasteError, is_link, is_pack_file};
use crate::report::holds_report;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_clipboard.run_if(on_top(Screen::Editor)))
        .add_observer(paste)
        .add_observer(hand_on);
}

/// Text that may hold a board or some levels.
#[derive(Event)]
pub struct Pasted(pub String);

#[derive(Event, Clone, Copy, Debug)]
pub enum HandOn {
    LevelAsLink,
    LevelAsClip,
    PackAsDownload,
}

fn hand_on(
    way: On<HandOn>,
    mut commands: Commands,
    session: Res<Session>,
    site: Res<Site>,
    page: Option<Res<Page>>,
) {
    match (*way, link_to(session.content(), &site), page) {
        (HandOn::LevelAsLink, Some(link), _) => share(link, &mut commands),
        (HandOn::LevelAsClip, ..) => commands.trigger(MakeClip(trial_stage(&session), None)),
        (HandOn::PackAsDownload, _, Some(page)) => {
            let document = session.document();
            let name = file_name(&document.path().with_extension("ron"));
            (page.download)(&name, document.text().as_bytes());
        }
        _ => {}
    }
}

fn use_clipboard(intent: On<Intent>, session: Res<Session>, mut commands: Commands) {
    match *intent {
        Intent::Copy => share(session.content().copied(), &mut commands),
        Intent::Paste => paste_text(&mut commands, |text, world| world.trigger(Pasted(text))),
        _ => {}
    }
}

fn paste(
    pasted: On<Pasted>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    words: Res<Words>,
) {
    let file = pasted.0.trim().lines().next().and_then(typed_path);
    if holds_report(&pasted.0) || file.is_some_and(|it| !is_pack_file(&it) && is_file(&it)) {
        return commands.trigger(ReportsPasted(pasted.0.clone()));
    }
    if is_link(pasted.0.as_ref()) && !pasted.0.trim().contains('\n') {
        return commands.trigger(Leave::Open(pasted.0.clone().into(), 0));
    }
    let text = match Link::find(&pasted.0) {
        Some(Link::Level(code) | Link::Replay(code, _)) if !pasted.0.trim().contains('\n') => code,
        _ => pasted.0.clone(),
    };
    let (mut document, index) = (session.document().clone(), session.index());
    match document.paste(index, &text) {
        Ok(0) => session.set_content(document.levels()[index].content.clone()),
        Ok(count) => {
            session.replace(document, index + 1);
            commands.tell(Phrase::new("editor-pasted").with("count", count));
        }
        Err(error) => commands.warn(explain(error, &words)),
    }
}

fn explain(error: PasteError, words: &Words) -> Phrase {
    match error {
        PasteError::NoLevel => Phrase::new("editor-nothing-to-paste"),
        PasteError::Refused(why) => refusal(&why),
        PasteError::Code(_) => Phrase::new("code-unreadable"),
        PasteError::Faulty(finding) => Phrase::new("editor-faulty-paste")
            .with("fault", finding.in_language(words.language()).cause),
    }
}
