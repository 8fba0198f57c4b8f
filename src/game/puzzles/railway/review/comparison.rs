//! Under a board with trains: the player's play and the best one, from the move at which they part.

use bevy::prelude::*;

use super::orders::{TRAIN, orders, train_plate};
use super::watching::{Review, Watch};
use crate::game::core::{Phase, Phrase};
use crate::game::data::Words;
use crate::game::level::{Stage, board_area, small_tool};
use crate::game::puzzles::railway::shown::{RoomTaken, Shown};
use crate::game::puzzles::railway::sprites::footprint;
use crate::game::ui::*;
use crate::pack::Country;
use crate::railway::{Board, Direction, Move};
use crate::scene::vehicle_art;

pub(super) fn plugin(app: &mut App) {
    let take_room = |mut commands: Commands, board: If<Res<Shown>>| {
        if board.has_trains() {
            commands.insert_resource(RoomTaken(HEIGHT));
        }
    };
    let give_back = |mut commands: Commands| commands.remove_resource::<RoomTaken>();
    let changed = when(|review: &Review| review.lists_orders);
    let is_shown = resource_exists::<Review>.and_then(resource_exists::<RoomTaken>);
    app.add_systems(OnEnter(Phase::Review), take_room)
        .add_systems(OnExit(Phase::Review), give_back)
        .add_systems(
            Update,
            view(Phase::Review, Layer::Interface, changed, draw).run_if(is_shown),
        );
}

const ROW: f32 = 44.0;
const HEIGHT: f32 = 2.0 * ROW + 12.0;
const WIDEST: f32 = 860.0;
/// The room in a row for its name, for its total, and for one run of moves.
const NAME: f32 = 58.0;
const TOTAL: f32 = 52.0;
const RUN: f32 = 58.0;

fn draw(
    review: Res<Review>,
    stage: Res<Stage>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let area = board_area(&viewport);
    let place = Rect::from_corners(Vec2::new(area.min.x, area.max.y - HEIGHT), area.max);
    let switch = review
        .start
        .is_junction()
        .then(|| match review.lists_orders {
            true => small_tool("close", words.get("review-two-plays"), Watch::List(false)),
            false => small_tool("more", words.get("review-all-orders"), Watch::List(true)),
        });
    let width = area.width().min(WIDEST) - switch.as_ref().map_or(0.0, |_| ROW + 8.0);
    let parting = review.mistake.as_ref().map(|waste| waste.moves_before);
    let play = |id, watch, moves: &[Move], colour| {
        let told = chips(&review.start, moves, parting, colour, &stage.country);
        let is_won = review.start.after_all(moves).is_ok_and(|end| end.is_won());
        let cost = review.start.cost_of(moves);
        let total = row(0.0).wide(TOTAL).child(label(cost, 18.0, INK));
        let face = row(0.0)
            .sized(width, ROW)
            .child(row(0.0).wide(NAME).child(label(words.get(id), 14.0, INK)))
            .children(fitted(told, width - NAME - TOTAL))
            .child(spring())
            .child(total.children((!is_won).then(|| icon("close", 16.0, BRICK))));
        let name = Phrase::new("review-play").with("whose", words.get(id));
        button(words.say(&name.with("cost", cost.0)), watch)
            .face(face)
            .sized(width, ROW)
    };
    let shown = match review.lists_orders {
        true => orders(&review, &words).sized(width, HEIGHT),
        false => column(6.0)
            .child(play("review-yours", Watch::Played, &review.played, CORAL))
            .children(parting.map(|_| play("review-best", Watch::Best, &review.best, MINT))),
    };
    let both = row(8.0).at(place).child(shown).children(switch);
    block().fill().child(both)
}

/// A play from its parting on, each piece with its width: a run of one vehicle's steps, or a train that goes.
fn chips(
    start: &Board,
    moves: &[Move],
    parting: Option<usize>,
    colour: Color,
    country: &Country,
) -> Vec<(Element, f32)> {
    let (alike, rest) = moves.split_at(parting.unwrap_or(0));
    let mut board = start.after_all(alike).unwrap_or_else(|_| start.clone());
    let mut chips = Vec::from_iter((!alike.is_empty()).then(ellipsis));
    for (index, steps) in rest.chunk_by(|one, other| one == other).enumerate() {
        let chip = run(&board, steps, country).rounded(8.0);
        let is_parting = index == 0 && parting.is_some();
        chips.push((
            if is_parting {
                chip.colour(colour).bordered(2.0, INK)
            } else {
                chip
            },
            RUN,
        ));
        let gone = board.departed().len();
        board = board.after_all(steps).unwrap_or(board);
        let trains = board.departed()[gone..].iter();
        chips.extend(trains.map(|&track| (train_plate(&board, track), TRAIN)));
    }
    chips
}

fn ellipsis() -> (Element, f32) {
    (row(0.0).wide(TRAIN).child(icon("more", 16.0, SLATE)), TRAIN)
}

fn run(board: &Board, steps: &[Move], country: &Country) -> Element {
    let (vehicle, direction) = (board.vehicle(steps[0].vehicle), steps[0].direction);
    let cells = footprint(vehicle).size();
    let size = cells * (Vec2::new(34.0, 32.0) / cells).min_element().min(26.0);
    let symbol = match direction {
        Direction::Left => "arrow-left",
        Direction::Right => "arrow-right",
        Direction::Up => "up",
        Direction::Down => "down",
    };
    let count = (steps.len() > 1).then(|| label(steps.len(), 12.0, INK));
    row(1.0)
        .sized(RUN, ROW - 6.0)
        .child(picture(vehicle_art(vehicle, country)).sized(size.x, size.y))
        .child(column(0.0).child(icon(symbol, 16.0, INK)).children(count))
}

/// As many as there is room for.
fn fitted(chips: Vec<(Element, f32)>, mut room: f32) -> Vec<Element> {
    let is_cut = chips.iter().map(|(_, width)| width).sum::<f32>() > room;
    let end = is_cut.then(ellipsis);
    room -= end.as_ref().map_or(0.0, |(_, width)| *width);
    let fits = |(_, width): &(Element, f32)| {
        room -= width;
        room >= 0.0
    };
    (chips.into_iter().take_while(fits).chain(end))
        .map(|(chip, _)| chip)
        .collect()
}
