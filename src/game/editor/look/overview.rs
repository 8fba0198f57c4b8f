//! Every part of the look and the music, with what it is now.

use bevy::prelude::*;

use super::changing::OpenPart;
use super::faces::{part_name, values};
use crate::game::data::Words;
use crate::game::editor::panel::{PAGE_WIDTH, heading, page, sentence, way_out};
use crate::game::editor::state::{OpenTab, Session, Tab};
use crate::game::ui::*;
use crate::pack::Part;

pub(super) fn plugin(app: &mut App) {
    page(app, Tab::Look, "look", when(Session::country), draw);
}

/// Each with the first of its parts.
const GROUPS: [(Part, &str); 5] = [
    (Part::Ground, "editor-look-board"),
    (Part::Cars, "editor-look-vehicles"),
    (Part::Station, "editor-look-land"),
    (Part::Postcard, "editor-look-prize"),
    (Part::Rhythm, "editor-look-music"),
];
const HALF: f32 = PAGE_WIDTH / 2.0 - 12.0;

fn draw(session: Res<Session>, words: Res<Words>) -> Vec<Element> {
    let country = session.country();
    let mut parts = vec![
        way_out(words.get("editor-pack"), "arrow-left", OpenTab(Tab::Pack)),
        sentence("info", SLATE, words.get("editor-look-help")),
    ];
    for part in Part::all() {
        let group = GROUPS.iter().find(|(first, _)| *first == part);
        parts.extend(group.map(|(_, title)| heading(&words.get(title))));
        let name = part_name(part, &words);
        let line = (row(3.0).wide(2.0 * HALF + 6.0))
            .children([label_within(&name, [10.0, 14.0], HALF, INK), spring()])
            .children(values(&country, part, HALF, &words));
        let is_own = session.document().head().style.get(part).is_some();
        let builder = button(name, OpenPart(part)).face(line).sized(0.0, 40.0);
        let colour = if is_own {
            YELLOW.mix(&CREAM, 0.45)
        } else {
            SAND
        };
        parts.push(builder.colour(colour).into());
    }
    parts
}
