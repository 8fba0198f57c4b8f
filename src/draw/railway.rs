//! A railway level or a junction, and its solution as arrows.

use glam::vec2;

use super::canvas::{CREAM, Canvas, INK, SLATE, YELLOW, hex};
use super::panel::Panel;
use crate::railway::{Board, Column, Move, Solution, VehicleId};
use crate::scene::{self, CELL_UNITS as CELL, TrackPlan, ghost_rails, livery};

pub fn panel(board: &Board, theme: &str, solution: Option<&Solution>) -> Panel {
    // The line runs on to the edge of any picture.
    let plan = TrackPlan::new(board, vec2(480.0, 400.0), 800.0);
    let mut scene = scene::railway(board, &plan, theme);
    let best = solution.and_then(|solution| solution.best_columns().first().copied());
    let best = best.filter(|_| !board.is_junction());
    scene
        .track
        .extend(best.map(|best| ghost_rails(board, best)));
    let mut panel = Panel::new(&scene);
    if let Some(solution) = solution {
        panel.is_solved = solution.minimum().is_some();
        prices(&mut panel.canvas, board, solution);
        arrows(&mut panel.canvas, board, solution);
    }
    let size = (board.height(), board.width());
    let kind = if board.is_junction() {
        "Junction"
    } else {
        "Railway"
    };
    panel.caption.push(match solution {
        None if board.gauge() > 1 => {
            format!("{kind}, {} × {}, gauge {}", size.0, size.1, board.gauge())
        }
        None => format!("{kind}, {} × {}", size.0, size.1),
        Some(solution) => verdict(solution),
    });
    panel
}

fn verdict(solution: &Solution) -> String {
    let Some(minimum) = solution.minimum() else {
        return "No solution".into();
    };
    let list =
        |lines: &[Column], joint| Vec::from_iter(lines.iter().map(Column::to_string)).join(joint);
    match (solution.best_orders().first(), solution.best_columns()) {
        (Some([]), _) => format!("Minimum {minimum}"),
        (Some(order), _) => format!("Minimum {minimum}: track {}", list(order, ", then ")),
        (None, best) => format!("Minimum {minimum}: column {}", list(&best, " or ")),
    }
}

/// Each line's number over it and, on a plain railway, its cost under it.
fn prices(canvas: &mut Canvas, board: &Board, solution: &Solution) {
    let centre = |line: Column| (line.0 as f32 + board.gauge() as f32 / 2.0) * CELL;
    for line in board.lines() {
        canvas.badge((centre(line), -13.0), 32.0, [CREAM, SLATE], line);
    }
    let costs = board.lines().zip(solution.column_costs());
    for (line, &cost) in costs.filter(|_| !board.is_junction()) {
        let is_best = cost.is_some() && cost == solution.minimum();
        let plate = if is_best { YELLOW } else { CREAM };
        let cost = cost.map_or("–".into(), |cost| cost.to_string());
        let under = (centre(line), board.height() as f32 * CELL + 40.0);
        canvas.badge(under, 60.0, [plate, INK], cost);
    }
}

/// The moves made for one line or one train.
#[derive(Debug, PartialEq)]
pub struct Stage {
    pub train: Option<Column>,
    /// Each vehicle that moves, with its first and last column.
    pub shifts: Vec<(VehicleId, usize, usize)>,
}

pub fn stages(board: &Board, moves: &[Move]) -> Vec<Stage> {
    let (mut before, mut now) = (board.clone(), board.clone());
    let mut stages = Vec::new();
    for &step in moves {
        now.apply(step).expect("a solution's moves are legal");
        let train = now.departed().get(before.departed().len()).copied();
        if train.is_some() || now.is_won() {
            let ends = before
                .vehicles()
                .map(|(id, was)| (id, was.column, now.vehicle(id).column));
            let shifts = ends.filter(|(_, from, to)| from != to).collect();
            stages.push(Stage { train, shifts });
            before = now.clone();
        }
    }
    stages
}

/// On a junction, an arrow has the colour of the train that it makes way for, and the number of its turn.
fn arrows(canvas: &mut Canvas, board: &Board, solution: &Solution) {
    for (turn, stage) in stages(board, solution.moves()).into_iter().enumerate() {
        let livery = stage.train.and_then(|track| livery(board, track));
        let colour = livery.map_or(YELLOW.into(), hex);
        for (id, from, to) in stage.shifts {
            let piece = board.vehicle(id);
            let middle = |column| (column as f32 + piece.width as f32 / 2.0) * CELL;
            let way = if to > from { 1.0 } else { -1.0 };
            let (start, end) = (middle(from) + way * 8.0, middle(to) - way * 12.0);
            let lane = [29.0, -29.0, 43.0, -43.0][turn];
            let y = (piece.row as f32 + piece.height as f32 / 2.0) * CELL + lane;
            let back = -way * 16.0;
            let path = format!("M{start} {y}H{end}m{back} -14L{end} {y}l{back} 14");
            canvas.outlined(&path, 9.0, &colour);
            if stage.train.is_some() {
                canvas.badge((start + way * 8.0, y), 30.0, [CREAM, INK], turn + 1);
            }
        }
    }
}
