//! Estimates of the moves left, and the four that need no tables.

use std::fmt;
use std::marker::PhantomData;

use super::board::BoardOf;
use super::tiles::{MAX_LARGE_CELLS, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    Misplaced,
    Manhattan,
    Sequence,
    Combined,
    Patterns,
}

impl Heuristic {
    pub const ALL: [Self; 5] = [
        Self::Misplaced,
        Self::Manhattan,
        Self::Sequence,
        Self::Combined,
        Self::Patterns,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Misplaced => "misplaced",
            Self::Manhattan => "manhattan",
            Self::Sequence => "sequence",
            Self::Combined => "combined",
            Self::Patterns => "patterns",
        }
    }

    /// It never overestimates, so a search that it guides finds a shortest solution.
    pub fn is_admissible(self) -> bool {
        self.sequence_weight() == 0
    }

    /// Nilsson's score needs a 3×3 goal with the gap in the centre.
    pub fn suits(self, goal: &BoardOf<impl Tiles>) -> bool {
        self.sequence_weight() == 0 || (goal.height(), goal.width(), goal.gap()) == (3, 3, (1, 1))
    }

    fn sequence_weight(self) -> u32 {
        match self {
            Self::Sequence => 1,
            Self::Combined => 2,
            Self::Misplaced | Self::Manhattan | Self::Patterns => 0,
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// One tile's move, and the board that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Slide<T> {
    pub tile: usize,
    pub from: usize,
    pub to: usize,
    pub after: T,
}

/// A heuristic made ready for one goal.
pub(super) trait Estimate: Sync {
    type Tiles: Tiles;
    /// What is kept of one board so that its neighbours are cheap to estimate.
    type Memo: Copy + Send + Sync;

    fn measure(&self, board: &BoardOf<Self::Tiles>) -> Self::Memo;
    fn update(&self, memo: &Self::Memo, slide: Slide<Self::Tiles>) -> Self::Memo;
    fn moves(memo: &Self::Memo) -> u32;

    /// The update, if it gives fewer moves than `limit`.
    #[inline(always)]
    fn update_below(
        &self,
        memo: &Self::Memo,
        slide: Slide<Self::Tiles>,
        limit: u32,
    ) -> Option<Self::Memo> {
        Some(self.update(memo, slide)).filter(|memo| Self::moves(memo) < limit)
    }

    fn of(&self, board: &BoardOf<Self::Tiles>) -> u32 {
        Self::moves(&self.measure(board))
    }
}

/// A price for each tile on each cell, plus some multiple of Nilsson's score.
pub(super) struct Formula<T> {
    prices: Box<[[u8; MAX_LARGE_CELLS]; MAX_LARGE_CELLS]>,
    sequence_weight: u32,
    /// The tile that follows each one clockwise in the goal.
    successors: [usize; MAX_LARGE_CELLS],
    tiles: PhantomData<T>,
}

const CENTRE: usize = 4;
/// The rim of a 3×3 board clockwise, and its first cell again.
const RIM: [usize; 9] = [0, 1, 2, 5, 8, 7, 6, 3, 0];

impl<T: Tiles> Formula<T> {
    /// For `Patterns` this is the Manhattan distance, which the tables add to.
    pub fn new(heuristic: Heuristic, goal: &BoardOf<T>) -> Self {
        let shape = goal.shape();
        let mut prices = Box::new([[0; MAX_LARGE_CELLS]; MAX_LARGE_CELLS]);
        for home in (0..shape.cells()).filter(|&home| goal.at(home) != 0) {
            for cell in 0..shape.cells() {
                prices[goal.at(home)][cell] = match heuristic {
                    Heuristic::Misplaced => u8::from(cell != home),
                    Heuristic::Sequence => 0,
                    _ => shape.distance(cell, home) as u8,
                };
            }
        }
        let mut successors = [0; MAX_LARGE_CELLS];
        for pair in RIM.windows(2) {
            successors[goal.at(pair[0])] = goal.at(pair[1]);
        }
        Self {
            prices,
            sequence_weight: heuristic.sequence_weight(),
            successors,
            tiles: PhantomData,
        }
    }

    pub fn price(&self, board: &BoardOf<T>) -> u32 {
        let price = |cell| u32::from(self.prices[board.at(cell)][cell]);
        (0..board.shape().cells()).map(price).sum()
    }

    #[inline(always)]
    pub fn reprice(&self, price: u32, slide: Slide<T>) -> u32 {
        let prices = &self.prices[slide.tile];
        price + u32::from(prices[slide.to]) - u32::from(prices[slide.from])
    }

    fn sequence(&self, tiles: T) -> u32 {
        if self.sequence_weight == 0 {
            return 0;
        }
        let is_break = |pair: &&[usize]| {
            let tile = tiles.at(pair[0]);
            tile != 0 && self.successors[tile] != tiles.at(pair[1])
        };
        let breaks = RIM.windows(2).filter(is_break).count() as u32;
        self.sequence_weight * (2 * breaks + u32::from(tiles.at(CENTRE) != 0))
    }
}

impl<T: Tiles> Estimate for Formula<T> {
    type Tiles = T;
    /// The price, and the weighted score.
    type Memo = (u32, u32);

    fn measure(&self, board: &BoardOf<Self::Tiles>) -> Self::Memo {
        (self.price(board), self.sequence(board.tiles()))
    }

    #[inline(always)]
    fn update(&self, &(price, _): &Self::Memo, slide: Slide<Self::Tiles>) -> Self::Memo {
        (self.reprice(price, slide), self.sequence(slide.after))
    }

    fn moves(&(price, score): &Self::Memo) -> u32 {
        price + score
    }
}
