//! The screen that leads from pack to pack: the chart, and a list of the user's own.

use bevy::prelude::*;

use super::bookmark::{Bookmark, TurnPage};
use super::chart::{CHART, Chart};
use super::removal::remove_button;
use crate::game::core::{Go, Screen};
use crate::game::data::{Library, PlayerHome, Shelf, Source, Words, kept_file};
use crate::game::screens::keepsakes::star_count;
use crate::game::ui::*;
use crate::game::world::*;
use crate::journey::{Journey, Listing};

pub(super) fn plugin(app: &mut App) {
    let sea = |viewport: Res<Viewport>| backdrop("sea", &viewport);
    app.add_systems(
        Update,
        (
            view(Screen::Continent, Depth::Landscape, never, sea),
            view(
                Screen::Continent,
                Layer::Interface,
                resource_changed::<Shelf>,
                draw,
            ),
        ),
    );
}

const LIST_WIDTH: f32 = 250.0;
/// The room for the buttons at the top.
const BAR: f32 = 70.0;

fn draw(
    bookmark: Res<Bookmark>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
    home: Res<PlayerHome>,
) -> Element {
    let journey = library.journey();
    let page = bookmark.page(&journey);
    let above = if viewport.is_upright() { BAR } else { 0.0 };
    let room = viewport.size - Vec2::new(8.0, above);
    let chart = Chart {
        journey: &journey,
        words: &words,
        marked: &page.listing.key,
        train: bookmark.train.as_ref().map(|train| &train.source),
        // Fitted into a low window, its stops would be too close for a finger.
        scale: match viewport.is_sideways() {
            true => room.x * 0.58 / CHART.x,
            false => (room / CHART).min_element(),
        },
    };
    let own = own_packs(&journey, &home, &words);
    let content = match viewport.is_small() {
        true => {
            let top = chart.depth_of_marked().unwrap_or_default() - room.y / 2.0;
            let top = top.min(CHART.y * chart.scale - room.y).max(0.0);
            scrolling_from(
                "continent",
                top,
                column(0.0).child(chart.draw()).children(own),
            )
        }
        false => {
            let own = own.map(|own| scrolling("own-packs", own));
            let own = own.map(|own| own.style(|node| node.max_height = px(room.y - 2.0 * BAR)));
            row(24.0).child(chart.draw()).children(own)
        }
    };
    let collection = button(words.get("collection"), Go::To(Screen::Collection));
    let ways = row(0.0)
        .at(Rect::new(14.0, 4.0, viewport.size.x - 14.0, BAR))
        .child(back_button(&words).colour(CREAM))
        .child(spring())
        .child(collection.symbol("postcard").sized(0.0, 46.0));
    block()
        .fill()
        .child(content.at(Rect::new(0.0, above, room.x, above + room.y)))
        .child(ways)
}

fn own_packs(journey: &Journey<Source>, home: &PlayerHome, words: &Words) -> Option<Element> {
    let entry = |listing: &Listing<Source>| {
        let (name, author) = (words.pack_name(listing.pack), words.author(listing.pack));
        let remove = kept_file(&listing.key, home)
            .map(|file| remove_button(file.into(), &name, words).sized(46.0, 46.0));
        let width = LIST_WIDTH - if remove.is_some() { 52.0 } else { 0.0 };
        let height = if author.is_some() { 64.0 } else { 48.0 };
        let face = column(0.0)
            .child(label_within(&name, [13.0, 16.0], width - 20.0, INK))
            .children(author.map(|by| label_within(&by, [10.0, 11.0], width - 20.0, SLATE)))
            .child(star_count(journey.tally(listing.pack), 12.0, SLATE));
        let entry = button(name, TurnPage::To(listing.key.clone()));
        let entry = entry.face(face).sized(width, height).flat();
        row(6.0).child(entry).children(remove)
    };
    let own = journey.packs().filter(|listing| !listing.is_shipped());
    let entries: Vec<_> = own.map(entry).collect();
    let list = card(column(8.0))
        .padded(14.0, 14.0)
        .style(|node| node.margin = UiRect::all(px(8)))
        .child(label(words.get("own-packs"), 18.0, INK));
    (!entries.is_empty()).then(|| list.children(entries))
}
