//! The country behind the board, or a pack's own picture in its place.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use crate::draw::svg_of_all;
use crate::game::art::{Gallery, Picture};
use crate::game::core::{Frame, Screen};
use crate::game::data::Library;
use crate::game::level::stage::{Origin, Stage};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Country;
use crate::scene::{self, Art, Bounds, CELL_UNITS, Setting, stop_of};

pub(super) fn plugin(app: &mut App) {
    let let_grow = |mut clearings: ResMut<Clearings>| clearings.0.clear();
    let go_back = |screen: Res<State<Screen>>, mut stop: ResMut<LineStop>| {
        if !matches!(screen.get(), Screen::Play | Screen::Editor) {
            stop.set_if_neq(LineStop(0));
        }
    };
    let scenery = |stage: Res<Stage>| stage.country.clone();
    app.init_resource::<Scenery>()
        .init_resource::<Clearings>()
        .init_resource::<LineStop>()
        .init_resource::<Waters>()
        .add_systems(OnEnter(Screen::Play), arrive)
        .add_systems(OnExit(Screen::Play), let_grow)
        .add_systems(Update, go_back.in_set(Frame::React))
        .add_systems(Update, landscape(Screen::Play, scenery));
}

/// Where the railway needs the land, so that no tree or house stands there. In interface units.
#[derive(Resource, Default, PartialEq)]
pub struct Clearings(pub Vec<Rect>);

/// How far along its country's line the level on screen lies.
#[derive(Resource, Default, PartialEq)]
pub struct LineStop(pub usize);

/// Where the landscape on screen has open water, in interface units.
#[derive(Resource, Default)]
pub(super) struct Waters(pub Vec<Rect>);

/// A level of no pack has a stop that its id picks.
fn arrive(stage: Res<Stage>, library: Library, mut stop: ResMut<LineStop>) {
    stop.0 = match &stage.origin {
        Origin::Pack(address) => {
            (library.get(&address.source)).map_or(0, |pack| stop_of(&pack.levels, address.index))
        }
        // The editor has set it.
        Origin::Editor => stop.0,
        _ => stage.level.id.bytes().map(usize::from).sum(),
    };
}

/// What lies behind the screen.
#[derive(Resource, Default, PartialEq)]
pub struct Scenery(pub Country);

/// Systems that keep the land of the country that `scenery` returns behind a screen.
pub fn landscape<M>(
    screen: Screen,
    scenery: impl IntoSystem<(), Country, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    let follow = scenery.pipe(follow).run_if(in_state(screen));
    let changed = (resource_changed::<Scenery>.or_eager(resource_changed::<Gallery>))
        .or_eager(resource_changed::<Clearings>.or_eager(resource_changed::<LineStop>));
    let view = view(screen, Depth::Landscape, changed, draw);
    (follow.in_set(Frame::React), view).into_configs()
}

/// It asks for the board's pictures too, so that those are ready when a level opens from the map.
fn follow(In(country): In<Country>, mut shown: ResMut<Scenery>, mut gallery: ResMut<Gallery>) {
    let gallery = gallery.bypass_change_detection();
    (country.pictures().iter()).for_each(|own| gallery.ask_for(own));
    shown.set_if_neq(Scenery(country));
}

fn draw(
    (shown, gallery): (Res<Scenery>, Res<Gallery>),
    clearings: Res<Clearings>,
    stop: Res<LineStop>,
    viewport: Res<Viewport>,
    mut waters: ResMut<Waters>,
) -> Figure {
    waters.0.clear();
    let (country, pictures) = (&shown.0, gallery.pictures());
    let own = country.landscape().filter(|it| pictures.get(it).is_some());
    if own.is_some() {
        return backdrop(Art { own, ..default() }, &viewport);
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
        country,
        stop: stop.0,
    };
    let view = viewport.size.max(Vec2::ONE) / CELL_UNITS;
    let land = scene::land(setting, view, &taken);
    let in_window =
        |lake: Bounds| Rect::from_center_size(lake.centre * CELL_UNITS, lake.size * CELL_UNITS);
    waters.0.extend(scene::waters(&land).map(in_window));
    // As one picture, it costs a frame no more than a photograph does.
    let svg = svg_of_all(
        &land,
        view,
        pictures,
        viewport.size.x * viewport.pixels_per_unit,
    );
    backdrop(Picture::from_markup(svg), &viewport)
}
