//! The goals that have a name, for a board of any shape.

use std::fmt;

use super::board::LargeBoard;
use super::shape::Shape;
use super::step::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedGoal {
    /// In reading order, with the gap last.
    Ordered,
    GapFirst,
    /// Clockwise from the top left, with the gap last.
    Spiral,
}

impl NamedGoal {
    pub const ALL: [Self; 3] = [Self::Ordered, Self::GapFirst, Self::Spiral];

    pub fn board(self, shape: Shape) -> LargeBoard {
        let numbered = LargeBoard::from_fn(shape, |cell| cell);
        match self {
            Self::Ordered => numbered.in_order(),
            Self::GapFirst => numbered,
            Self::Spiral => {
                let tiles = spiral(shape);
                LargeBoard::from_fn(shape, |cell| tiles[cell])
            }
        }
    }
}

impl fmt::Display for NamedGoal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Ordered => "ordered",
            Self::GapFirst => "gap-first",
            Self::Spiral => "spiral",
        })
    }
}

fn spiral(shape: Shape) -> Vec<usize> {
    const CLOCKWISE: [Step; 4] = [Step::Right, Step::Down, Step::Left, Step::Up];
    let mut tiles = vec![0; shape.cells()];
    let (mut cell, mut heading) = (0, 0);
    for tile in 1..shape.cells() {
        tiles[cell] = tile;
        let onward = |heading: usize| {
            let next = shape.beside(cell, CLOCKWISE[heading % 4])?;
            (tiles[next] == 0).then_some((next, heading))
        };
        let next = onward(heading).or_else(|| onward(heading + 1));
        (cell, heading) = next.expect("a spiral passes every cell");
    }
    tiles
}
