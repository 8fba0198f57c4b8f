//! The end of a line.

use bevy::prelude::*;

use crate::game::core::{Dialog, Go, Screen, Sound};
use crate::game::data::{Library, Words};
use crate::game::level::{FinishedLine, Origin, Stage};
use crate::game::ui::*;
use crate::game::world::*;
use crate::journey::Tally;
use crate::pack::Line;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            view(Screen::Ending, Depth::Landscape, never, key_art),
            view(Screen::Ending, Layer::Interface, never, draw),
        ),
    )
    .add_systems(
        OnEnter(Screen::Ending),
        |mut sounds: MessageWriter<Sound>| {
            sounds.write(Sound(Effect::Whistle));
        },
    );
}

fn draw(
    words: Res<Words>,
    library: Library,
    finished: Res<FinishedLine>,
    stage: Res<Stage>,
    viewport: Res<Viewport>,
) -> Element {
    let journey = library.journey();
    let tally: Tally = match (finished.0, &stage.origin) {
        (Some(line), _) => journey.line(line).map(|at| journey.tally(at.pack)).sum(),
        (None, Origin::Pack(address)) => library
            .get(&address.source)
            .map(|pack| journey.tally(pack))
            .unwrap_or_default(),
        (None, _) => Tally::default(),
    };
    let (heading, story) = match finished.0 {
        Some(Line::Main) => ("ending-main", "ending-main-story"),
        _ => ("ending-side", "ending-side-story"),
    };
    let score = format!("{} / {}", tally.stars, tally.possible_stars());
    let trophy = star(true, 64.0).entering(Motion::new(Tween::Pop, 0.4).after(0.4));
    let buttons = row(12.0)
        .child(
            button(words.get("credits"), Go::Open(Dialog::Credits))
                .symbol("book")
                .flat(),
        )
        .child(
            button(words.get("map"), Go::To(Screen::Map))
                .symbol("map")
                .primary(),
        );
    let sheet = card(column(18.0))
        .padded(32.0, 28.0)
        .rounded(26.0)
        .child(label(words.get(heading), 36.0, INK))
        .child(centred(words.get(story), 18.0, INK).wide(400.0))
        .child(row(12.0).child(trophy).child(label(score, 36.0, INK)))
        .child(buttons);
    poster(sheet, &viewport)
}
