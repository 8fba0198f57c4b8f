//! The Americas, with a station for each pack and as much of the line as has been laid.

use bevy::prelude::*;

use super::bookmark::TurnPage;
use crate::game::data::{Library, Source, Words};
use crate::game::ui::*;
use crate::journey::Tally;
use crate::pack::{Line, Pack};

/// The size of `map.svg`. Every place below is in its units.
const DRAWING: Vec2 = Vec2::new(600.0, 900.0);

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// Each country's station from north to south, and the side on which its stars stand.
const COUNTRIES: [(Vec2, Side); 10] = [
    (Vec2::new(215.0, 105.0), Side::Left),
    (Vec2::new(235.0, 205.0), Side::Left),
    (Vec2::new(170.0, 305.0), Side::Left),
    (Vec2::new(225.0, 375.0), Side::Left),
    (Vec2::new(275.0, 430.0), Side::Left),
    (Vec2::new(335.0, 462.0), Side::Right),
    (Vec2::new(400.0, 500.0), Side::Right),
    (Vec2::new(365.0, 600.0), Side::Left),
    (Vec2::new(392.0, 715.0), Side::Left),
    (Vec2::new(445.0, 790.0), Side::Right),
];

/// Each side line's symbol, its station, and the country that it branches from.
const BRANCHES: [(Line, &str, Vec2, usize); 2] = [
    (Line::Yard, "crate", Vec2::new(360.0, 195.0), 1),
    (Line::Survey, "robot", Vec2::new(490.0, 610.0), 7),
];

/// Where the user's own packs on each line stand, off the coast.
const SIDINGS: [(Line, Vec2); 3] = [
    (Line::Main, Vec2::new(110.0, 650.0)),
    (Line::Yard, Vec2::new(110.0, 740.0)),
    (Line::Survey, Vec2::new(110.0, 830.0)),
];

struct Chart<'a> {
    library: &'a Library<'a>,
    showing: &'a Source,
    words: &'a Words,
    scale: f32,
}

pub(super) fn draw(library: &Library, showing: &Source, words: &Words, height: f32) -> Element {
    let scale = height / DRAWING.y;
    let chart = Chart {
        library,
        showing,
        words,
        scale,
    };
    let shipped = |line| {
        library
            .packs()
            .filter(move |(source, pack)| source.is_shipped() && pack.line == line)
    };
    let (mut track, mut stations) = (Vec::new(), Vec::new());
    for (number, ((source, pack), (at, side))) in shipped(Line::Main).zip(COUNTRIES).enumerate() {
        let onward = COUNTRIES.get(number + 1);
        track.extend(onward.map(|&(next, _)| chart.track(at, next, library.journey().tally(pack))));
        stations.push(chart.station(source, pack, at, side, label(number + 1, 22.0 * scale, INK)));
    }
    for (line, symbol, at, junction) in BRANCHES {
        if let Some((source, pack)) = shipped(line).next() {
            track.push(chart.track(COUNTRIES[junction].0, at, library.journey().tally(pack)));
            stations.push(chart.station(
                source,
                pack,
                at,
                Side::Right,
                icon(symbol, 28.0 * scale, INK),
            ));
        }
    }
    for (line, at) in SIDINGS {
        let mut own = library
            .packs()
            .filter(|(source, pack)| !source.is_shipped() && pack.line == line);
        let face = icon("pencil", 26.0 * scale, INK);
        stations.extend(
            own.next()
                .map(|(source, pack)| chart.station(source, pack, at, Side::Right, face)),
        );
    }
    picture("map")
        .sized(DRAWING.x * scale, height)
        .children(track)
        .children(stations)
}

impl Chart<'_> {
    /// Sleepers all the way, and rails as far as the pack has been won.
    fn track(&self, from: Vec2, to: Vec2, tally: Tally) -> Element {
        let (from, to, gauge) = (from * self.scale, to * self.scale, 14.0 * self.scale);
        let length = from.distance(to);
        let laid = length * tally.won as f32 / tally.levels as f32;
        let count = (length / gauge / 0.75) as usize;
        let sleepers = (0..count).map(|sleeper| {
            let x = length * sleeper as f32 / count as f32;
            match x < laid {
                true => block()
                    .at(Rect::new(x, -gauge * 0.2, x + gauge * 0.36, gauge * 1.2))
                    .colour(BRICK),
                false => block()
                    .at(Rect::new(x, gauge * 0.35, x + gauge * 0.42, gauge * 0.65))
                    .colour(INK),
            }
        });
        let rails = [0.08, 0.7].map(|y| {
            block()
                .at(Rect::new(0.0, gauge * y, laid, gauge * (y + 0.22)))
                .colour(INK)
        });
        block()
            .at(Rect::from_center_size(
                from.midpoint(to),
                Vec2::new(length, gauge),
            ))
            .with(UiTransform::from_rotation(Rot2::radians(
                (to - from).to_angle(),
            )))
            .children(sleepers)
            .children(rails)
    }

    fn station(
        &self,
        source: &Source,
        pack: &Pack,
        at: Vec2,
        side: Side,
        face: Element,
    ) -> Element {
        let (at, size) = (at * self.scale, 46.0 * self.scale);
        let tally = self.library.journey().tally(pack);
        let is_open = self.library.journey().open_levels(source).contains(&true);
        let is_showing = source == self.showing;
        let colour = match (is_showing, tally.won == tally.levels) {
            (true, _) => YELLOW,
            (false, true) => MINT,
            (false, false) => CREAM,
        };
        let face = if is_open {
            face
        } else {
            icon("lock", size * 0.5, SLATE)
        };
        let builder = button(self.words.pack_name(pack), TurnPage::To(source.clone()))
            .face(face)
            .colour(colour);
        let builder = Element::from(builder.sized(size, size))
            .rounded(size)
            .bordered(if is_showing { 3.5 } else { 1.5 }, INK)
            .at(Rect::from_center_size(at, Vec2::splat(size)));

        let (outward, justify) = match side {
            Side::Left => (-1.0, JustifyContent::End),
            Side::Right => (1.0, JustifyContent::Start),
        };
        let score = row(3.0)
            .padded(7.0, 1.0)
            .rounded(11.0)
            .colour(INK)
            .child(star(true, 14.0))
            .child(label(
                format!("{}/{}", tally.stars, tally.possible_stars()),
                13.0,
                CREAM,
            ));
        // The countries can be told by their places; the other lines need their names.
        let name = match (source.is_shipped(), pack.line) {
            (true, Line::Main) => None,
            (true, _) => Some(self.words.pack_name(pack)),
            (false, _) => Some(self.words.get("own-packs")),
        };
        let name = name.map(|name| {
            let centre = at + Vec2::Y * (size / 2.0 + 13.0);
            let plate = card(row(0.0))
                .padded(7.0, 0.0)
                .child(label(name, 12.0, INK));
            row(0.0)
                .at(Rect::from_center_size(centre, Vec2::new(160.0, 20.0)))
                .child(plate)
        });
        let centre = at + Vec2::X * outward * (size / 2.0 + 66.0);
        let score = row(0.0)
            .at(Rect::from_center_size(centre, Vec2::new(120.0, 22.0)))
            .style(|node| node.justify_content = justify)
            .child(score);
        block()
            .fill()
            .children(is_open.then_some(score))
            .children(name)
            .child(builder)
    }
}
