//! One level on the map: its marker on the track, and a sign with its board, its name and its stars.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::plan::{LETTERING, Stop};
use crate::draw::Thumbnail;
use crate::game::art::Picture;
use crate::game::core::{Notice, Phrase, Tone};
use crate::game::data::{LevelAddress, Words};
use crate::game::level::Enter;
use crate::game::ui::*;
use crate::journey::Number;
use crate::pack::Level;
use crate::save::Record;

pub struct Station<'a> {
    pub address: LevelAddress,
    pub level: &'a Level,
    pub number: Number,
    pub name: String,
    pub record: Option<Record>,
    /// Why it may not be played yet.
    pub lock: Option<Phrase>,
    pub has_changed: bool,
    pub is_half_played: bool,
    /// The map opens with the focus here.
    pub is_marked: bool,
}

impl Station<'_> {
    fn is_open(&self) -> bool {
        self.lock.is_none()
    }

    pub fn draw(self, stop: &Stop, words: &Words) -> Element {
        let size = stop.sign.size();
        let ink = if self.is_open() { INK } else { SLATE };
        let room = Within {
            width: size.x - 8.0,
            lines: 2,
            least: 11.0,
        };
        let name = caption(&self.name, 12.0, ink).with((room, LineHeight::Px(13.0)));
        let face = column(0.0)
            .sized(size.x, size.y)
            .child(self.board(Vec2::new(size.x - 12.0, size.y - LETTERING - 4.0)))
            .child(row(0.0).sized(room.width, 28.0).child(name))
            .child(self.score(words))
            .child(self.marker(stop.marker - stop.sign.min));
        let is_waiting = self.record.is_none() && self.level.is_main();
        let name = format!("{} {}", self.number, self.name);
        let sign = match self.lock {
            None => button(name, Enter(self.address))
                .colour(if is_waiting { YELLOW } else { CREAM })
                .first(self.is_marked),
            Some(phrase) => {
                let name = words.say(&Phrase::new("locked").with("level", name));
                let tone = Tone::Remark("lock");
                button(name, Notice { phrase, tone }).flat().unfocusable()
            }
        };
        Element::from(sign.face(face).sized(size.x, size.y))
            .at(stop.sign)
            .rounded(12.0)
    }

    fn board(&self, room: Vec2) -> Element {
        let thumbnail = Thumbnail::of(&self.level.content);
        let cells = Vec2::new(thumbnail.width, thumbnail.height);
        let size = cells * (room / cells).min_element();
        let veil = Color::WHITE.with_alpha(if self.is_open() { 1.0 } else { 0.4 });
        let image = ImageNode::default().with_mode(NodeImageMode::Stretch);
        let board = picture(Picture::from_markup(thumbnail.to_svg())).with(image.with_color(veil));
        row(0.0)
            .sized(room.x, room.y)
            .child(board.sized(size.x, size.y))
    }

    fn score(&self, words: &Words) -> Element {
        let best = self.record.unwrap_or_default();
        let half_played = self.is_half_played.then(|| icon("pause", 15.0, INK));
        row(3.0)
            .style(|node| node.height = px(18))
            .children(half_played)
            .child(match self.has_changed {
                true => label(words.get("changed"), 12.0, BRICK),
                false => star_row(best.stars, 17.0),
            })
            .children(best.unaided.then(|| emblem("medal", 18.0)))
    }

    /// A press on it is a press on the sign.
    fn marker(&self, centre: Vec2) -> Element {
        let (kind, side, type_size) = match self.level.siding {
            true => ("siding", 38.0, 11.0),
            false => ("station", 42.0, 17.0),
        };
        let state = match (self.is_open(), self.record) {
            (false, _) => "locked",
            (true, None) => "open",
            (true, Some(_)) => "won",
        };
        let number = self.number.to_string();
        let number = label_within(&number, [8.0, type_size], side - 10.0, INK);
        let place = Rect::from_center_size(centre, Vec2::splat(side));
        let marker = picture(format!("map/{kind}-{state}")).at(place).solid();
        marker.child(
            row(0.0)
                .fill()
                .children((state == "open").then_some(number)),
        )
    }
}
