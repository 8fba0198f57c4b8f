//! What a hint shows on the board.

use serde::{Deserialize, Serialize};

use super::hint::{Deed, Downfall, Fact, Hint, Purpose, Shut, Trap};
use crate::railway::rules::{Area, Board, Column, Move, VehicleId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// The lines or tracks to point at.
    pub tracks: Vec<Column>,
    /// The pieces that the sentence speaks of.
    pub ringed: Vec<VehicleId>,
    /// Moves to warn against, in order from the position.
    pub wrong_moves: Vec<Move>,
    /// The one of those that is blamed, if only one is.
    pub culprit: Option<Move>,
    /// Where a piece must get to or, after wrong moves, where it would be stuck.
    pub ghosts: Vec<(VehicleId, Area)>,
    /// The trains that the wrong moves would bring to their stops.
    pub arrivals: Vec<Column>,
}

impl Hint {
    /// `board` is the position that the hint was made for.
    pub fn marks(&self, board: &Board) -> Marks {
        let mut marks = Marks {
            tracks: vec![self.line],
            ..Marks::default()
        };
        match &self.fact {
            Fact::Nudge {
                trap: Trap::WrongTrain { moves, .. },
                ..
            } => {
                marks.wrong_moves.clone_from(moves);
                marks.ringed.clone_from(&self.lit);
            }
            Fact::Nudge {
                trap: Trap::CheapWay { moves, culprit, .. },
                ..
            } => {
                marks.wrong_moves.clone_from(moves);
                (marks.culprit, marks.ringed) = (Some(*culprit), vec![culprit.vehicle]);
            }
            Fact::Tempting {
                moves, downfall, ..
            } => {
                marks.wrong_moves.clone_from(moves);
                if let Downfall::Fatal(Some(shut)) = downfall {
                    marks.add(shut);
                }
                let end = board.after_all(moves).unwrap_or_else(|_| board.clone());
                let stays =
                    |&track: &Column| board.train(track).is_some_and(|train| train.to.is_some());
                marks.arrivals.extend(
                    end.departed()[board.departed().len()..]
                        .iter()
                        .copied()
                        .filter(stays),
                );
                let moved = marks
                    .ringed
                    .iter()
                    .filter(|&&id| end.vehicle(id) != board.vehicle(id));
                marks.ghosts = moved.map(|&id| (id, end.vehicle(id).area())).collect();
            }
            Fact::DeadEnd { shut, step, .. } => {
                marks.tracks.clear();
                match shut {
                    Some(shut) => marks.add(shut),
                    None => marks.ringed.push(step.vehicle),
                }
            }
            // Pointing at the next train would give away more than the sentence does.
            Fact::NoDirectStage => marks.tracks.clear(),
            Fact::Landmark {
                deed: Deed::Precedes(other),
                ..
            } => marks.tracks.push(*other),
            &Fact::Landmark { piece, place, deed } => {
                (marks.ringed, marks.ghosts) = (vec![piece], vec![(piece, place)]);
                match deed {
                    Deed::Holds(held) => marks.tracks.push(held),
                    Deed::TurnsBack(_) => marks.tracks.clear(),
                    Deed::GoesBothWays(_) => {
                        (marks.tracks, marks.ghosts) = (Vec::new(), Vec::new())
                    }
                    _ => {}
                }
            }
            &Fact::Move {
                purpose: Purpose::KeepsWaiting(held),
                ..
            } => marks.tracks = vec![held],
            _ => {}
        }
        marks.tracks.dedup();
        marks
    }
}

impl Marks {
    fn add(&mut self, shut: &Shut) {
        self.tracks.extend(shut.track());
        match shut {
            Shut::In { piece, .. } => self.ringed.push(*piece),
            Shut::Out { pieces, .. } | Shut::NoOrder { pieces } => self.ringed.extend(pieces),
            Shut::TooSoon { .. } => {}
        }
    }
}
