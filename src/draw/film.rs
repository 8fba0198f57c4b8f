//! A solution in motion.

use super::canvas::Canvas;
use crate::scene::{Placed, Scene};

/// A longer solution is played faster, so that its moves take no more seconds than this.
const LONGEST: f32 = 15.0;

pub struct Film {
    /// What lies under all that moves. Its origin is the board's top left corner.
    pub backdrop: Canvas,
    pub seconds: f32,
    /// All the rest, from the back, so many seconds in. Before the first, nothing has begun.
    pub at: Box<dyn Fn(f32) -> Vec<Placed>>,
}

/// A scene's ground, for a backdrop.
pub fn ground_of(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.scene(&Scene::new(scene.shown, scene.ground.clone(), Vec::new()));
    canvas
}

/// The seconds that each of so many moves gets.
pub fn beat(usual: f32, moves: usize) -> f32 {
    usual.min(LONGEST / moves as f32)
}

/// With a move every `beat`: how many have begun, and the seconds since the last of them did.
pub fn begun(time: f32, beat: f32, moves: usize) -> (usize, f32) {
    let count = ((time / beat + 1.0) as usize).min(moves);
    (count, time - (count as f32 - 1.0) * beat)
}
