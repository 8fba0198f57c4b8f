//! The guide: all of H and what grey pads do, on one page or, in an upright window, on two.

use bevy::prelude::*;

use crate::game::core::Dialog;
use crate::game::data::Words;
use crate::game::input::{KeyPress, Keys, Scope};
use crate::game::ui::*;
use crate::robot::Grey;
use crate::scene::survey::grey_pad;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Page>;
    app.init_resource::<Page>()
        .add_systems(
            Update,
            view(Dialog::Reference, Layer::Dialog, changed, draw),
        )
        .add_observer(|_: On<TurnPage>, mut page: ResMut<Page>| page.0 = (page.0 + 1) % PAGES.len())
        .add_observer(close.run_if(in_state(Dialog::Reference)));
}

#[derive(Clone, Copy)]
enum Example {
    Program(&'static str),
    Pad(Grey),
}

/// Each example, with the id of what is said about it.
const PAGES: [[(Example, &str); 5]; 2] = [
    [
        (Example::Program("ssrsl"), "h-commands"),
        (Example::Pad(Grey::Fails), "h-grey-fails"),
        (Example::Pad(Grey::Resets), "h-grey-resets"),
        (Example::Program("a:ssr\naa"), "h-procedures"),
        (Example::Program("a:sra\na"), "h-recursion"),
    ],
    [
        (Example::Program("a(X):XXl\na(sr)"), "h-parameters"),
        (Example::Program("a(X):Xra(Xs)\na()"), "h-growing"),
        (Example::Program("a(N):sa(N-1)\na(5)"), "h-numbers"),
        (Example::Program("a(N,X):Xa(N-1,X)\na(3,sl)"), "h-mixed"),
        (Example::Program("a(12)"), "h-bytes"),
    ],
];

/// The page that an upright window shows.
#[derive(Resource, Default)]
struct Page(usize);

#[derive(Event, Clone, Debug)]
struct TurnPage;

/// The key that opened the page.
fn close(key: On<KeyPress>, mut commands: Commands, keys: Keys) {
    if keys.command(&key, Scope::Robot) == Some("robot-guide") {
        commands.set_state(Dialog::None);
    }
}

fn draw(page: Res<Page>, words: Res<Words>, viewport: Res<Viewport>) -> Element {
    let (pages, size, width, height) = match viewport.is_small() {
        true if viewport.is_sideways() => (&PAGES[page.0..=page.0], 13.0, 440.0, 56.0),
        true => (&PAGES[page.0..=page.0], 13.0, 200.0, 92.0),
        false => (&PAGES[..], 14.0, 254.0, 70.0),
    };
    let topic = |(example, id): (Example, &'static str)| {
        let frame = row(0.0)
            .sized(size * 0.6 * 16.0 + 20.0, 54.0)
            .padded(8.0, 0.0)
            .rounded(8.0);
        let example = match example {
            Example::Program(text) => frame
                .style(|node| node.justify_content = JustifyContent::Start)
                .colour(INK)
                .child(code(text, size, CREAM)),
            Example::Pad(rule) => frame
                .colour(SAND)
                .child(picture(grey_pad(rule)).sized(46.0, 46.0)),
        };
        row(10.0)
            .style(|node| node.min_height = px(height))
            .child(example)
            .child(with_code(paragraph(words.get(id), size, INK)).wide(width))
    };
    let pages = pages
        .iter()
        .map(|page| column(2.0).children(page.map(topic)));
    let turn = viewport.is_small().then(|| {
        let (id, symbol) = [
            ("next-page", "arrow-right"),
            ("previous-page", "arrow-left"),
        ][page.0];
        button(words.get(id), TurnPage)
            .symbol(symbol)
            .sized(0.0, 46.0)
            .flat()
    });
    let content = column(8.0)
        .child(row(20.0).children(pages))
        .child(centred(words.get("h-limits"), size, SLATE).wide(840.0))
        .child(
            row(10.0)
                .child(back_button(&words).primary())
                .children(turn),
        );
    dialog(words.get("h-title"), content)
}
