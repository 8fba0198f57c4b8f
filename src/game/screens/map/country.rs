//! One page of a pack, as a line over its landscape.

use bevy::prelude::*;

use super::bookmark::{Bookmark, Page, TurnPage};
use super::plan::{Plan, Stop};
use super::station::Station;
use super::track::track;
use crate::game::art::Picture;
use crate::game::core::{Go, Phrase, Screen};
use crate::game::data::{LevelAddress, Library, SavedJournal, Shelf, Source, Words};
use crate::game::level::{Clearings, landscape};
use crate::game::puzzles::shuffle_button;
use crate::game::screens::keepsakes::{country_of, postcard, siding_count, star_count, stars_of};
use crate::game::screens::report::report_button;
use crate::game::ui::*;
use crate::game::world::square;
use crate::journey::{Journey, Lock, numbers};
use crate::pack::{Country, Line};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Bookmark>.or_eager(resource_changed::<Shelf>);
    let let_grow = |mut clearings: ResMut<Clearings>| clearings.0.clear();
    app.add_systems(OnExit(Screen::Map), let_grow).add_systems(
        Update,
        (
            landscape(Screen::Map, scenery),
            view(Screen::Map, Layer::Interface, changed, draw),
        ),
    );
}

/// The room for the buttons at the top and, in an upright window, at the bottom.
const BAR: f32 = 74.0;
const SCROLL_BAR: f32 = 8.0;
/// The share of a wide window that the line may take. The rest is left to the landscape.
const LINE_SHARE: f32 = 0.8;

fn scenery(bookmark: Res<Bookmark>, library: Library) -> Country {
    country_of(bookmark.page(&library.journey()).listing)
}

fn draw(
    bookmark: Res<Bookmark>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
    journal: Res<SavedJournal>,
    mut clearings: ResMut<Clearings>,
) -> Element {
    let journey = library.journey();
    let page = bookmark.page(&journey);
    let bars = if viewport.is_upright() { 2.0 } else { 1.0 };
    let room = viewport.size - Vec2::new(SCROLL_BAR, bars * BAR);
    let width = room.x * if viewport.is_small() { 1.0 } else { LINE_SHARE };
    let plan = Plan::new(&page, width);
    let land = Vec2::new(width, plan.height);
    clearings.set_if_neq(Clearings(vec![Rect::from_center_size(
        room / 2.0 + Vec2::Y * BAR,
        land,
    )]));
    let marked = plan.stops.iter().find(|stop| stop.index == page.marked);
    // The train stands at the marker, so the sign alone would not bring it into view.
    let middle = marked.map_or(0.0, |stop| stop.sign.union_point(stop.marker).center().y);
    let top = (middle - room.y / 2.0).min(plan.height - room.y).max(0.0);
    let line = line(&page, &plan, bookmark.train.as_ref(), &journey, &words);
    let line = column(0.0)
        .style(|node| node.min_height = px(room.y))
        .child(line.sized(width, plan.height));
    let line = scrolling_from("line", top, line).at(Rect::new(0.0, BAR, room.x, BAR + room.y));

    let has_shuffle = page.listing.pack.line == Line::Yard;
    let continent = button(words.get("continent"), Go::To(Screen::Continent)).symbol("map");
    let report = report_button(&page.listing.key, &library, &journal, &words);
    let is_crowded = viewport.is_upright() && report.is_some();
    let continent = match is_crowded && has_shuffle {
        true => continent.face(icon("map", 22.0, INK)),
        false => continent,
    };
    let back = symbol_button("arrow-left", words.get("back"), Go::To(Screen::Title));
    let depot = (page.listing.pack.levels.iter().any(|level| level.depot)).then(|| {
        let (id, symbol) = match page.is_depot {
            true => ("depot-leave", "train"),
            false => ("depot", "carriage"),
        };
        match viewport.is_sideways() || has_shuffle || is_crowded {
            true => symbol_button(symbol, words.get(id), TurnPage::Depot).colour(CREAM),
            false => button(words.get(id), TurnPage::Depot).symbol(symbol),
        }
    });
    let is_named = match depot.is_some() || has_shuffle {
        true => viewport.size.x >= 1100.0,
        false => !viewport.is_sideways(),
    };
    let report = report.map(|report| match is_named {
        true => report,
        false => report.face(icon("chart", 22.0, INK)),
    });
    let ways = row(10.0)
        .child(back.sized(46.0, 46.0).colour(CREAM))
        .children(depot.map(|depot| depot.sized(46.0, 46.0)))
        .children(report)
        .child(spring())
        .children(has_shuffle.then(|| shuffle_button(&words).colour(CREAM)))
        .child(continent.sized(46.0, 46.0));
    let top = Rect::new(14.0, 4.0, viewport.size.x - 14.0, BAR);
    let foot = top.translate(Vec2::Y * (viewport.size.y - BAR - 4.0));
    block()
        .fill()
        .child(line)
        .child(row(0.0).at(top).child(heading(&page, &journey, &words)))
        .child(ways.at(if viewport.is_upright() { foot } else { top }))
}

fn heading(page: &Page, journey: &Journey<Source>, words: &Words) -> Element {
    const WIDTH: f32 = 236.0;
    let pack = page.listing.pack;
    let number = format!("{} / {}", page.number, page.count);
    let tally = journey.tally(pack);
    let score = match page.is_depot {
        true => row(6.0)
            .child(label(words.get("depot"), 15.0, SLATE))
            .child(stars_of(tally.depot, 15.0, SLATE)),
        false => row(12.0)
            .child(star_count(tally, 15.0, SLATE))
            .children(siding_count(tally, words, 11.0, SLATE)),
    };
    let number = (page.count > 1).then_some(number).into_iter();
    let small_print =
        (number.chain(words.author(pack))).reduce(|number, by| format!("{number} · {by}"));
    let small_print = small_print.map(|text| label_within(&text, [10.0, 11.0], WIDTH, SLATE));
    let name = label_within(&words.pack_name(pack), [16.0, 21.0], WIDTH, INK);
    let turn = |symbol, id, turn| symbol_button(symbol, words.get(id), turn);
    card(row(6.0))
        .padded(9.0, 3.0)
        .child(turn("arrow-left", "previous-page", TurnPage::Back))
        .child(
            column(0.0)
                .wide(WIDTH)
                .child(name)
                .child(score)
                .children(small_print),
        )
        .child(turn("arrow-right", "next-page", TurnPage::Forward))
}

/// What opens a locked level.
fn why_locked(lock: &Lock<Source>, journey: &Journey<Source>, words: &Words) -> Phrase {
    let (id, key) = match lock {
        Lock::Ahead(key) => ("locked-ahead", key),
        Lock::Siding(key) => ("locked-siding", key),
        Lock::Depot => return Phrase::new("locked-depot"),
    };
    let level = journey.level(key).map(|level| words.level_name(level));
    let pack = (journey.listing(&key.source)).map(|at| words.pack_name(at.pack));
    let name = |name: Option<String>| clipped(&name.unwrap_or_default(), 60);
    (Phrase::new(id).with("level", name(level))).with("pack", name(pack))
}

fn line(
    page: &Page,
    plan: &Plan,
    train: Option<&LevelAddress>,
    journey: &Journey<Source>,
    words: &Words,
) -> Element {
    let (source, pack) = (&page.listing.key, page.listing.pack);
    let (locks, numbers) = (journey.locks(source), Vec::from_iter(numbers(&pack.levels)));
    let open = Vec::from_iter(locks.iter().map(Option::is_none));
    let is_finished = journey.tally(pack).is_finished();
    let is_siding = |stop: &Stop| pack.levels.get(stop.index).is_some_and(|at| at.siding);

    let (spurs, main): (Vec<_>, Vec<_>) = plan.stops.iter().partition(|stop| is_siding(stop));
    let spurs = (spurs.into_iter()).map(|stop| track(&stop.approach, 20.0, open[stop.index]));
    let main = main
        .into_iter()
        .map(|stop| (&stop.approach[..], stop.index));
    let after = page.levels.last().map_or(0, |last| last + 1);
    let next = (after..pack.levels.len()).find(|&index| !pack.levels[index].depot);
    let onward = plan.onward.iter().map(|path| &path[..]).zip(next);
    let main = (main.chain(onward))
        .map(|(path, to)| track(path, 26.0, *open.get(to).unwrap_or(&is_finished)));
    let stations = plan.stops.iter().map(|stop| {
        let Some(level) = pack.levels.get(stop.index) else {
            return terminus(
                stop,
                journey
                    .is_earned(page.listing)
                    .then(|| country_of(page.listing)),
            );
        };
        let (source, index) = (source.clone(), stop.index);
        let station = Station {
            address: LevelAddress { source, index },
            level,
            number: numbers[index],
            name: words.level_name(level),
            record: journey.record(pack, level),
            lock: (locks[index].as_ref()).map(|lock| why_locked(lock, journey, words)),
            has_changed: journey.has_changed(page.listing, level),
            is_half_played: journey.is_half_played(pack, level),
            is_marked: index == page.marked,
        };
        station.draw(stop, words)
    });
    let train = train.filter(|train| train.source == *source && page.levels.contains(&train.index));
    let train = train.and_then(|train| plan.stops.iter().find(|stop| stop.index == train.index));
    block()
        .children(spurs.chain(main).chain(stations))
        .children(train.map(|stop| standing_train(stop, is_siding(stop))))
}

/// The end of the pack, under the postcard that it earns.
fn terminus(stop: &Stop, earned: Option<Country>) -> Element {
    let size = Vec2::new(1.0, 2.0 / 3.0) * stop.sign.width();
    let place = Rect::from_corners(stop.sign.max - size, stop.sign.max);
    let house = square(stop.marker - Vec2::Y * 12.0, 72.0);
    block()
        .fill()
        .child(postcard(earned, size.x).at(place.translate(Vec2::Y * -20.0)))
        .child(picture("map/terminus").at(house))
}

/// It draws up to a station, and is a pin beside a siding.
fn standing_train(stop: &Stop, is_siding: bool) -> Element {
    if is_siding {
        let pin = picture("map/train").at(square(stop.marker + Vec2::new(36.0, -10.0), 48.0));
        return pin.entering(Motion::new(Tween::Pop, 0.3));
    }
    let locomotive = Picture {
        mirrored: stop.heading < 0.0,
        ..Picture::new("side/locomotive")
    };
    let centre = stop.marker - Vec2::new(stop.heading * 56.0, 13.0);
    let arrival = Tween::Slide(Vec2::X * -stop.heading * 30.0);
    picture(locomotive)
        .at(Rect::from_center_size(centre, Vec2::new(80.0, 40.0)))
        .entering(Motion::new(arrival, 0.7))
}
