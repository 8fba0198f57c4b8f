//! The first screen: the story in a sentence, and one click to a board.

use bevy::prelude::*;

use super::carry_on::{CarryOn, destination};
use super::daily::is_daily_done;
use super::scenes::{earned_carriages, viaduct};
use crate::game::core::{Dialog, Go, Screen, is_changing};
use crate::game::data::{Library, SavedSettings, Shelf, Words};
use crate::game::platform::{Page, Today};
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Today>.or_eager(resource_changed::<Shelf>);
    // `play FILE` passes through the title without drawing it.
    app.add_systems(
        Update,
        (
            view(Screen::Title, Depth::Landscape, never, scenery),
            view(Screen::Title, Layer::Interface, changed, draw),
        )
            .run_if(not(is_changing)),
    );
}

/// A little paler than the sky that the small buttons stand in.
const SKY: Color = Color::srgb_u8(0xb5, 0xdb, 0xf5);

fn scenery(library: Library, viewport: Res<Viewport>) -> Figure {
    viaduct(&earned_carriages(&library.journey()), &viewport)
}

fn draw(
    words: Res<Words>,
    library: Library,
    viewport: Res<Viewport>,
    page: Option<Res<Page>>,
    (today, settings): (Res<Today>, Res<SavedSettings>),
) -> Element {
    let logo = (viewport.size.x * 0.92).min(viewport.size.y * 0.86);
    // On one line, it leaves the train in sight.
    let story_width = if viewport.is_sideways() {
        viewport.size.x
    } else {
        logo * 0.88
    };
    let story = caption(
        words.get("story"),
        if viewport.is_sideways() { 14.0 } else { 17.0 },
        INK,
    );
    let story = row(0.0)
        .padded(14.0, 5.0)
        .rounded(14.0)
        .colour(CREAM.with_alpha(0.82))
        .child(story.wide(story_width));

    let has_begun = library.progress.has_begun();
    let name = words.get(if has_begun { "continue" } else { "play" });
    let height = if viewport.is_sideways() { 50.0 } else { 64.0 };
    let mut play = button(&name, CarryOn).symbol("play");
    let going = destination(&library, &settings, &words).name(&library, &words);
    if let Some(going) = going.filter(|_| has_begun) {
        let size = height * 0.36;
        let top = row(size * 0.5).children([icon("play", size * 1.1, INK), label(name, size, INK)]);
        let face = column(0.0).children([top, label_within(&going, [12.0, 14.0], 250.0, INK)]);
        play = play.face(face);
    }
    let mode = |id, symbol, go: Go| button(words.get(id), go).symbol(symbol).sized(0.0, 40.0);
    let daily = if is_daily_done(today.date, &library.progress) {
        "check"
    } else {
        "calendar"
    };
    let modes = row(8.0)
        .child(mode("map", "map", Go::To(Screen::Map)))
        .child(mode("daily", daily, Go::Open(Dialog::Daily)))
        .child(mode("endless", "infinity", Go::Open(Dialog::Endless)));
    column(12.0)
        .fill()
        .style(|node| node.padding = UiRect::new(px(0), px(0), vh(12), vh(5)))
        .child(picture("logo").sized(logo, logo * 0.3))
        .child(story)
        .child(spring())
        .child(play.sized(280.0, height).primary())
        .child(modes)
        .child(small_print(&words, &viewport, page.is_none()))
}

/// The rest, as a quiet row along the top. A small window has no room for their names.
fn small_print(words: &Words, viewport: &Viewport, can_quit: bool) -> Element {
    let entries = [
        ("collection", "postcard", Go::To(Screen::Collection)),
        ("open-code", "code", Go::Open(Dialog::Code)),
        ("editor", "pencil", Go::To(Screen::Packs)),
        ("settings", "settings", Go::Open(Dialog::Settings)),
        ("controls", "hand", Go::Open(Dialog::Controls)),
        ("credits", "book", Go::Open(Dialog::Credits)),
        ("quit", "close", Go::Quit),
    ];
    let is_offered = |(.., go): &(_, _, Go)| can_quit || !matches!(go, Go::Quit);
    let buttons = entries
        .into_iter()
        .filter(is_offered)
        .map(|(id, symbol, go)| {
            let name = words.get(id);
            let written = (!viewport.is_small()).then(|| label(&name, 12.0, INK));
            let face = row(5.0).padded(9.0, 0.0).child(icon(symbol, 17.0, INK));
            button(name, go)
                .face(face.children(written))
                .sized(44.0, 32.0)
                .colour(SKY)
        });
    let top = Rect::new(0.0, 8.0, viewport.size.x, 48.0);
    row(8.0).at(top).children(buttons)
}
