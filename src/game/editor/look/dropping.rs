//! A picture that is dropped on the editor becomes the pack's own: for the part that is open, or as its landscape.

use std::convert::Infallible;

use bevy::prelude::*;

use super::changing::{ChangePart, How, PartAtHand};
use crate::game::core::{Dropped, Notify, Phrase, Screen};
use crate::game::editor::files::file_name;
use crate::game::editor::state::{Session, Tab};
use crate::game::platform::{Awaited, StartJob};
use crate::pack::{AdoptError, Item, Part, Unfit, is_picture_file};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_dropped.run_if(in_state(Screen::Editor)));
}

fn take_dropped(
    mut dropped: On<Dropped>,
    mut commands: Commands,
    (session, at_hand): (Res<Session>, Res<PartAtHand>),
    mut tab: ResMut<Tab>,
) {
    if !is_picture_file(&dropped.file) {
        return;
    }
    dropped.is_taken = true;
    let part = match *tab {
        Tab::Part if at_hand.frame().is_some() => Some(**at_hand),
        Tab::Pack => None,
        _ => {
            *tab = Tab::Look;
            return commands.explain("postcard", Phrase::new("editor-picture-for-what"));
        }
    };
    let (document, picture) = (session.document().clone(), dropped.file.clone());
    let (pack_file, name) = (document.path(), file_name(&picture));
    let conclude = move |adopted, world: &mut World| {
        let session = world.get_resource::<Session>();
        match adopted {
            _ if session.is_none_or(|it| it.document().path() != pack_file) => {}
            Ok(name) => name_in_pack(part, name, world),
            Err(why) => world.warn(refusal(why).with("file", name)),
        }
    };
    (commands.job(move || document.adopt_picture(&picture), conclude)).insert(Awaited);
}

fn name_in_pack(part: Option<Part>, name: String, world: &mut World) {
    if let Some(part) = part {
        return world.trigger(ChangePart(part, How::Add(Item::Picture(name, None))));
    }
    let Ok(()) = world.resource_mut::<Session>().change(|document, _| {
        document.set_landscape(&name);
        Ok::<_, Infallible>(())
    });
}

fn refusal(why: AdoptError) -> Phrase {
    match why {
        AdoptError::NoFolder => Phrase::new("editor-picture-no-folder"),
        AdoptError::Unfit(Unfit::Huge) => Phrase::new("editor-picture-huge"),
        AdoptError::Unfit(_) => Phrase::new("editor-picture-unfit"),
        AdoptError::Io(cause) => {
            Phrase::new("editor-picture-failed").with("cause", cause.to_string())
        }
    }
}
