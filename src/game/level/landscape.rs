//! The country behind the board, or a pack's own picture, which reloads as the pack does.

use std::path::PathBuf;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::stage::{Origin, Stage};
use crate::game::art::Picture;
use crate::game::core::{Frame, Screen};
use crate::game::data::{Library, Source};
use crate::game::platform::{StartJob, Waker, Watcher};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Landscape;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnLandscape>()
        .add_systems(Update, landscape(Screen::Play, scenery));
}

/// What should lie behind a board.
#[derive(Clone, Default, PartialEq)]
pub struct Scenery {
    pub theme: &'static str,
    /// A pack's file, and the picture that it names. The theme stands in for one that cannot be shown.
    pub own: Option<(PathBuf, String)>,
}

/// Systems that keep what `scenery` returns behind a screen.
pub fn landscape<M>(
    screen: Screen,
    scenery: impl IntoSystem<(), Scenery, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    let follow = scenery.pipe(follow).run_if(in_state(screen));
    let changed = resource_changed::<OwnLandscape>;
    let view = view(screen, Depth::Landscape, changed, draw);
    (follow.in_set(Frame::React), view).into_configs()
}

/// For [`Scenery::own`].
pub fn own_picture(source: &Source, library: &Library) -> Option<(PathBuf, String)> {
    match source {
        Source::File(file) => Some((file.clone(), library.get(source)?.landscape.clone()?)),
        Source::Shipped(_) => None,
    }
}

fn scenery(stage: Res<Stage>, library: Library, shown: Res<OwnLandscape>) -> Scenery {
    let own = match &stage.origin {
        Origin::Pack(address) => own_picture(&address.source, &library),
        // A trial keeps what was behind the editor.
        Origin::Editor => shown.scenery.own.clone(),
        _ => None,
    };
    Scenery {
        theme: stage.theme,
        own,
    }
}

#[derive(Resource, Default)]
pub struct OwnLandscape {
    scenery: Scenery,
    picture: Option<Landscape>,
    watcher: Option<Watcher>,
}

impl OwnLandscape {
    pub fn is_shown(&self) -> bool {
        self.picture.is_some()
    }
}

#[derive(Component)]
struct Reading;

fn follow(
    In(scenery): In<Scenery>,
    mut commands: Commands,
    mut shown: ResMut<OwnLandscape>,
    earlier: Query<Entity, With<Reading>>,
    waker: Res<Waker>,
) {
    let path = (scenery.own.as_ref()).and_then(|(file, name)| Landscape::path(file, name));
    let watcher = shown.bypass_change_detection().watcher.as_mut();
    let written = watcher.map(Watcher::changed_files).unwrap_or_default();
    let is_rewritten = path.as_ref().is_some_and(|path| written.contains(path));
    let is_another = scenery.own != shown.scenery.own;
    if scenery != shown.scenery {
        shown.scenery = scenery.clone();
    }
    if is_another {
        shown.picture = None;
        shown.watcher = path.as_ref().and_then(|path| path.parent()).map(|folder| {
            let mut watcher = Watcher::new(waker.clone(), |_| true);
            // A folder that cannot be watched has been reported with its pack.
            watcher.watch(folder);
            watcher
        });
    }
    if !is_another && !is_rewritten {
        return;
    }
    for job in &earlier {
        commands.entity(job).despawn();
    }
    if let Some((file, name)) = scenery.own {
        let read = move || Landscape::read(&file, &name).ok();
        let show =
            |picture, world: &mut World| world.resource_mut::<OwnLandscape>().picture = picture;
        commands.job(read, show).insert(Reading);
    }
}

fn draw(shown: Res<OwnLandscape>, viewport: Res<Viewport>) -> Figure {
    let picture = match &shown.picture {
        Some(own) => Picture::from(own.clone()),
        None => Picture::new(format!("landscapes/{}", shown.scenery.theme)),
    };
    backdrop(picture, &viewport)
}
