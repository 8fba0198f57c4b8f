//! Boards that are a little harder or easier than the one at hand, to pick from.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::{Pen, Session};
use crate::game::core::{Dialog, Phrase};
use crate::game::data::Words;
use crate::game::input::Intent;
use crate::game::platform::{Errand, Workshop, fresh_seed, start_errand};
use crate::game::puzzles::footprint;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::railway::{Board, VehicleId, assess, solve, variations};
use crate::scene::vehicle_art;

pub(super) fn plugin(app: &mut App) {
    let offers = view(
        Dialog::Variations,
        Layer::Dialog,
        resource_changed::<Offers>,
        draw,
    );
    app.init_resource::<Offers>()
        .add_observer(answer)
        .add_systems(Update, offers);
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

impl Offer {
    fn summary(&self) -> Phrase {
        Phrase::new("editor-offer")
            .with("minimum", self.minimum)
            .with("difficulty", u32::from(self.difficulty))
    }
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
    mut session: ResMut<Session>,
    pen: Res<Pen>,
    mut offers: ResMut<Offers>,
    earlier: Query<Entity, With<Varying>>,
) {
    let Some(board) = session.board().cloned() else {
        return;
    };
    let seed = fresh_seed();
    match *asked {
        Vary::Search => {
            for job in &earlier {
                commands.entity(job).despawn();
            }
            *offers = Offers::default();
            commands.queue(|world: &mut World| {
                let mut dialog = world.resource_mut::<NextState<Dialog>>();
                NextState::set_if_neq(&mut dialog, Dialog::Variations);
            });
            for (way, harder) in [true, false].into_iter().enumerate() {
                let (board, locked) = (board.clone(), pen.locked(&session));
                let show = move |found, world: &mut World| {
                    world.resource_mut::<Offers>().0[way] = Some(found);
                };
                start_errand(
                    &mut commands,
                    VariationSearch {
                        board,
                        locked,
                        seed,
                        harder,
                    },
                    show,
                )
                .insert((Varying, DespawnOnExit(Dialog::Variations)));
            }
        }
        Vary::Pick(way, place) => {
            if let Some(offer) = offers.0[way].as_ref().and_then(|row| row.get(place)) {
                session.set_board(offer.board.clone());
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
        let found = variations(
            &self.board,
            &self.locked,
            self.seed,
            self.harder,
            OFFERS_EACH_WAY,
        );
        found.into_iter().map(offer).collect()
    }
}

fn draw(offers: Res<Offers>, session: Res<Session>, words: Res<Words>) -> Element {
    let shelf = |(way, heading): (usize, _)| {
        let cards = offers.0[way].iter().flatten().enumerate();
        let cards = cards.map(|(place, offer)| {
            let face = column(0.0)
                .child(preview(&offer.board, session.board(), session.theme()))
                .child(label(words.say(&offer.summary()), 13.0, INK));
            button(words.say(&offer.summary()), Vary::Pick(way, place))
                .face(face.padded(0.0, 3.0))
                .flat()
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
fn preview(board: &Board, original: Option<&Board>, theme: &str) -> Element {
    let grid = Grid::within(PREVIEW - 20.0, board.height(), board.width());
    let lacking = |one: &Board, other: &Board| {
        let shape = |board: &Board, id| {
            let piece = board.vehicle(id);
            (
                grid.place(footprint(piece)),
                piece.step_cost,
                piece.can_be_priced(),
            )
        };
        let only = one.vehicles().filter(|(id, piece)| {
            (other.at(piece.corner())).is_none_or(|there| shape(other, there) != shape(one, *id))
        });
        Vec::from_iter(only.map(|(_, piece)| grid.place(footprint(piece))))
    };
    let original = original.unwrap_or(board);
    let gone = lacking(original, board).into_iter().map(|place| {
        let cross = icon("close", grid.cell * 0.6, CORAL);
        row(0.0).at(place).child(cross)
    });
    let new = lacking(board, original).into_iter();
    let pieces = board.vehicles();
    let size = grid.bounds().size();
    let pieces = pieces
        .map(|(_, piece)| picture(vehicle_art(piece, theme)).at(grid.place(footprint(piece))));
    let drawn = block()
        .sized(size.x, size.y)
        .rounded(6.0)
        .colour(ASPHALT)
        .children(gone)
        .children(pieces)
        .children(new.map(|place| block().at(place).rounded(4.0).bordered(2.0, YELLOW)));
    row(0.0).sized(PREVIEW.x, PREVIEW.y).child(drawn)
}
