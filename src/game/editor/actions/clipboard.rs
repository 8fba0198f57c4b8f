//! Boards and levels, to and from other programs and other packs.

use std::mem::discriminant;

use bevy::prelude::*;

use super::messages::refusal;
use crate::game::core::{Notify, Phrase, Screen, on_top};
use crate::game::data::Words;
use crate::game::editor::files::file_name;
use crate::game::editor::state::Session;
use crate::game::input::Intent;
use crate::game::level::{link_to, share};
use crate::game::platform::{Page, Site, paste_text};
use crate::link::Link;
use crate::pack::{PasteError, pasted_levels};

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
        (HandOn::PackAsDownload, _, Some(page)) => {
            let document = session.document();
            (page.download)(&file_name(&document.path()), document.text());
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

/// A bare board replaces one of its own kind. Anything else comes after the level at hand.
fn paste(
    pasted: On<Pasted>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    words: Res<Words>,
) {
    let text = match Link::find(&pasted.0) {
        Some(Link::Level(code)) if !pasted.0.trim().contains('\n') => code,
        _ => pasted.0.clone(),
    };
    let levels = match pasted_levels(&text) {
        Ok(levels) => levels,
        Err(error) => return commands.warn(explain(error, &words)),
    };
    if let [only] = &levels[..]
        && only.span().is_none()
        && discriminant(&only.content) == discriminant(session.content())
    {
        return session.set_content(only.content.clone());
    }
    let done = Phrase::new("editor-pasted").with("count", levels.len());
    let inserted = session.change(|document, index| {
        *index += 1;
        document.insert(*index, levels).map(drop)
    });
    match inserted {
        Ok(()) => commands.tell(done),
        Err(why) => commands.warn(refusal(&why)),
    }
}

fn explain(error: PasteError, words: &Words) -> Phrase {
    match error {
        PasteError::NoLevel => Phrase::new("editor-nothing-to-paste"),
        PasteError::Code(_) => Phrase::new("code-unreadable"),
        PasteError::Faulty(finding) => Phrase::new("editor-faulty-paste")
            .with("fault", finding.in_language(words.language()).cause),
    }
}
