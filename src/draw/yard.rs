//! A sliding level, with its goal beside it.

use super::art::Art;
use super::canvas::{CREAM, Canvas, INK, corner};
use super::scene::Scene;
use crate::slide::{Board, Puzzle, Step, Unsolved};
use crate::text::counted;

pub fn scene(puzzle: &Puzzle, theme: &str, solution: Option<Result<Vec<Step>, Unsolved>>) -> Scene {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let size = (board.height(), board.width());
    let (width, height) = corner(size.0, size.1);
    let floor = Art::new("yard/floor");
    let beside = size.1 as f32 / 2.0 + 1.5;
    let mut scene = Scene::board(theme, &floor, size, [0.8, 0.8, beside, 0.8]);
    let canvas = &mut scene.canvas;
    crates(canvas, board, goal);

    let placing = format!(
        "translate({} {}) scale(0.5)",
        width + 110.0,
        height / 4.0 + 18.0
    );
    canvas.transformed(placing, |canvas| {
        let (origin, plate) = ((-24.0, -96.0), (width + 48.0, height + 120.0));
        canvas.shadow(origin, plate, 28.0);
        canvas.rectangle(origin, plate, 28.0, CREAM);
        canvas.figure((width / 2.0, -48.0), 52.0, INK, "Goal");
        canvas.tile(&floor, (0.0, 0.0), size.0, size.1);
        crates(canvas, goal, goal);
    });
    scene.caption = match solution {
        None => vec![format!("Freight yard, {} × {}", size.0, size.1)],
        Some(Err(why)) => vec![why.to_string()],
        Some(Ok(steps)) => {
            let groups = Vec::from_iter(steps.chunks(5).map(Step::letters));
            let moves = counted(steps.len(), "move");
            vec![format!("{moves} of the gap: {}", groups.join(" "))]
        }
    };
    scene
}

fn crates(canvas: &mut Canvas, board: Board, goal: Board) {
    for row in 0..board.height() {
        for column in (0..board.width()).filter(|&column| (row, column) != board.gap()) {
            let ((x, y), number) = (corner(row, column), board.tile(row, column));
            let is_home = number == goal.tile(row, column);
            let art = if is_home {
                "yard/crate-home"
            } else {
                "yard/crate"
            };
            canvas.shadow((x + 8.0, y + 8.0), (82.0, 80.0), 8.0);
            canvas.place(&Art::new(art), (x, y));
            canvas.figure((x + 50.0, y + 50.0), 40.0, INK, number);
        }
    }
}
