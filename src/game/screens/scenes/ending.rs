//! The end of a line. The main line's shows the whole train, with each carriage in its own country.

use bevy::prelude::*;

use super::arrival::played_pack;
use super::last_run::last_run;
use super::train::{CARRIAGE, LOCOMOTIVE, Train, earned_carriages, viaduct};
use crate::game::art::Fit;
use crate::game::core::{Dialog, Go, Screen, Sound};
use crate::game::data::{Library, SavedJournal, Words};
use crate::game::level::{FinishedLine, Origin, Stage};
use crate::game::screens::keepsakes::{country_of, medal_count, siding_count, star_count, view_of};
use crate::game::screens::report::report_button;
use crate::game::ui::*;
use crate::game::world::*;
use crate::journey::Tally;
use crate::pack::{Country, Line};
use crate::scene::postcard;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let whistle = |mut sounds: MessageWriter<Sound>| {
        sounds.write(Sound(Effect::Whistle));
    };
    app.add_systems(OnEnter(Screen::Ending), whistle)
        .add_systems(
            Update,
            (
                view(Screen::Ending, Depth::Landscape, never, scenery),
                view(Screen::Ending, Layer::Interface, never, draw),
            ),
        );
}

/// The room at the top for the words, and at the bottom for the buttons.
const HEAD: f32 = 196.0;
const FOOT: f32 = 82.0;

fn scenery(
    library: Library,
    finished: Res<FinishedLine>,
    viewport: Res<Viewport>,
    screen: Res<State<Screen>>,
) -> Figure {
    let journey = library.journey();
    if finished.0 != Some(Line::Main) {
        return viaduct(&earned_carriages(&journey), &viewport);
    }
    let countries = Vec::from_iter(journey.line(Line::Main).map(country_of));
    let rows = if viewport.is_upright() { 3 } else { 1 };
    // The locomotive takes the room of two carriages.
    let across = (countries.len() + 2).div_ceil(rows);
    let size = viewport.size;
    let cell = Vec2::new(size.x / across as f32, (size.y - HEAD - FOOT) / rows as f32);
    let strips = (0..rows).map(|row| {
        let countries = countries.iter().skip(row * across).take(across).cloned();
        let top = HEAD + row as f32 * cell.y;
        let place = Rect::new(0.0, top, size.x, top + cell.y);
        strip(countries.collect(), place, cell.x, row + 1 == rows)
    });
    let night = patch(INK, Rect::from_corners(Vec2::ZERO, size));
    // Not again when the window is resized.
    let run = screen.is_changed().then(|| {
        let place = Rect::new(0.0, HEAD, size.x, size.y - FOOT);
        last_run(&countries, &earned_carriages(&journey), place)
    });
    group().child(night).children(strips).children(run)
}

/// Countries side by side on one rail, each `width` wide, with their part of the train. The last fills the place.
fn strip(mut countries: Vec<Country>, place: Rect, width: f32, has_locomotive: bool) -> Figure {
    let last = countries.len().saturating_sub(1);
    let rest = place.width() - last as f32 * width;
    // No view is wider than its drawing, so each is scaled by its height and its rail meets its neighbours'.
    let repeats = (rest / place.height() * postcard::SIZE.y / postcard::SIZE.x).ceil();
    let narrow = countries[..last].iter().map(|country| (country, width));
    let wide = countries[last..].iter().cycle().take(repeats as usize);
    let mut left = 0.0;
    let views = narrow.chain(wide.map(|country| (country, rest / repeats)));
    let views = Vec::from_iter(views.map(|(country, width)| {
        left += width;
        let view = Rect::new(left - width, place.min.y, left, place.max.y);
        sprite(view_of(country).fitted(Fit::Cover), view)
    }));
    let train = Train {
        scale: width / CARRIAGE,
    };
    let ahead = if has_locomotive { LOCOMOTIVE } else { 0.0 };
    let front = Vec2::new(
        countries.len() as f32 * width + ahead * train.scale,
        place.min.y + place.height() * postcard::RAIL / postcard::SIZE.y,
    );
    countries.reverse();
    let whole = (train.rolling_to(front))
        .children(train.carriages(&countries, ahead))
        .children(train.locomotive().into_iter().filter(|_| has_locomotive));
    group().children(views).child(whole)
}

fn draw(
    words: Res<Words>,
    library: Library,
    finished: Res<FinishedLine>,
    stage: Res<Stage>,
    journal: Res<SavedJournal>,
    viewport: Res<Viewport>,
) -> Element {
    let journey = library.journey();
    let packs: Vec<_> = match finished.0 {
        Some(line) => journey.line(line).map(|at| at.pack).collect(),
        None => played_pack(&stage, &library).into_iter().collect(),
    };
    let tally: Tally = packs.into_iter().map(|pack| journey.tally(pack)).sum();
    let (heading, story) = match finished.0 {
        Some(Line::Main) => ("ending-main", "ending-main-story"),
        _ => ("ending-side", "ending-side-story"),
    };
    let score = row(0.0)
        .style(|node| node.column_gap = px(24))
        .child(star_count(tally, 22.0, CREAM))
        .child(medal_count(tally, 22.0, CREAM))
        .children(siding_count(tally, &words, 14.0, CREAM))
        .wrapping();
    let told = column(4.0)
        .padded(20.0, 8.0)
        .rounded(20.0)
        .colour(INK)
        .child(label(words.get(heading), 36.0, YELLOW))
        .child(centred(words.get(story), 16.0, CREAM).wide(520.0))
        .child(score);
    let way = |id, symbol, go: Go| button(words.get(id), go).symbol(symbol).sized(0.0, 44.0);
    let report = match &stage.origin {
        Origin::Pack(at) => report_button(&at.source, &library, &journal, &words),
        _ => None,
    };
    let report = report.map(|report| report.sized(0.0, 44.0));
    let (above, beside) = match viewport.is_upright() {
        true => (report, None),
        false => (None, report),
    };
    let ways = row(8.0)
        .children(beside)
        .child(way("credits", "book", Go::Open(Dialog::Credits)))
        .child(way("collection", "postcard", Go::To(Screen::Collection)))
        .child(way("map", "map", Go::To(Screen::Map)).primary());
    let band = |height: f32, content| {
        row(0.0)
            .style(|node| node.height = px(height))
            .child(content)
    };
    column(0.0)
        .fill()
        .child(band(HEAD, told))
        .child(spring())
        .children(above)
        .child(band(FOOT, ways))
}
