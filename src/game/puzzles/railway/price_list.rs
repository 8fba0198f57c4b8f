//! The review's costs: a tag under each line, or a list of a junction's orders. Each plays its replay.

use bevy::prelude::*;

use super::review::{Review, Watch, listed};
use super::shown::{RoomTaken, Shown};
use super::sprites::strip;
use crate::game::core::{Frame, Phase, Phrase};
use crate::game::data::Words;
use crate::game::level::board_area;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::railway::{Board, Column};
use crate::scene::livery;
use crate::score::Energy;

pub(super) fn plugin(app: &mut App) {
    let give_back = |mut commands: Commands| commands.remove_resource::<RoomTaken>();
    let systems = (
        take_room.in_set(Frame::React),
        view(
            Phase::Review,
            Layer::Interface,
            resource_changed::<Grid>,
            tags,
        ),
        view(Phase::Review, Layer::Interface, never, orders),
    );
    app.add_systems(OnExit(Phase::Review), give_back)
        .add_systems(Update, systems.run_if(resource_exists::<Review>));
}

fn tags(board: Res<Shown>, grid: Res<Grid>, review: Res<Review>, words: Res<Words>) -> Element {
    let minimum = review.solution.minimum();
    let tags = (board.lines().zip(review.solution.column_costs())).map(|(line, &cost)| {
        let name = Phrase::new("review-line")
            .with("column", line.0 + 1)
            .with("cost", written(cost));
        let (face, size) = cost_tag(&grid, cost, cost == minimum);
        let tag = button(words.say(&name), Watch::Line(line))
            .face(face)
            .sized(size.x, size.y)
            .colour(if cost == minimum { YELLOW } else { CREAM })
            .enabled(cost.is_some());
        let strip = strip(&board, line);
        let foot = grid.in_window(Vec2::new(strip.center().x, strip.max.y));
        let centre = foot + Vec2::Y * (size.y / 2.0 + 5.0);
        row(0.0).at(Rect::from_center_size(centre, size)).child(tag)
    });
    block().fill().children(tags)
}

const TRAIN: f32 = 24.0;
const HEIGHT: f32 = 32.0;
const GAP: f32 = 8.0;

fn order_width(board: &Board) -> f32 {
    board.tracks().len() as f32 * (TRAIN + 2.0) + 64.0
}

/// More orders than fit in a few rows are scrolled to.
fn list_height(review: &Review, board: &Board, viewport: &Viewport) -> f32 {
    let abreast = (board_area(viewport).width() - GAP) / (order_width(board) + GAP);
    let most = if viewport.is_upright() { 3.5 } else { 2.5 };
    let rows = (review.orders.len() as f32 / abreast.floor()).ceil();
    rows.min(most) * (HEIGHT + GAP) + GAP * rows.min(1.0)
}

fn take_room(
    mut commands: Commands,
    review: Res<Review>,
    board: Res<Shown>,
    viewport: Res<Viewport>,
) {
    commands.insert_resource(RoomTaken(list_height(&review, &board, &viewport)));
}

fn orders(
    review: Res<Review>,
    board: Res<Shown>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let buttons = review.orders.iter().map(|(tracks, cost, can_be_played)| {
        let is_best = *cost == review.solution.minimum();
        let name = Phrase::new("review-order")
            .with("order", listed(tracks))
            .with("cost", written(*cost));
        let price = row(2.0)
            .wide(50.0)
            .child(label(written(*cost), 17.0, INK))
            .children(is_best.then(|| star(true, 16.0)));
        let face = row(2.0)
            .children(tracks.iter().map(|&track| train_disc(&board, track)))
            .child(price);
        button(words.say(&name), Watch::Order(tracks.clone()))
            .face(face)
            .sized(order_width(&board), HEIGHT)
            .colour(if is_best { YELLOW } else { CREAM })
            .enabled(*can_be_played)
    });
    let list = row(GAP)
        .padded(GAP, GAP)
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .children(buttons);
    let mut place = board_area(&viewport);
    place.min.y = place.max.y - list_height(&review, &board, &viewport);
    let list = board
        .is_junction()
        .then(|| scrolling("orders", list).at(place));
    block().fill().children(list)
}

fn train_disc(board: &Board, track: Column) -> Element {
    row(0.0)
        .sized(TRAIN, TRAIN)
        .rounded(TRAIN)
        .colour(Color::WHITE)
        .bordered(3.0, livery(board, track).map_or(INK, hex))
        .child(label(track, 12.0, INK))
}

fn written(cost: Option<Energy>) -> String {
    cost.map_or("–".into(), |cost| cost.to_string())
}

/// A line's cost, to stand under it, and the size that it needs. The best has a star beside it.
pub fn cost_tag(grid: &Grid, cost: Option<Energy>, is_best: bool) -> (Element, Vec2) {
    let text = written(cost);
    let size = Vec2::new((grid.cell * 0.86).min(64.0), (grid.cell * 0.9).min(34.0));
    let text_size = (size.y * 0.56).min(size.x * 1.6 / text.chars().count() as f32);
    let crown = Rect::from_center_size(
        Vec2::new(size.x / 2.0, -size.y * 0.12),
        Vec2::splat(size.y * 0.62),
    );
    let face = row(0.0)
        .sized(size.x, size.y)
        .child(label(text, text_size, INK))
        .children(is_best.then(|| picture("icons/star").at(crown)));
    (face, size)
}
