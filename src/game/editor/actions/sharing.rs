//! The whole pack, as it stands, as one file or one link.

use bevy::prelude::*;

use crate::game::core::{Notify, Phrase};
use crate::game::data::{Words, hand_out};
use crate::game::editor::state::Session;
use crate::game::platform::{Site, StartJob, copy_text};
use crate::pack::{Bundle, LINK_LENGTH, Report};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

#[derive(Event, Clone, Copy, Debug)]
pub enum SharePack {
    AsFile,
    AsLink,
}

fn share(way: On<SharePack>, mut commands: Commands, session: Res<Session>) {
    let (way, document) = (*way, session.document().clone());
    let hand_on = move |bundle: Result<Bundle, Report>, world: &mut World| {
        let language = world.resource::<Words>().language();
        let bundle = match bundle {
            Ok(bundle) => bundle,
            Err(report) => return world.warn(not_shared(report.in_language(language).brief())),
        };
        match way {
            SharePack::AsFile => as_file(&bundle, world),
            SharePack::AsLink => as_link(&bundle, world),
        }
        if let Some(lack) = bundle.lacks.first() {
            let cause = lack.in_language(language).cause;
            world.warn(Phrase::new("share-no-picture").with("cause", cause));
        }
    };
    commands.job(move || Bundle::of(&document), hand_on);
}

fn not_shared(cause: impl ToString) -> Phrase {
    Phrase::new("share-failed").with("cause", cause.to_string())
}

fn as_file(bundle: &Bundle, world: &mut World) {
    let name = format!("{}.zip", bundle.stem());
    match bundle.to_zip() {
        Ok(zip) => hand_out(name, zip, "share-file-made", world),
        Err(cause) => world.warn(not_shared(cause)),
    }
}

fn as_link(bundle: &Bundle, world: &mut World) {
    let Some(link) = bundle.to_link(world.resource::<Site>().0.as_deref()) else {
        return world.warn(Phrase::new("share-link-too-long"));
    };
    let (length, left_out) = (link.address.len(), link.left_out.len());
    copy_text(link.address, world, move |is_copied, world| {
        if !is_copied {
            world.warn(Phrase::new("share-link-not-copied"));
        } else if left_out > 0 {
            world.warn(Phrase::new("share-link-no-picture").with("count", left_out));
        } else if length > LINK_LENGTH {
            world.warn(Phrase::new("share-link-long").with("length", length));
        } else {
            world.tell(Phrase::new("share-link-copied").with("length", length));
        }
    });
}
