//! What a station's hints say, and its answer in words. The messages are in `stations.ftl`.

use fluent_bundle::FluentValue;

use super::explainer::{Explainer, Wording};
use crate::railway::insight::{self, Deed, Downfall, Shut};
use crate::railway::{Board, Column, Direction, Move, Solution, StationSolver, VehicleId, assess};

impl Explainer {
    pub(super) fn tempting(&self, board: &Board, is_any_way: bool, downfall: &Downfall) -> Wording {
        let [fatal, dear] = match is_any_way {
            true => ["tempting-fatal", "tempting-dear"],
            false => ["tempting-fatal-way", "tempting-dear-way"],
        };
        match downfall {
            Downfall::Dearer(extra) => (dear, vec![("extra", extra.0.into())]),
            Downfall::Fatal(shut) => (fatal, vec![("shut", self.shut(board, shut.as_ref()))]),
        }
    }

    pub(super) fn landmark(
        &self,
        board: &Board,
        line: Column,
        piece: VehicleId,
        deed: Deed,
    ) -> Wording {
        let mut arguments = vec![("piece", self.piece(board, piece))];
        let id = match deed {
            Deed::Holds(held) if held == line => "landmark-holds-itself",
            Deed::Holds(held) => {
                arguments.push(("track", self.line(board, held)));
                "landmark-holds"
            }
            Deed::TurnsBack(_) => "landmark-turns-back",
            Deed::GoesBothWays(_) => "landmark-both-ways",
            Deed::StandsAside(Direction::Left) => "landmark-left",
            Deed::StandsAside(_) => "landmark-right",
            Deed::Follows => "landmark-follows",
            Deed::Precedes(other) => {
                arguments.push(("other", self.train(board, other).into()));
                "landmark-precedes"
            }
            Deed::StandsThere => "landmark-there",
        };
        (id, arguments)
    }

    /// `step` is the fatal move, and has this number.
    pub(super) fn dead_end(
        &self,
        board: &Board,
        shut: Option<&Shut>,
        (number, step): (usize, Move),
        moves_back: usize,
    ) -> Wording {
        let arguments = vec![
            ("shut", self.shut(board, shut)),
            ("number", number.into()),
            ("move", self.step(board, step)),
            (
                "offer",
                self.say("dead-end-offer", &[("count", moves_back.into())])
                    .into(),
            ),
        ];
        (shut.map_or("dead-end-since", |_| "dead-end"), arguments)
    }

    /// "the car is shut in on train A's track for good"
    fn shut(&self, board: &Board, shut: Option<&Shut>) -> FluentValue<'static> {
        let (id, mut arguments) = match shut {
            Some(Shut::In { piece, .. }) => ("shut-in", vec![("piece", self.piece(board, *piece))]),
            Some(Shut::Out { pieces, .. }) => ("shut-out", vec![("count", pieces.len().into())]),
            Some(Shut::NoOrder { pieces }) => {
                let named = pieces
                    .first()
                    .map(|&first| ("piece", self.piece(board, first)));
                (
                    "shut-no-order",
                    named
                        .into_iter()
                        .chain([("count", pieces.len().into())])
                        .collect(),
                )
            }
            Some(Shut::TooSoon { .. }) => ("shut-too-soon", vec![]),
            None => ("shut-unknown", vec![]),
        };
        if let Some(track) = shut.and_then(Shut::track) {
            arguments.extend([
                ("train", self.train(board, track).into()),
                ("track", self.line(board, track)),
            ]);
        }
        self.say(id, &arguments).into()
    }

    /// Lines of text: a best order, and where the obvious plan goes wrong.
    pub(super) fn station(&self, board: &Board, solution: &Solution) -> Vec<String> {
        let (Some(minimum), Ok(end)) = (solution.minimum(), board.after_all(solution.moves()))
        else {
            let id = if solution.gave_up() {
                "station-too-much"
            } else {
                "reason-no-order"
            };
            return vec![self.sentence(id, &[])];
        };
        let order = Vec::from_iter(end.departed().iter().map(ToString::to_string)).join(", ");
        let arguments = [("order", order.into()), ("minimum", minimum.0.into())];
        let mut lines = vec![self.sentence("station-order", &arguments)];
        if assess(board, solution).knot == Some(true) {
            lines.push(self.sentence("station-knot", &[]));
        }
        let solver = StationSolver::new(board);
        if let Some((position, hint)) = insight::first_slip(board) {
            lines.push(match position.departed()[board.departed().len()..] {
                [.., last] => self.sentence(
                    "station-slip-later",
                    &[("train", self.train(board, last).into())],
                ),
                [] => self.sentence("station-slip", &[]),
            });
            lines.push(self.hint(&position, &hint));
            // The reader has only the board as it is written.
            lines.extend(self.rows(board, &hint.marks(&position).ringed));
        } else if insight::is_obvious(&solver, board, minimum) {
            lines.push(self.sentence("station-obvious", &[]));
        }
        lines
    }
}
