//! The end of a line.

use bevy::prelude::*;

use crate::game::packs::Library;
use crate::game::progression::{Go, Origin, Stage, Terminus};
use crate::game::sound::{Effect, Sound};
use crate::game::state::{Dialog, Screen};
use crate::game::theme::*;
use crate::game::words::Words;
use crate::pack::Line;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Screen::Ending, Layer::Interface, never, draw))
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
    terminus: Res<Terminus>,
    stage: Res<Stage>,
) -> Element {
    let tally = match (terminus.0, &stage.origin) {
        (Some(line), _) => library.tally(library.line(line).map(|(_, pack)| pack)),
        (None, Origin::Pack(stop)) => library.tally(library.get(&stop.source)),
        (None, _) => library.tally([]),
    };
    let (heading, story) = match terminus.0 {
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
    super::title::poster(sheet)
}
