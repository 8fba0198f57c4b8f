//! The map: the line across the Americas on the left, and one pack's levels on the right.

mod chart;
mod timetable;

use bevy::prelude::*;

use crate::game::input::Intent;
use crate::game::packs::{Library, Shelf, Source, Stop};
use crate::game::progression::{Origin, Stage};
use crate::game::state::{Screen, on_top};
use crate::game::theme::*;
use crate::game::words::Words;
use crate::pack::{Line, Pack};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Bookmark>.or_eager(resource_changed::<Shelf>);
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Screen::Map), open_where_the_player_is)
        .add_systems(
            Update,
            (
                view(Screen::Map, Layer::Landscape, never, || backdrop("sea")),
                view(Screen::Map, Layer::Interface, changed, draw),
            ),
        )
        .add_observer(turn)
        .add_observer(turn_by_key.run_if(on_top(Screen::Map)));
}

const PAGE: usize = 16;

/// The level whose page is showing, and which has the focus first.
#[derive(Resource, Default)]
struct Bookmark(Option<Stop>);

#[derive(Event, Clone, Debug)]
enum Turn {
    To(Source),
    Back,
    Forward,
}

fn open_where_the_player_is(
    mut bookmark: ResMut<Bookmark>,
    library: Library,
    stage: Option<Res<Stage>>,
) {
    let last_played = stage.and_then(|stage| match &stage.origin {
        Origin::Pack(stop) => Some(stop.clone()),
        _ => None,
    });
    bookmark.0 = last_played.or_else(|| library.first_unfinished());
}

/// Line by line; within a line, the campaign's packs and then the user's.
fn in_map_order<'a>(library: &'a Library) -> Vec<(&'a Source, &'a Pack)> {
    let on = |line| library.packs().filter(move |(_, pack)| pack.line == line);
    [Line::Main, Line::Yard, Line::Survey]
        .into_iter()
        .flat_map(on)
        .collect()
}

/// The bookmarked pack's place among `packs`, and the level. A pack may have gone or shrunk meanwhile.
fn locate(bookmark: &Bookmark, packs: &[(&Source, &Pack)]) -> (usize, usize) {
    let found = bookmark.0.as_ref().and_then(|stop| {
        let place = packs
            .iter()
            .position(|(source, _)| **source == stop.source)?;
        Some((place, stop.index.min(packs[place].1.levels.len() - 1)))
    });
    found.unwrap_or((0, 0))
}

fn turn(turn: On<Turn>, mut bookmark: ResMut<Bookmark>, library: Library) {
    let packs = in_map_order(&library);
    let (place, index) = locate(&bookmark, &packs);
    let (page, count) = (index / PAGE * PAGE, packs.len());
    let (place, index) = match &*turn {
        Turn::To(wanted) => {
            let place = packs
                .iter()
                .position(|(source, _)| *source == wanted)
                .unwrap_or(place);
            let pack = packs[place].1;
            let unfinished = pack
                .levels
                .iter()
                .position(|level| library.record(pack, level).is_none());
            (place, unfinished.unwrap_or(0))
        }
        Turn::Back if page > 0 => (place, page - PAGE),
        Turn::Back => {
            let before = (place + count - 1) % count;
            (before, (packs[before].1.levels.len() - 1) / PAGE * PAGE)
        }
        Turn::Forward if page + PAGE < packs[place].1.levels.len() => (place, page + PAGE),
        Turn::Forward => ((place + 1) % count, 0),
    };
    let source = packs[place].0.clone();
    bookmark.0 = Some(Stop { source, index });
}

/// The gamepad's shoulder buttons turn pages here.
fn turn_by_key(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Undo => commands.trigger(Turn::Back),
        Intent::Redo => commands.trigger(Turn::Forward),
        _ => {}
    }
}

fn draw(
    bookmark: Res<Bookmark>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let packs = in_map_order(&library);
    let (place, index) = locate(&bookmark, &packs);
    let (source, pack) = packs[place];
    let height = (viewport.size.y - 16.0).min((viewport.size.x - 560.0) * 1.5);
    row(0.0)
        .fill()
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .child(chart::draw(&library, source, &words, height))
        .child(timetable::draw(&library, source, pack, index, &words))
}
