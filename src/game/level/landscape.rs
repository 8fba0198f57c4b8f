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
    let let_grow = |mut clearings: ResMut<Clearings>| clearings.0.clear();
    app.init_resource::<OwnLandscape>()
        .init_resource::<Clearings>()
        .add_systems(OnExit(Screen::Play), let_grow)
        .add_systems(Update, landscape(Screen::Play, scenery));
}

/// Where the railway needs the land, so that no tree or house stands there. In interface units.
#[derive(Resource, Default, PartialEq)]
pub struct Clearings(pub Vec<Rect>);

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
    let changed = resource_changed::<OwnLandscape>.or_eager(resource_changed::<Clearings>);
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

fn draw(shown: Res<OwnLandscape>, clearings: Res<Clearings>, viewport: Res<Viewport>) -> Figure {
    let in_thousandths = |place: &Rect| {
        let [min, max] =
            [place.min, place.max].map(|corner| (corner / viewport.size * 1000.0).as_ivec2());
        [min.x, min.y, max.x, max.y]
    };
    let picture = match &shown.picture {
        Some(own) => Picture::from(own.clone()),
        None => Picture {
            clearings: clearings.0.iter().map(in_thousandths).collect(),
            ..Picture::new(format!("landscapes/{}", shown.scenery.theme))
        },
    };
    backdrop(picture, &viewport)
}
