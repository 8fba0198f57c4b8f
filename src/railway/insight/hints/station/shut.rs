//! Why a position cannot be won at any price.

use crate::railway::insight::hints::hint::Shut;
use crate::railway::rules::{Board, Column, VehicleId};
use crate::railway::solver::{Answer, Sight, StationSolver, Terms};

/// The positions that each question here may see. A reason that takes more would tell a player little.
const WORK: usize = 4_000;

/// `None` if there is nothing short to say.
pub fn shut(solver: &StationSolver, board: &Board) -> Option<Shut> {
    let movers = board.vehicles().filter(|(_, piece)| !piece.is_fixed());
    let mut pieces = Vec::from_iter(movers.map(|(id, _)| id));
    // Patient trains allow every play that the real ones do, and with them no piece is ever a help.
    let is_dead = |pieces: &[VehicleId]| {
        with_patient(&among(board, pieces), board, board.waiting()) == Answer::Unwinnable
    };
    if let Some(&alone) = pieces.iter().find(|&&piece| is_dead(&[piece])) {
        pieces = vec![alone];
    } else if with_patient(solver, board, board.waiting()) == Answer::Unwinnable {
        for piece in pieces.clone().into_iter().rev() {
            let others = Vec::from_iter(pieces.iter().copied().filter(|&other| other != piece));
            if is_dead(&others) {
                pieces = others;
            }
        }
    } else {
        let is_too_soon = |&track: &Column| with_patient(solver, board, &[track]).cost().is_some();
        return (board.waiting().iter().copied().find(is_too_soon))
            .map(|track| Shut::TooSoon { track });
    }

    let few = among(board, &pieces);
    let never = |is_so: &dyn Fn(Sight) -> bool| {
        few.can_reach(board, board.waiting(), WORK, is_so) == Some(false)
    };
    let never_goes = |&track: &Column| never(&|sight| sight.has_gone(track));
    let Some(track) = board.waiting().iter().copied().find(never_goes) else {
        return Some(Shut::NoOrder { pieces });
    };
    let never_leaves = |&piece: &VehicleId| never(&|sight| !sight.is_in_way(piece, track));
    Some(match pieces.iter().copied().find(never_leaves) {
        Some(piece) => Shut::In { piece, track },
        None => Shut::Out { pieces, track },
    })
}

/// With only these vehicles, and the rocks.
fn among(board: &Board, pieces: &[VehicleId]) -> StationSolver {
    StationSolver::of_pieces(board, |id| {
        pieces.contains(&id) || board.vehicle(id).is_fixed()
    })
}

fn with_patient(solver: &StationSolver, board: &Board, patient: &[Column]) -> Answer {
    solver.ask(
        board,
        Terms {
            patient,
            ..Terms::within(WORK)
        },
    )
}
