//! What the panel's pages are made of.

use bevy::prelude::*;

use crate::game::editor::layout::{INSET, Layout, Part, choice, one_line, show, small_button};
use crate::game::editor::state::Tab;
use crate::game::input::Action;
use crate::game::ui::*;

/// What a page has for its contents, at the least.
pub const PAGE_WIDTH: f32 = 226.0;

/// Shows what `draw` returns while `tab` is open. `name` keeps how far it has been scrolled.
pub fn page<C, D>(
    app: &mut App,
    tab: Tab,
    name: &'static str,
    has_changed: impl SystemCondition<C>,
    draw: impl IntoSystem<(), Vec<Element>, D>,
) {
    let frame = move |In(parts): In<Vec<Element>>, open: Res<Tab>, viewport: Res<Viewport>| {
        if *open != tab {
            return block();
        }
        let place = Layout::of(&viewport).page;
        let contents = column(8.0)
            .aligned(AlignItems::Stretch)
            .padded(5.0, 6.0)
            .children(parts);
        let list =
            scrolling(name, contents).sized(place.width() - 2.0 * INSET, place.height() - INSET);
        row(0.0)
            .at(place)
            .aligned(AlignItems::Start)
            .with(Part::Page.tab_group())
            .child(list)
    };
    let has_changed = has_changed.or_eager(resource_changed::<Tab>);
    show(app, Layer::Interface, has_changed, draw.pipe(frame));
}

/// A [`stepper`] that fits the panel.
pub fn dial<E: Into<Action>>(
    name: String,
    value: impl ToString,
    step: impl Fn(isize) -> E,
) -> Element {
    let value = label_within(&value.to_string(), [9.0, 17.0], 36.0, INK);
    row(0.0)
        .child(label_within(&name, [11.0, 15.0], PAGE_WIDTH - 108.0, INK))
        .child(spring())
        .child(small_button("minus", format!("{name} −"), step(-1)))
        .child(row(0.0).wide(36.0).child(value))
        .child(small_button("plus", format!("{name} +"), step(1)))
}

/// A named value between two buttons that go round its choices.
pub fn carousel<E: Into<Action>>(name: String, value: &str, step: impl Fn(isize) -> E) -> Element {
    let step = |symbol, by| small_button(symbol, format!("{name} {by:+}"), step(by));
    let dial = row(0.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .child(step("arrow-left", -1))
        .child(one_line(value, 16.0, PAGE_WIDTH - 80.0, INK))
        .child(step("arrow-right", 1));
    column(3.0)
        .aligned(AlignItems::Stretch)
        .child(heading(&name))
        .child(dial)
}

/// A button that is on or off, with this share of a row.
pub fn switch(name: String, is_on: bool, share: f32, action: impl Into<Action>) -> Element {
    let width = PAGE_WIDTH * share - 4.0;
    let face = row(4.0)
        .children(is_on.then(|| icon("check", 14.0, INK)))
        .child(label_within(&name, [10.0, 14.0], width - 28.0, INK));
    choice(button(name, action).face(face).sized(width, 32.0), is_on)
        .style(|node| node.flex_grow = share)
}

pub fn heading(text: &str) -> Element {
    label_within(text, [10.0, 13.0], PAGE_WIDTH, SLATE)
}

pub fn rule() -> Element {
    block().style(|node| node.height = px(2)).colour(SAND)
}

pub fn sentence(symbol: &str, colour: Color, text: String) -> Element {
    const MARGIN: f32 = 22.0;
    column(0.0)
        .aligned(AlignItems::Stretch)
        .style(|node| node.padding.left = px(MARGIN))
        .child(icon(symbol, 16.0, colour).at(Rect::new(0.0, 1.0, 16.0, 17.0)))
        .child(paragraph(text, 13.0, colour))
}

/// A button as wide as the page.
pub fn way_out(name: String, symbol: &'static str, way: impl Into<Action>) -> Element {
    Element::from(button(name, way).symbol(symbol).sized(0.0, 36.0).flat())
}
