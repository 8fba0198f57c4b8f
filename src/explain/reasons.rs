//! A level's answer argued in full, for a reader who has no board to light pieces on.

use super::explainer::Explainer;
use crate::railway::insight::{self, Reason};
use crate::railway::{Board, Goal, Solution, VehicleId};

impl Explainer {
    /// Lines of text: why each other line is dearer, or with trains, where the obvious plan goes wrong and which ideas
    /// the level needs.
    pub fn answer(&self, board: &Board, solution: &Solution) -> Vec<String> {
        let mut lines = match board.goal() {
            Goal::AnyLine => return self.railway(board, solution),
            Goal::Junction => self.junction(board, solution),
            Goal::Station => self.station(board, solution),
        };
        lines.extend(self.ideas_needed(board));
        lines
    }

    fn railway(&self, board: &Board, solution: &Solution) -> Vec<String> {
        let minimum = solution.minimum().unwrap_or_default().0;
        let best = solution.best_columns().into_iter().map(|line| {
            let arguments = [
                ("line", self.line(board, line)),
                ("minimum", minimum.into()),
            ];
            self.sentence("reason-best", &arguments)
        });
        let reasons = insight::reasons(board, solution);
        let others = (reasons.iter()).flat_map(|reason| self.reason(board, solution, reason));
        best.chain(others).collect()
    }

    /// A heading, and under it the pieces of each row.
    pub fn reason(&self, board: &Board, solution: &Solution, reason: &Reason) -> Vec<String> {
        let full = solution.column_costs()[reason.line.0];
        let id = match (full, reason.cost) {
            (Some(_), _) => "reason-dear",
            (None, Some(_)) => "reason-shut-dear",
            (None, None) => "reason-shut",
        };
        let pieces = match reason.pieces.len() {
            1 => self.say("reason-one-piece", &[]).into(),
            count => self.these_pieces(count),
        };
        let arguments = [
            ("line", self.line(board, reason.line)),
            ("full", full.unwrap_or_default().0.into()),
            ("cost", reason.cost.unwrap_or_default().0.into()),
            ("pieces", pieces),
        ];
        [
            vec![self.sentence(id, &arguments)],
            self.rows(board, &reason.pieces),
        ]
        .concat()
    }

    /// These pieces, which are in reading order, a row to an indented line.
    pub(super) fn rows(&self, board: &Board, pieces: &[VehicleId]) -> Vec<String> {
        let rows = pieces.chunk_by(|&a, &b| board.vehicle(a).row == board.vehicle(b).row);
        rows.map(|pieces| format!("  {}", self.row(board, pieces)))
            .collect()
    }

    fn row(&self, board: &Board, pieces: &[VehicleId]) -> String {
        let placed = pieces.iter().map(|&id| {
            let column = board.vehicle(id).column + 1;
            let arguments = [("piece", self.piece(board, id)), ("column", column.into())];
            self.say("reason-piece", &arguments)
        });
        let arguments = [
            ("row", (board.vehicle(pieces[0]).row + 1).into()),
            ("pieces", Vec::from_iter(placed).join(", ").into()),
        ];
        self.say("reason-row", &arguments)
    }

    fn junction(&self, board: &Board, solution: &Solution) -> Vec<String> {
        let Some(minimum) = solution.minimum() else {
            return vec![self.sentence("reason-no-order", &[])];
        };
        let order = Vec::from_iter(solution.best(board).iter().map(ToString::to_string));
        let arguments = [
            ("order", order.join(", ").into()),
            ("minimum", minimum.0.into()),
        ];
        let mut lines = vec![self.sentence("reason-order", &arguments)];
        lines.extend(
            insight::trials(board, solution)
                .iter()
                .map(|trial| self.trial(board, trial)),
        );
        let nudge = insight::ladder(board)
            .into_iter()
            .find(|hint| hint.is_nudge());
        lines.extend(nudge.map(|nudge| self.hint(board, &nudge)));
        lines
    }
}
