//! What a card shows of one level.

use super::canvas::Canvas;
use super::film::Film;
use crate::scene::{Bounds, Scene};

pub struct Panel {
    /// Its origin is the board's top left corner.
    pub canvas: Canvas,
    /// What must be in view, in cells.
    pub shown: Bounds,
    /// The land that it takes, in cells.
    pub clearings: Vec<Bounds>,
    /// What the picture cannot say.
    pub caption: Vec<String>,
    /// False if a solution was asked for, and none was found or the level's own fails.
    pub is_solved: bool,
    /// Makes its solution in motion, if it shows one.
    pub film: Option<Box<dyn FnOnce() -> Film>>,
}

impl Panel {
    pub fn new(scene: &Scene) -> Self {
        let mut canvas = Canvas::default();
        canvas.scene(scene);
        Self {
            canvas,
            shown: scene.shown.grown(0.3),
            clearings: vec![scene.shown],
            caption: Vec::new(),
            is_solved: true,
            film: None,
        }
    }
}
