//! The country behind the board, or a pack's own picture, which reloads as the pack does.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::own_landscape::{Fetching, fetch};
use crate::draw::svg_of_all;
use crate::game::art::Picture;
use crate::game::core::{Frame, Screen};
use crate::game::data::{Library, Source};
use crate::game::level::stage::{Origin, Stage};
use crate::game::platform::{Waker, Watcher};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::{Landscape, picture_path};
use crate::scene::{self, Bounds, CELL_UNITS, Setting, stop_of};

pub(super) fn plugin(app: &mut App) {
    let let_grow = |mut clearings: ResMut<Clearings>| clearings.0.clear();
    let go_back = |mut stop: ResMut<LineStop>| stop.0 = 0;
    app.init_resource::<OwnLandscape>()
        .init_resource::<Clearings>()
        .init_resource::<LineStop>()
        .init_resource::<Waters>()
        .add_systems(OnEnter(Screen::Play), arrive)
        .add_systems(OnExit(Screen::Play), (let_grow, go_back))
        .add_systems(Update, landscape(Screen::Play, scenery));
}

/// Where the railway needs the land, so that no tree or house stands there. In interface units.
#[derive(Resource, Default, PartialEq)]
pub struct Clearings(pub Vec<Rect>);

/// How far along its country's line the level in play lies.
#[derive(Resource, Default)]
pub(super) struct LineStop(pub usize);

/// Where the landscape on screen has open water, in interface units.
#[derive(Resource, Default)]
pub(super) struct Waters(pub Vec<Rect>);

/// A level of no pack has a stop that its id picks.
fn arrive(stage: Res<Stage>, library: Library, mut stop: ResMut<LineStop>) {
    stop.0 = match &stage.origin {
        Origin::Pack(address) => {
            (library.get(&address.source)).map_or(0, |pack| stop_of(&pack.levels, address.index))
        }
        Origin::Editor => 0,
        _ => stage.level.id.bytes().map(usize::from).sum(),
    };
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
    picture: Option<Arc<Landscape>>,
    watcher: Option<Watcher>,
}

impl OwnLandscape {
    #[cfg(test)]
    pub fn theme(&self) -> &str {
        self.scenery.theme
    }

    #[cfg(test)]
    pub fn is_shown(&self) -> bool {
        self.picture.is_some()
    }
}

fn follow(
    In(scenery): In<Scenery>,
    mut commands: Commands,
    mut shown: ResMut<OwnLandscape>,
    earlier: Query<Entity, With<Fetching>>,
    waker: Res<Waker>,
) {
    let path = (scenery.own.as_ref()).and_then(|(file, name)| picture_path(file, name));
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
    if let Some(own) = scenery.own {
        fetch(&mut commands, own, |picture, world| {
            world.resource_mut::<OwnLandscape>().picture = picture
        });
    }
}

fn draw(
    shown: Res<OwnLandscape>,
    clearings: Res<Clearings>,
    stop: Res<LineStop>,
    viewport: Res<Viewport>,
    mut waters: ResMut<Waters>,
) -> Figure {
    waters.0.clear();
    if let Some(own) = &shown.picture {
        return backdrop(own.clone(), &viewport);
    }
    // A screen that asks for no land keeps the window's middle.
    let middle = [Rect::from_center_size(
        viewport.size / 2.0,
        viewport.size * 0.74,
    )];
    let taken = if clearings.0.is_empty() {
        &middle[..]
    } else {
        &clearings.0
    };
    let taken = Vec::from_iter(
        taken
            .iter()
            .map(|land| Bounds::between(land.min / CELL_UNITS, land.max / CELL_UNITS)),
    );
    let setting = Setting {
        theme: shown.scenery.theme,
        stop: stop.0,
    };
    let view = viewport.size.max(Vec2::ONE) / CELL_UNITS;
    let land = scene::land(setting, view, &taken);
    let in_window =
        |lake: Bounds| Rect::from_center_size(lake.centre * CELL_UNITS, lake.size * CELL_UNITS);
    waters.0.extend(scene::waters(&land).map(in_window));
    // As one picture, it costs a frame no more than a photograph does.
    backdrop(Picture::from_markup(svg_of_all(&land, view)), &viewport)
}
