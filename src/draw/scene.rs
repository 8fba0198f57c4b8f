//! A puzzle as it stands on its landscape.

use super::art::Art;
use super::canvas::{CELL, Canvas, Point, corner};

pub struct Scene {
    /// Its origin is the board's top left corner.
    pub canvas: Canvas,
    /// The top left corner and the size of what must be in view.
    pub origin: Point,
    pub size: Point,
    /// What the picture cannot say.
    pub caption: Vec<String>,
}

impl Scene {
    /// A board's kerb and ground, with room around it: so many cells to the left, top, right and bottom.
    pub fn board(
        theme: &str,
        ground: &Art,
        (rows, columns): (usize, usize),
        room: [f32; 4],
    ) -> Self {
        let mut canvas = Canvas::default();
        let (width, height) = corner(rows, columns);
        // It fills any seam between the tiles.
        canvas.rectangle((0.0, 0.0), (width, height), 0.0, "#70757b");
        canvas.tile(ground, (0.0, 0.0), rows, columns);
        let part = |name| Art::new(format!("places/{theme}/{name}"));
        canvas.tile(&part("road"), (width, 0.0), rows, 1);
        canvas.transformed("scale(-1 1)", |canvas| {
            canvas.tile(&part("road"), (0.0, 0.0), rows, 1);
        });
        for top in [-25.0, height] {
            canvas.tile(&part("edge"), (0.0, top), 1, columns);
            for left in [-22.0, width - 6.0] {
                canvas.place(&part("corner"), (left, top - 2.0));
            }
        }
        let [left, top, right, bottom] = room.map(|cells| cells * CELL);
        Self {
            canvas,
            origin: (-left, -top),
            size: (left + width + right, top + height + bottom),
            caption: Vec::new(),
        }
    }
}
