//! A sentence for each rung of a ladder.

use super::explainer::{Explainer, Wording};
use super::names::Model;
use crate::railway::insight::{Fact, Hint, Purpose, Room, Trap};
use crate::railway::{Board, Move, VehicleId};

/// The characters that two lines of a narrow screen hold.
pub(super) const LONGEST_HINT: usize = 110;

impl Explainer {
    /// `board` is the position that the hint was made for.
    pub fn hint(&self, board: &Board, hint: &Hint) -> String {
        let mut common = vec![
            ("line", self.line(board, hint.line)),
            ("train", self.train(board, hint.line).into()),
        ];
        let wordings = match &hint.fact {
            Fact::Nudge { trap, minimum } => {
                common.push(("minimum", minimum.0.into()));
                vec![self.trap(board, &hint.lit, trap)]
            }
            Fact::BestLine { cost, room } => {
                common.push(("cost", cost.0.into()));
                vec![match *room {
                    Room::MadeBy(helpers) => ("best-line", vec![("helpers", helpers.into())]),
                    Room::SharedBy(count) => ("best-line-shared", vec![("count", count.into())]),
                }]
            }
            Fact::NextTrain { is_last: true, .. } => vec![("next-train-last", vec![])],
            Fact::NextTrain { needs_more, .. } => match needs_more {
                true => vec![("next-train-more", vec![])],
                false => vec![("next-train", vec![])],
            },
            Fact::Move { step, purpose } => {
                common.push(("move", self.step(board, *step)));
                self.purpose(board, *step, purpose)
            }
            Fact::Tempting {
                is_any_way,
                downfall,
                ..
            } => vec![self.tempting(board, *is_any_way, downfall)],
            Fact::NoDirectStage => vec![("tempting-nothing", vec![])],
            &Fact::Landmark { piece, deed, .. } => {
                vec![self.landmark(board, hint.line, piece, deed)]
            }
            Fact::DeadEnd {
                shut,
                moves_before,
                step,
                moves_back,
                ..
            } => {
                vec![self.dead_end(board, shut.as_ref(), (moves_before + 1, *step), *moves_back)]
            }
        };
        let said = (wordings.into_iter())
            .map(|(id, own)| self.sentence(id, &[&common[..], &own].concat()));
        let fits = |said: &String| said.chars().count() <= LONGEST_HINT;
        (said.reduce(|fuller, shorter| if fits(&fuller) { fuller } else { shorter }))
            .unwrap_or_default()
    }

    fn trap(&self, board: &Board, lit: &[VehicleId], trap: &Trap) -> Wording {
        let ([open, shut], (name, price), mut arguments) = match trap {
            Trap::DearLine { cost } => {
                let pieces = match *lit {
                    [only] => self.piece(board, only),
                    _ => self.these_pieces(lit.len()),
                };
                let arguments = vec![("count", lit.len().into()), ("pieces", pieces)];
                (["nudge-dear", "nudge-shut"], ("cost", cost), arguments)
            }
            Trap::WrongTrain {
                cost,
                total,
                hinders,
                ..
            } => {
                let mut arguments = vec![("cost", cost.0.into())];
                arguments.extend(hinders.map(|track| ("other", self.train_or_track(board, track))));
                let open = hinders.map_or("nudge-train", |_| "nudge-train-hinders");
                ([open, "nudge-train-shut"], ("total", total), arguments)
            }
            Trap::CheapWay {
                culprit,
                cost,
                total,
                ..
            } => {
                let open = match lit.len() {
                    1 => "nudge-way-alone",
                    _ => "nudge-way",
                };
                let arguments = vec![
                    ("cost", cost.0.into()),
                    ("move", self.step(board, *culprit)),
                ];
                ([open, "nudge-way-shut"], ("total", total), arguments)
            }
        };
        arguments.extend(price.map(|price| (name, price.0.into())));
        (if price.is_some() { open } else { shut }, arguments)
    }

    /// The fullest wording first.
    fn purpose(&self, board: &Board, step: Move, purpose: &Purpose) -> Vec<Wording> {
        let track = |track| vec![("track", self.line(board, track))];
        vec![match *purpose {
            Purpose::Leaves { steps } => ("move-leaves", vec![("steps", steps.into())]),
            Purpose::OnlyWay => ("move-only-way", vec![]),
            Purpose::CheaperWay { price, other } => (
                "move-cheaper-way",
                vec![("price", price.0.into()), ("other", other.0.into())],
            ),
            Purpose::MakesRoom {
                ref blockers,
                is_dearer,
            } => return self.room(board, step.vehicle, blockers, is_dearer),
            Purpose::KeepsOff(other) => ("move-keeps-off", track(other)),
            Purpose::Helps(other) => (
                "move-helps",
                vec![("other", self.train(board, other).into())],
            ),
            Purpose::PaysLater => ("move-pays-later", vec![]),
            Purpose::LetsGo => ("move-lets-go", vec![]),
            Purpose::KeepsWaiting(other) => (
                "move-keeps-waiting",
                vec![("other", self.train(board, other).into())],
            ),
            Purpose::CannotWait => ("move-cannot-wait", vec![]),
        }]
    }

    fn room(
        &self,
        board: &Board,
        mover: VehicleId,
        blockers: &[VehicleId],
        is_dearer: bool,
    ) -> Vec<Wording> {
        let [one, both, many] = match is_dearer {
            false => ["move-room", "move-room-both", "move-room-many"],
            true => [
                "move-room-dearer",
                "move-room-both-dearer",
                "move-room-many-dearer",
            ],
        };
        let name = |id| self.piece_after(board, mover, id);
        let model = |id| Model::of(board.vehicle(id));
        let counted = (many, vec![("count", blockers.len().into())]);
        match *blockers {
            [only] => vec![(one, vec![("first", name(only))])],
            [first, second] if model(first) != model(second) => {
                // "another van" reads better last.
                let mut pair = [first, second];
                pair.sort_by_key(|&id| model(id) == model(mover));
                let [first, second] = pair;
                let names = vec![("first", name(first)), ("second", name(second))];
                vec![(both, names), counted]
            }
            _ => vec![counted],
        }
    }
}
