//! Sets of cells, and the rooms into which a group's tiles divide the rest of the board.

use crate::slide::shape::Shape;
use crate::slide::step::Step;

/// A bit a cell.
pub type Cells = u16;

/// No group is larger: a table has 16 to this power entries.
pub const MOST_TILES: u32 = 6;

pub fn set_of(cells: impl IntoIterator<Item = usize>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub fn each(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Moves whole sets of cells about a shape.
#[derive(Clone, Copy, Debug)]
pub struct Walls {
    width: usize,
    all: Cells,
    not_leftmost: Cells,
    not_rightmost: Cells,
}

impl Walls {
    pub fn new(shape: Shape) -> Self {
        let with_exit = |wanted: Step| {
            let has_exit = |&cell: &usize| shape.exits(cell).any(|(step, _)| step == wanted);
            set_of((0..shape.cells()).filter(has_exit))
        };
        Self {
            width: shape.width,
            all: set_of(0..shape.cells()),
            not_leftmost: with_exit(Step::Left),
            not_rightmost: with_exit(Step::Right),
        }
    }

    /// The set moved up, down, left and right. The second may overhang the last row.
    #[inline(always)]
    pub fn moved(&self, cells: Cells) -> [Cells; 4] {
        [
            cells >> self.width,
            cells << self.width,
            (cells & self.not_leftmost) >> 1,
            (cells & self.not_rightmost) << 1,
        ]
    }

    /// Everywhere that a gap can go from `cells` without moving a tile off `covered`.
    #[inline(always)]
    pub fn flood(&self, mut cells: Cells, covered: Cells) -> Cells {
        loop {
            let [up, down, left, right] = self.moved(cells);
            let grown = (cells | up | down | left | right) & self.all & !covered;
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }
}

/// A shape, with the largest room that each placing of a group leaves.
#[derive(Debug)]
pub struct Grid {
    pub walls: Walls,
    largest_rooms: Box<[Cells; 1 << Cells::BITS]>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let walls = Walls::new(shape);
        let mut largest_rooms = vec![0; 1 << Cells::BITS];
        for covered in (0..=walls.all).filter(|covered| covered.count_ones() <= MOST_TILES) {
            let largest: &mut Cells = &mut largest_rooms[usize::from(covered)];
            let mut rest = walls.all & !covered;
            while rest != 0 {
                let room = walls.flood(1 << rest.trailing_zeros(), covered);
                if room.count_ones() > largest.count_ones() {
                    *largest = room;
                }
                rest &= !room;
            }
        }
        Self {
            walls,
            largest_rooms: largest_rooms.try_into().expect("it has that length"),
        }
    }

    #[inline(always)]
    pub fn largest_room(&self, covered: Cells) -> Cells {
        self.largest_rooms[usize::from(covered)]
    }
}
