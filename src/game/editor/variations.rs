//! Boards that are a little harder or easier than the one at hand, to pick from.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::sketch::tracks;
use super::state::{Pen, Session};
use crate::game::core::{Dialog, Phrase};
use crate::game::data::Words;
use crate::game::input::Intent;
use crate::game::platform::{Errand, Workshop, fresh_seed, start_errand};
use crate::game::puzzles::footprint;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::pack::Content;
use crate::pack::Country;
use crate::railway::{Board, Vehicle, VehicleId, assess, solve, variations};
use crate::scene::vehicle_art;

pub(super) fn plugin(app: &mut App) {
    let found = resource_changed::<Offers>;
    app.init_resource::<Offers>()
        .add_observer(answer)
        .add_systems(Update, view(Dialog::Variations, Layer::Dialog, found, draw));
}

const OFFERS_EACH_WAY: usize = 3;
const PREVIEW: Vec2 = Vec2::new(256.0, 150.0);

/// The harder variations and the easier, once they have been found.
#[derive(Resource, Default)]
pub struct Offers([Option<Vec<Offer>>; 2]);

#[derive(Serialize, Deserialize)]
pub struct Offer {
    board: Board,
    minimum: u32,
    difficulty: u8,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Vary {
    Search,
    /// By its row and its place in it.
    Pick(usize, usize),
}

#[derive(Component)]
struct Varying;

fn answer(
    asked: On<Vary>,
    mut commands: Commands,
    (mut session, pen): (ResMut<Session>, Res<Pen>),
    mut offers: ResMut<Offers>,
    earlier: Query<Entity, With<Varying>>,
) {
    let Some(board) = session.board().cloned() else {
        return;
    };

    match *asked {
        Vary::Search => {
            for job in &earlier {
                commands.entity(job).despawn();
            }
            *offers = Offers::default();
            commands.set_state_if_neq(Dialog::Variations);
            for (way, harder) in [true, false].into_iter().enumerate() {
                let errand = VariationSearch {
                    board: board.clone(),
                    locked: pen.locked(&session),
                    seed: fresh_seed(),
                    harder,
                };
                let show = move |found, world: &mut World| {
                    world.resource_mut::<Offers>().0[way] = Some(found);
                };
                start_errand(&mut commands, errand, show)
                    .insert((Varying, DespawnOnExit(Dialog::Variations)));
            }
        }
        Vary::Pick(way, place) => {
            if let Some(offer) = offers.0[way].as_ref().and_then(|row| row.get(place)) {
                session.set_content(Content::Railway(offer.board.clone().into()));
                commands.set_state(Dialog::None);
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct VariationSearch {
    board: Board,
    locked: Vec<VehicleId>,
    seed: u64,
    harder: bool,
}

impl Errand for VariationSearch {
    type Answer = Vec<Offer>;

    fn run(self, _: &Workshop) -> Vec<Offer> {
        let offer = |board: Board| {
            let solution = solve(&board);
            Offer {
                minimum: solution.minimum().unwrap_or_default().0,
                difficulty: assess(&board, &solution).difficulty,
                board,
            }
        };
        let (board, locked) = (&self.board, &self.locked);
        let found = variations(board, locked, self.seed, self.harder, OFFERS_EACH_WAY);
        found.into_iter().map(offer).collect()
    }
}

fn draw(offers: Res<Offers>, session: Res<Session>, words: Res<Words>) -> Element {
    let shelf = |(way, heading): (usize, _)| {
        let cards = offers.0[way].iter().flatten().enumerate();
        let cards = cards.map(|(place, offer)| {
            let summary = Phrase::new("editor-offer").with("minimum", offer.minimum);
            let summary = words.say(&summary.with("difficulty", u32::from(offer.difficulty)));
            let face = column(0.0)
                .child(preview(&offer.board, session.board(), &session.country()))
                .child(label(&summary, 13.0, INK));
            (button(summary, Vary::Pick(way, place)).flat()).face(face.padded(0.0, 3.0))
        });
        let excuse = match &offers.0[way] {
            None => Some("editor-searching"),
            Some(found) => found.is_empty().then_some("editor-no-variation"),
        };
        let cards = row(12.0)
            .wide((PREVIEW.x + 12.0) * OFFERS_EACH_WAY as f32)
            .wrapping()
            .style(|node| node.min_height = px(PREVIEW.y + 24.0))
            .children(cards)
            .children(excuse.map(|id| centred(words.get(id), 16.0, SLATE).wide(600.0)));
        column(4.0)
            .child(label(words.get(heading), 18.0, INK))
            .child(cards)
    };
    let back = button(words.get("back"), Intent::Back).symbol("arrow-left");
    let more = button(words.get("editor-others"), Vary::Search).symbol("dice");
    let buttons = [back.flat(), more.primary()].map(|builder| builder.sized(160.0, 42.0));
    let shelves = ["editor-harder", "editor-easier"].into_iter().enumerate();
    modal(
        column(10.0)
            .children(shelves.map(shelf))
            .child(centred(words.get("editor-variations-help"), 14.0, SLATE).wide(780.0))
            .child(row(12.0).children(buttons)),
    )
}

/// The pieces that are new are ringed, and the places of those that have gone are marked.
fn preview(board: &Board, original: Option<&Board>, country: &Country) -> Element {
    let grid = Grid::within(PREVIEW - 20.0, board.height(), board.width());
    let place = |piece| grid.place(footprint(piece));
    let lacking = |one: &Board, other: &Board| {
        // Letters are no part of what a player sees.
        let shape = |it: &Vehicle| (it.area(), it.kind, it.step_cost);
        let is_kept = |it: &Vehicle| other.vehicles().any(|(_, own)| shape(own) == shape(it));
        let only = one.vehicles().filter(|(_, piece)| !is_kept(piece));
        Vec::from_iter(only.map(|(_, piece)| grid.place(footprint(piece))))
    };
    let (original, size) = (original.unwrap_or(board), grid.bounds().size());
    let cross = |at| row(0.0).at(at).child(icon("close", grid.cell * 0.6, CORAL));
    let ring = |at| block().at(at).rounded(4.0).bordered(2.0, YELLOW);
    let piece = |(_, piece)| picture(vehicle_art(piece, country)).at(place(piece));
    let drawn = (block().sized(size.x, size.y).rounded(6.0).colour(ASPHALT))
        .children(tracks(board, &grid))
        .children(lacking(original, board).into_iter().map(cross))
        .children(board.vehicles().map(piece))
        .children(lacking(board, original).into_iter().map(ring));
    row(0.0).sized(PREVIEW.x, PREVIEW.y).child(drawn)
}
