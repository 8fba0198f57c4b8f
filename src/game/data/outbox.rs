//! Files that the player makes to send to someone.

use bevy::prelude::*;

use super::saving::PlayerHome;
use crate::game::core::{Notify, Phrase};
use crate::game::platform::{Page, StartJob, made_folder, write_file};

/// A browser downloads it. A desktop writes it to the outbox, over the last of that name. The message `made` then says
/// which `file` it is.
pub fn hand_out(name: String, bytes: Vec<u8>, made: &'static str, world: &mut World) {
    let tell = move |file: String, world: &mut World| {
        world.explain("share", Phrase::new(made).with("file", file));
    };
    if let Some(page) = world.get_resource::<Page>() {
        (page.download)(&name, &bytes);
        return tell(name, world);
    }
    let folder = world.resource::<PlayerHome>().outbox();
    let write = move || {
        let file = made_folder(&folder).join(name);
        write_file(&file, bytes).map(|()| file)
    };
    world.commands().job(write, move |file, world| match file {
        Ok(file) => tell(file.display().to_string(), world),
        Err(cause) => world.warn(Phrase::new("file-not-made").with("cause", cause.to_string())),
    });
    world.flush();
}
