//! Tiles on a grid, and the way they are written.

use std::fmt;
use std::str::FromStr;

use crate::text;

pub const MAX_CELLS: usize = 16;

/// The way the gap goes. The tile that it swaps with goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// The steps as they are written, such as `LDLDRU`.
    pub fn letters(steps: &[Self]) -> String {
        steps.iter().map(|step| step.letter()).collect()
    }
}

/// The grid alone. Its cells are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub(super) height: usize,
    pub(super) width: usize,
}

impl Shape {
    pub(super) fn cells(self) -> usize {
        self.height * self.width
    }

    pub(super) fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    pub(super) fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The steps that stay on the grid, each with the cell that it leads to.
    pub(super) fn exits(self, cell: usize) -> impl Iterator<Item = (Step, usize)> {
        let exit = move |step| Some((step, self.beside(cell, step)?));
        Step::ALL.into_iter().filter_map(exit)
    }

    fn beside(self, cell: usize, step: Step) -> Option<usize> {
        let (row, column) = self.place(cell);
        match step {
            Step::Up => (row > 0).then(|| cell - self.width),
            Step::Down => (row + 1 < self.height).then(|| cell + self.width),
            Step::Left => (column > 0).then(|| cell - 1),
            Step::Right => (column + 1 < self.width).then(|| cell + 1),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.height, self.width)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the board is empty; write one like `1 2 3/4 5 6/7 0 8`")]
    Empty,
    #[error("the board has more than the limit of {MAX_CELLS} cells")]
    TooLarge,
    #[error(
        "row {row} has `{word}`, which is not a tile; write numbers, put spaces between them, and use 0 for the gap"
    )]
    NotATile { row: usize, word: String },
    #[error("row {row} has a byte that is not text; save the file as UTF-8")]
    Undecoded { row: usize },
    #[error("the rows differ in length: row 1 has {expected} and row {row} has {found}")]
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error(
        "the board is {0}, and the smallest is 2×2; put spaces between tiles and `/` between rows"
    )]
    TooSmall(Shape),
    #[error(
        "tile {missing} is missing and {tile} is out of range; a {shape} board has 1 to {}, and 0 for the gap",
        shape.cells() - 1
    )]
    OutOfRange { tile: u8, missing: u8, shape: Shape },
    #[error("tile {tile} is repeated and {missing} is missing; each comes once, and 0 is the gap")]
    Repeated { tile: u8, missing: u8 },
    #[error("the board is {board} but the goal is {goal}; they must have the same shape")]
    GoalShape { board: Shape, goal: Shape },
}

/// Four bits a cell, the first cell lowest: a board as the searches hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tiles(u64);

impl Tiles {
    pub fn at(self, cell: usize) -> usize {
        (self.0 >> (4 * cell) & 15) as usize
    }

    /// After the tile in `from` slides into `gap`.
    pub fn slid(self, from: usize, gap: usize) -> Self {
        let tile = self.at(from) as u64;
        Self(self.0 ^ (tile << (4 * from)) ^ (tile << (4 * gap)))
    }
}

/// Each tile once, and one gap, on 2×2 to 16 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    tiles: Tiles,
}

impl Board {
    /// `tile_at` must give each of `0..cells` once.
    pub(super) fn from_fn(shape: Shape, tile_at: impl Fn(usize) -> usize) -> Self {
        let placed = |cell| (tile_at(cell) as u64) << (4 * cell);
        let tiles = Tiles((0..shape.cells()).map(placed).sum());
        Self { shape, tiles }
    }

    /// The default goal for this board's shape: the tiles in reading order, and the gap last.
    pub fn in_order(&self) -> Self {
        Self::from_fn(self.shape, |cell| (cell + 1) % self.shape.cells())
    }

    pub fn height(&self) -> usize {
        self.shape.height
    }

    pub fn width(&self) -> usize {
        self.shape.width
    }

    /// The tile's number, or 0 for the gap.
    pub fn tile(&self, row: usize, column: usize) -> u8 {
        self.at(row * self.width() + column) as u8
    }

    /// The gap's row and column.
    pub fn gap(&self) -> (usize, usize) {
        self.shape.place(self.cell_of(0))
    }

    /// The board after the gap takes this step, unless the edge is in the way.
    pub fn stepped(&self, step: Step) -> Option<Self> {
        let gap = self.cell_of(0);
        let from = self.shape.beside(gap, step)?;
        Some(self.with(self.tiles.slid(from, gap)))
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    /// `tiles` must come from a board of this shape.
    pub(super) fn with(&self, tiles: Tiles) -> Self {
        Self { tiles, ..*self }
    }

    pub(super) fn tiles(&self) -> Tiles {
        self.tiles
    }

    pub(super) fn at(&self, cell: usize) -> usize {
        self.tiles.at(cell)
    }

    pub(super) fn cell_of(&self, tile: usize) -> usize {
        (0..self.shape.cells())
            .find(|&cell| self.at(cell) == tile)
            .expect("a board holds each of its tiles")
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(written: &str) -> Result<Self, BoardError> {
        // Commas, semicolons and quotes are what a spreadsheet adds.
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
        let written = written.trim_matches(|c| is_separator(c) || c == '/');
        if written.is_empty() {
            return Err(BoardError::Empty);
        }
        let mut tiles = Vec::new();
        let mut width = None;
        for (row, words) in (1..).zip(written.split('/')) {
            let before = tiles.len();
            for word in words.split(is_separator).filter(|word| !word.is_empty()) {
                if tiles.len() == MAX_CELLS {
                    return Err(BoardError::TooLarge);
                }
                tiles.push(parse_tile(word, row)?);
            }
            let found = tiles.len() - before;
            let expected = *width.get_or_insert(found);
            if found != expected {
                return Err(BoardError::Ragged {
                    row,
                    found,
                    expected,
                });
            }
        }
        let width = width.unwrap_or(1);
        let height = tiles.len() / width;
        let shape = Shape { height, width };
        if height < 2 || width < 2 {
            return Err(BoardError::TooSmall(shape));
        }
        check_each_comes_once(&tiles, shape)?;
        Ok(Self::from_fn(shape, |cell| tiles[cell].into()))
    }
}

fn parse_tile(word: &str, row: usize) -> Result<u8, BoardError> {
    const SHOWN: usize = 12;
    if word.contains(text::UNDECODED) {
        return Err(BoardError::Undecoded { row });
    }
    word.parse().map_err(|_| {
        let word = text::printable(&text::shortened(word, SHOWN)).into();
        BoardError::NotATile { row, word }
    })
}

fn check_each_comes_once(tiles: &[u8], shape: Shape) -> Result<(), BoardError> {
    let count = tiles.len() as u8;
    let Some(missing) = (0..count).find(|tile| !tiles.contains(tile)) else {
        return Ok(());
    };
    for (cell, &tile) in tiles.iter().enumerate() {
        if tile >= count {
            return Err(BoardError::OutOfRange {
                tile,
                missing,
                shape,
            });
        }
        if tiles[..cell].contains(&tile) {
            return Err(BoardError::Repeated { tile, missing });
        }
    }
    unreachable!("another tile stands in the place of a missing one")
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in 0..self.shape.cells() {
            let separator = match self.shape.place(cell) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(formatter, "{separator}{}", self.at(cell))?;
        }
        Ok(())
    }
}
