//! The Americas, with a station for each pack on a line and as much of the track as has been laid.

use bevy::prelude::*;

use super::bookmark::TurnPage;
use super::track::track;
use crate::game::data::{Source, Words};
use crate::game::screens::keepsakes::star_count;
use crate::game::ui::*;
use crate::game::world::square;
use crate::journey::{Journey, Listing};
use crate::pack::Line;

/// The size of `map.svg`. Every place below is in its units.
pub const CHART: Vec2 = Vec2::new(600.0, 900.0);

/// Where a shipped pack lies on the chart.
struct Location {
    station: Vec2,
    /// The middle of its name.
    plate: Vec2,
    /// The station of a user's pack that follows it.
    guest: Vec2,
}

const fn location([x, y]: [f32; 2], plate: [f32; 2], guest: [f32; 2]) -> Location {
    Location {
        station: Vec2::new(x, y),
        plate: Vec2::from_array(plate),
        guest: Vec2::from_array(guest),
    }
}

/// From north to south.
const COUNTRIES: [Location; 10] = [
    location([215.0, 105.0], [115.0, 105.0], [275.0, 140.0]),
    location([235.0, 205.0], [120.0, 205.0], [250.0, 270.0]),
    location([170.0, 305.0], [80.0, 305.0], [245.0, 320.0]),
    location([225.0, 375.0], [125.0, 380.0], [292.0, 368.0]),
    location([275.0, 430.0], [175.0, 442.0], [275.0, 497.0]),
    location([335.0, 462.0], [405.0, 412.0], [332.0, 527.0]),
    location([400.0, 500.0], [498.0, 490.0], [428.0, 557.0]),
    location([365.0, 600.0], [275.0, 600.0], [325.0, 662.0]),
    location([392.0, 715.0], [300.0, 722.0], [455.0, 728.0]),
    location([445.0, 790.0], [350.0, 800.0], [440.0, 858.0]),
];

/// Each side line's symbol, its location, and the country that it branches from.
const BRANCHES: [(Line, &str, Location, usize); 2] = [
    (
        Line::Yard,
        "crate",
        location([360.0, 195.0], [475.0, 195.0], [375.0, 260.0]),
        1,
    ),
    (
        Line::Survey,
        "robot",
        location([490.0, 610.0], [510.0, 670.0], [550.0, 570.0]),
        7,
    ),
];

pub struct Chart<'a> {
    pub journey: &'a Journey<'a, Source>,
    pub words: &'a Words,
    /// The pack that the map was open at.
    pub marked: &'a Source,
    pub train: Option<&'a Source>,
    pub scale: f32,
}

/// A shipped pack, and the first of the user's packs that follow it.
type Call<'a> = (&'a Listing<'a, Source>, Option<&'a Listing<'a, Source>>);

impl<'a> Chart<'a> {
    pub fn draw(&self) -> Element {
        let (mut tracks, mut stations) = (Vec::new(), Vec::new());
        let mut visit = |(host, guest): Call, location: &Location, from: Option<Vec2>, face| {
            let is_open = self.is_open(host);
            tracks.extend(from.map(|from| self.track(from, location.station, is_open)));
            stations.push(self.plate(host, location.plate));
            stations.push(self.station(host, location.station, face));
            let Some(guest) = guest else {
                return location.station;
            };
            tracks.push(self.track(location.station, location.guest, is_open));
            stations.push(self.station(guest, location.guest, self.symbol("pencil")));
            location.guest
        };
        let mut last = None;
        for (number, (call, location)) in
            (1..).zip(self.calls(Line::Main).into_iter().zip(&COUNTRIES))
        {
            last = Some(visit(
                call,
                location,
                last,
                label(number, 22.0 * self.scale, INK),
            ));
        }
        for (line, symbol, location, country) in &BRANCHES {
            if let Some(&call) = self.calls(*line).first() {
                visit(
                    call,
                    location,
                    Some(COUNTRIES[*country].station),
                    self.symbol(symbol),
                );
            }
        }
        let size = CHART * self.scale;
        (picture("map").sized(size.x, size.y)).children(tracks.into_iter().chain(stations))
    }

    /// How far down it the marked pack's station is, if that is on the chart.
    pub fn depth_of_marked(&self) -> Option<f32> {
        let branches = (BRANCHES.iter())
            .filter_map(|(line, _, location, _)| Some((*self.calls(*line).first()?, location)));
        let countries = self.calls(Line::Main).into_iter().zip(&COUNTRIES);
        let (_, location) = countries.chain(branches).find(|((host, guest), _)| {
            host.key == *self.marked || guest.is_some_and(|guest| guest.key == *self.marked)
        })?;
        Some(location.station.y * self.scale)
    }

    fn calls(&self, line: Line) -> Vec<Call<'a>> {
        let mut calls: Vec<Call> = Vec::new();
        for listing in self.journey.line(line) {
            match calls.last_mut() {
                Some((_, guest)) if !listing.is_shipped() => *guest = guest.or(Some(listing)),
                _ => calls.push((listing, None)),
            }
        }
        calls
    }

    fn is_open(&self, listing: &Listing<Source>) -> bool {
        self.journey.open_levels(&listing.key).contains(&true)
    }

    fn symbol(&self, name: &str) -> Element {
        icon(name, 26.0 * self.scale, INK)
    }

    fn track(&self, from: Vec2, to: Vec2, is_laid: bool) -> Element {
        track(
            &[from * self.scale, to * self.scale],
            21.0 * self.scale,
            is_laid,
        )
    }

    fn station(&self, listing: &Listing<Source>, at: Vec2, face: Element) -> Element {
        let (at, side) = (at * self.scale, 46.0 * self.scale);
        let (face, colour) = match self.journey.tally(listing.pack).is_finished() {
            true => (self.symbol("check"), MINT),
            false if self.is_open(listing) => (face, YELLOW),
            false => (icon("lock", side * 0.5, SLATE), SAND),
        };
        let (name, source) = (self.words.pack_name(listing.pack), listing.key.clone());
        let station = button(name, TurnPage::To(source))
            .face(face)
            .colour(colour)
            .sized(side, side)
            .first(listing.key == *self.marked);
        let station = Element::from(station).rounded(side).bordered(2.0, INK);
        let pin = (self.train == Some(&listing.key)).then(|| {
            let pin = picture("map/train").at(square(at - Vec2::Y * side * 0.9, side * 1.1));
            pin.with(ZIndex(1)).entering(Motion::new(Tween::Pop, 0.3))
        });
        block()
            .fill()
            .child(station.at(square(at, side)))
            .children(pin)
    }

    fn plate(&self, listing: &Listing<Source>, centre: Vec2) -> Element {
        let (name, room) = (self.words.pack_name(listing.pack), 180.0 * self.scale);
        let tally = self.journey.tally(listing.pack);
        let plate = column(0.0)
            .padded(7.0, 1.0)
            .rounded(9.0)
            .colour(CREAM.with_alpha(0.92))
            .child(label_within(&name, [10.0, 13.0], room - 14.0, INK))
            .children(
                self.is_open(listing)
                    .then(|| star_count(tally, 11.0, SLATE)),
            );
        let place = Rect::from_center_size(centre * self.scale, Vec2::new(room, 36.0));
        row(0.0).at(place).child(plate)
    }
}
