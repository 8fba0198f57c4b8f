//! Where the player's train stands, and which pack and page the map is open at.

use bevy::prelude::*;

use crate::game::core::{Go, Screen, on_top};
use crate::game::data::{LevelAddress, Library, Source};
use crate::game::input::Intent;
use crate::game::level::{Origin, Stage};
use crate::journey::{Journey, Listing};
use crate::pack::Pack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnExit(Screen::Title), mark_current)
        .add_systems(OnEnter(Screen::Play), mark_played)
        .add_observer(turn)
        .add_observer(turn_by_key.run_if(on_top(Screen::Map)));
}

const MAIN_LEVELS_A_PAGE: usize = 16;
/// Sidings included.
const MOST_LEVELS_A_PAGE: usize = 48;

#[derive(Resource, Default)]
pub struct Bookmark {
    /// The level that the train stands at.
    pub train: Option<LevelAddress>,
    /// The level whose page is showing, and which has the focus first.
    open_at: Option<LevelAddress>,
}

impl Bookmark {
    fn at(address: Option<LevelAddress>) -> Self {
        Self {
            train: address.clone(),
            open_at: address,
        }
    }

    /// The page that is showing. Its pack may have gone or shrunk meanwhile.
    pub fn page<'a>(&self, journey: &'a Journey<Source>) -> Page<'a> {
        let found = self.open_at.as_ref().and_then(|address| {
            let listing = journey.packs().find(|at| at.key == address.source)?;
            Some(Page::around(listing, address.index))
        });
        found.unwrap_or_else(|| Page::around(in_map_order(journey)[0], 0))
    }
}

pub struct Page<'a> {
    pub listing: &'a Listing<'a, Source>,
    pub marked: usize,
    /// Either all in the depot, or none.
    pub levels: Vec<usize>,
    pub is_depot: bool,
    /// Counted from 1, along the line or within the depot.
    pub number: usize,
    pub count: usize,
}

impl<'a> Page<'a> {
    fn around(listing: &'a Listing<'a, Source>, index: usize) -> Self {
        let marked = index.min(listing.pack.levels.len() - 1);
        let is_depot = listing.pack.levels[marked].depot;
        let mut pages = pages(listing.pack, is_depot);
        let number = pages.partition_point(|page| page[0] <= marked);
        Self {
            listing,
            marked,
            count: pages.len(),
            levels: pages.swap_remove(number - 1),
            is_depot,
            number,
        }
    }

    pub fn is_last(&self) -> bool {
        self.number == self.count
    }
}

fn pages(pack: &Pack, is_depot: bool) -> Vec<Vec<usize>> {
    let (mut pages, mut stops) = (Vec::<Vec<usize>>::new(), 0);
    for (index, level) in (0..)
        .zip(&pack.levels)
        .filter(|(_, it)| it.depot == is_depot)
    {
        let is_full = !level.siding && stops == MAIN_LEVELS_A_PAGE;
        match pages.last_mut() {
            Some(page) if !is_full && page.len() < MOST_LEVELS_A_PAGE => page.push(index),
            _ => {
                pages.push(vec![index]);
                stops = 0;
            }
        }
        stops += usize::from(!level.siding);
    }
    pages
}

fn in_map_order<'a>(journey: &'a Journey<Source>) -> Vec<&'a Listing<'a, Source>> {
    journey
        .on_the_lines()
        .chain(journey.off_the_lines())
        .collect()
}

fn mark_current(mut bookmark: ResMut<Bookmark>, library: Library) {
    *bookmark = Bookmark::at(library.journey().current());
}

fn mark_played(mut bookmark: ResMut<Bookmark>, stage: Res<Stage>) {
    if let Origin::Pack(address) = &stage.origin {
        *bookmark = Bookmark::at(Some(address.clone()));
    }
}

#[derive(Event, Clone, Debug)]
pub enum TurnPage {
    /// From any screen.
    To(Source),
    Back,
    Forward,
    /// Into the pack's depot, or out of it.
    Depot,
}

fn turn(
    turn: On<TurnPage>,
    mut commands: Commands,
    mut bookmark: ResMut<Bookmark>,
    mut lists: Query<&mut ScrollPosition>,
    library: Library,
) {
    let journey = library.journey();
    let (packs, page) = (in_map_order(&journey), bookmark.page(&journey));
    let place_of = |source: &Source| packs.iter().position(|at| at.key == *source);
    let place = place_of(&page.listing.key).unwrap_or_default();
    let first_left = |listing: &Listing<Source>, is_depot: bool| {
        let levels = (0..).zip(&listing.pack.levels);
        let stops = levels.filter(|(_, level)| !level.siding && level.depot == is_depot);
        let first = stops.min_by_key(|(_, level)| journey.record(listing.pack, level).is_some());
        first.map_or(0, |(index, _)| index)
    };
    let neighbour = |number: usize| pages(page.listing.pack, page.is_depot)[number - 1][0];
    let (listing, index) = match &*turn {
        TurnPage::To(source) => {
            commands.trigger(Go::To(Screen::Map));
            let listing = packs[place_of(source).unwrap_or(place)];
            (listing, first_left(listing, false))
        }
        TurnPage::Depot => (page.listing, first_left(page.listing, !page.is_depot)),
        TurnPage::Back if page.number == 1 => {
            let before = packs[(place + packs.len() - 1) % packs.len()];
            (
                before,
                pages(before.pack, false).pop().map_or(0, |last| last[0]),
            )
        }
        TurnPage::Back => (page.listing, neighbour(page.number - 1)),
        TurnPage::Forward if page.is_last() => (packs[(place + 1) % packs.len()], 0),
        TurnPage::Forward => (page.listing, neighbour(page.number + 1)),
    };
    let source = listing.key.clone();
    bookmark.open_at = Some(LevelAddress { source, index });
    for mut scrolled in &mut lists {
        scrolled.0 = Vec2::ZERO;
    }
}

/// The gamepad's shoulder buttons turn pages here.
fn turn_by_key(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Undo => commands.trigger(TurnPage::Back),
        Intent::Redo => commands.trigger(TurnPage::Forward),
        _ => {}
    }
}
