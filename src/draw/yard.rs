//! A sliding level, with its goal beside it.

use glam::vec2;

use super::canvas::{CREAM, INK, corner};
use super::panel::Panel;
use super::thumbnail::{TARMAC, Thumbnail};
use crate::scene::yard::{crates, scene};
use crate::slide::{Puzzle, Step, Unsolved};
use crate::text::counted;

const TIMBER: u32 = 0xe0a85c;
const GREEN: u32 = 0x5fbf77;

pub type Solver<'a> = &'a dyn Fn(&Puzzle) -> Result<Vec<Step>, Unsolved>;

pub fn panel(puzzle: &Puzzle, theme: &str, solver: Option<Solver>) -> Panel {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let (rows, columns) = (board.height(), board.width());
    let (width, height) = corner(rows, columns);
    let mut panel = Panel::new(&scene(board, goal, theme));
    panel.shown = panel.shown.including(vec2(columns as f32 * 1.5 + 1.2, 0.0));
    panel.clearings = vec![panel.shown];
    let (left, top) = (width + 70.0, height / 4.0 + 18.0);
    let placing = format!("translate({left} {top}) scale(0.5)");
    panel.canvas.transformed(placing, |canvas| {
        let (origin, plate) = ((-24.0, -96.0), (width + 48.0, height + 120.0));
        canvas.shadow(origin, plate, 28.0);
        canvas.rectangle(origin, plate, 28.0, CREAM);
        canvas.figure((width / 2.0, -48.0), 52.0, INK, "Goal");
        crates(goal, goal).for_each(|(_, placed)| canvas.place(&placed));
    });
    let solution = solver.map(|solve| solve(puzzle));
    panel.is_solved = solution.as_ref().is_none_or(Result::is_ok);
    panel.caption.push(match solution {
        None => format!("Freight yard, {rows} × {columns}"),
        Some(Err(why)) => why.to_string(),
        Some(Ok(steps)) => {
            let groups = Vec::from_iter(steps.chunks(5).map(Step::letters));
            let moves = counted(steps.len(), "move");
            format!("{moves} of the gap: {}", groups.join(" "))
        }
    });
    panel
}

/// Crates that are home are green.
pub fn thumbnail(puzzle: &Puzzle) -> Thumbnail {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let mut picture = Thumbnail::ground(board.width(), board.height(), TARMAC);
    for row in 0..board.height() {
        for column in (0..board.width()).filter(|&column| board.gap() != (row, column)) {
            let is_home = board.tile(row, column) == goal.tile(row, column);
            let colour = if is_home { GREEN } else { TIMBER };
            picture.block([column, row, 1, 1], 0.06, 0.12, colour);
        }
    }
    picture
}
