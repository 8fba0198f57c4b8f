//! Where the player's train stands, and which pack and page the map is open at.

use std::ops::Range;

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
    pub levels: Range<usize>,
    /// Counted from 1.
    pub number: usize,
    pub count: usize,
}

impl<'a> Page<'a> {
    fn around(listing: &'a Listing<'a, Source>, index: usize) -> Self {
        let (starts, end) = (page_starts(listing.pack), listing.pack.levels.len());
        let marked = index.min(end - 1);
        let number = starts.partition_point(|&start| start <= marked);
        Self {
            listing,
            marked,
            levels: starts[number - 1]..*starts.get(number).unwrap_or(&end),
            number,
            count: starts.len(),
        }
    }

    pub fn is_last(&self) -> bool {
        self.number == self.count
    }
}

fn page_starts(pack: &Pack) -> Vec<usize> {
    let (mut starts, mut main_levels) = (vec![0], 0);
    for (index, level) in pack.levels.iter().enumerate() {
        let is_full = index - starts[starts.len() - 1] == MOST_LEVELS_A_PAGE;
        if is_full || (!level.siding && main_levels == MAIN_LEVELS_A_PAGE) {
            starts.push(index);
            main_levels = 0;
        }
        main_levels += usize::from(!level.siding);
    }
    starts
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
    let (listing, index) = match &*turn {
        TurnPage::To(source) => {
            commands.trigger(Go::To(Screen::Map));
            let listing = packs[place_of(source).unwrap_or(place)];
            let mut levels = listing.pack.levels.iter();
            let left =
                levels.position(|at| !at.siding && journey.record(listing.pack, at).is_none());
            (listing, left.unwrap_or_default())
        }
        TurnPage::Back => {
            let before = match page.levels.start.checked_sub(1) {
                Some(index) => Page::around(page.listing, index),
                None => Page::around(packs[(place + packs.len() - 1) % packs.len()], usize::MAX),
            };
            (before.listing, before.levels.start)
        }
        TurnPage::Forward if page.is_last() => (packs[(place + 1) % packs.len()], 0),
        TurnPage::Forward => (page.listing, page.levels.end),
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
