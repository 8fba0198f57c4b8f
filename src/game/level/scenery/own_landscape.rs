//! A pack's own picture: read in one job, and drawn in another, far from the window's frame.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Notify, Phrase, Screen};
use crate::game::data::Words;
use crate::game::platform::{Errand, ErrandKind, StartJob, Workshop, start_errand};
use crate::pack::{Finding, Landscape, Unfit, picture_bytes};

#[derive(Serialize, Deserialize)]
struct Paint(Vec<u8>);

impl Errand for Paint {
    type Answer = Result<Landscape, Unfit>;

    #[cfg(target_family = "wasm")]
    const PATIENCE: Option<std::time::Duration> = Some(crate::pack::PATIENCE);

    fn run(self, _: &Workshop) -> Self::Answer {
        Landscape::drawn_apart(&self.0)
    }

    #[cfg(target_family = "wasm")]
    fn given_up(is_late: bool) -> Self::Answer {
        Err(if is_late { Unfit::Slow } else { Unfit::Failed })
    }
}

pub fn landscape_errand() -> ErrandKind {
    ErrandKind::of::<Paint>()
}

/// Either job.
#[derive(Component)]
pub(super) struct Fetching;

/// `show` gets the picture that the pack in `file` calls `name`, unless it cannot be shown.
pub(super) fn fetch(
    commands: &mut Commands,
    (file, name): (PathBuf, String),
    show: fn(Option<Arc<Landscape>>, &mut World),
) {
    let sought = name.clone();
    let paint = move |bytes: Result<Vec<u8>, Unfit>, world: &mut World| match bytes {
        Ok(bytes) => {
            let conclude = move |drawn: Result<Landscape, Unfit>, world: &mut World| {
                let warning = drawn
                    .as_ref()
                    .map_or_else(|unfit| Some(unfit.warning(&name)), |it| it.warning(&name));
                warn_of(warning, world);
                show(drawn.ok().map(Arc::new), world);
            };
            start_errand(&mut world.commands(), Paint(bytes), conclude).insert(Fetching);
        }
        Err(unfit) => {
            // The editor lists this itself, and would say it for every letter of a name.
            let is_listed = *world.resource::<State<Screen>>() == Screen::Editor;
            warn_of((!is_listed).then(|| unfit.warning(&name)), world);
            show(None, world);
        }
    };
    commands
        .job(move || picture_bytes(&file, &sought), paint)
        .insert(Fetching);
}

fn warn_of(warning: Option<Finding>, world: &mut World) {
    if let Some(warning) = warning {
        warn!("{}", warning.cause);
        let cause = warning
            .in_language(world.resource::<Words>().language())
            .cause;
        world
            .commands()
            .warn(Phrase::new("landscape-warning").with("cause", cause));
    }
}
