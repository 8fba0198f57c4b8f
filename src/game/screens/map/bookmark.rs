//! Which pack and page the map is open at.

use bevy::prelude::*;

use crate::game::core::{Screen, on_top};
use crate::game::data::{LevelAddress, Library, Source};
use crate::game::input::Intent;
use crate::game::level::{Origin, Stage};
use crate::pack::{Line, Pack};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Screen::Map), open_where_the_player_is)
        .add_observer(turn)
        .add_observer(turn_by_key.run_if(on_top(Screen::Map)));
}

pub const PAGE: usize = 16;

/// The level whose page is showing, and which has the focus first.
#[derive(Resource, Default)]
pub struct Bookmark(Option<LevelAddress>);

#[derive(Event, Clone, Debug)]
pub enum TurnPage {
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
        Origin::Pack(address) => Some(address.clone()),
        _ => None,
    });
    bookmark.0 = last_played.or_else(|| library.journey().current());
}

/// Line by line; within a line, the campaign's packs and then the user's.
pub fn in_map_order<'a>(library: &'a Library) -> Vec<(&'a Source, &'a Pack)> {
    let on = |line| library.packs().filter(move |(_, pack)| pack.line == line);
    [Line::Main, Line::Yard, Line::Survey]
        .into_iter()
        .flat_map(on)
        .collect()
}

/// The bookmarked pack's place among `packs`, and the level. A pack may have gone or shrunk meanwhile.
pub fn locate(bookmark: &Bookmark, packs: &[(&Source, &Pack)]) -> (usize, usize) {
    let found = bookmark.0.as_ref().and_then(|address| {
        let place = packs
            .iter()
            .position(|(source, _)| **source == address.source)?;
        Some((place, address.index.min(packs[place].1.levels.len() - 1)))
    });
    found.unwrap_or((0, 0))
}

fn turn(turn: On<TurnPage>, mut bookmark: ResMut<Bookmark>, library: Library) {
    let packs = in_map_order(&library);
    let (place, index) = locate(&bookmark, &packs);
    let (page, count) = (index / PAGE * PAGE, packs.len());
    let (place, index) = match &*turn {
        TurnPage::To(wanted) => {
            let place = packs
                .iter()
                .position(|(source, _)| *source == wanted)
                .unwrap_or(place);
            let pack = packs[place].1;
            let unfinished = pack
                .levels
                .iter()
                .position(|level| library.journey().record(pack, level).is_none());
            (place, unfinished.unwrap_or(0))
        }
        TurnPage::Back if page > 0 => (place, page - PAGE),
        TurnPage::Back => {
            let before = (place + count - 1) % count;
            (before, (packs[before].1.levels.len() - 1) / PAGE * PAGE)
        }
        TurnPage::Forward if page + PAGE < packs[place].1.levels.len() => (place, page + PAGE),
        TurnPage::Forward => ((place + 1) % count, 0),
    };
    let source = packs[place].0.clone();
    bookmark.0 = Some(LevelAddress { source, index });
}

/// The gamepad's shoulder buttons turn pages here.
fn turn_by_key(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Undo => commands.trigger(TurnPage::Back),
        Intent::Redo => commands.trigger(TurnPage::Forward),
        _ => {}
    }
}
