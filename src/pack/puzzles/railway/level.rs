//! A railway board, a junction or a station, as its designer wrote it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::pack::ids::stable_hash;
use crate::pack::syntax::Spot;
use crate::railway::{
    self, Board, BoardError, Cell, Column, Idea, Price, PricedOrder, Quality, Solution,
    StationError, TrackError, Train,
};

/// Clones share the board and its solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Board", into = "Board")]
pub struct RailwayLevel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    spelling: Spelling,
    /// Many times the size of its rows, so a level that was read holds none until it is needed.
    board: OnceLock<Board>,
    solution: OnceLock<Solution>,
    orders: OnceLock<Vec<PricedOrder>>,
    quality: OnceLock<Quality>,
    ideas: OnceLock<Vec<Idea>>,
    fingerprint: OnceLock<u64>,
    likeness: OnceLock<u64>,
}

/// All that is slow to find out about a level, as plain data that a worker can send.
#[derive(Serialize, Deserialize)]
pub struct Solved(Solution, Vec<PricedOrder>, Quality, Vec<Idea>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Spelling {
    rows: Vec<String>,
    tracks: Vec<Column>,
    /// Only a station's.
    trains: Vec<Train>,
    wagons: Vec<char>,
    gauge: usize,
    costs: BTreeMap<char, u32>,
}

impl Spelling {
    fn of(board: &Board) -> Self {
        Self {
            rows: board.rows(),
            tracks: board.tracks().into(),
            trains: Vec::from_iter(
                board
                    .trains()
                    .iter()
                    .copied()
                    .filter(|_| board.is_station()),
            ),
            wagons: board.wagons(),
            gauge: board.gauge(),
            costs: board.costs(),
        }
    }

    fn board(&self) -> Board {
        let board = Board::parse(&self.rows, self.gauge, &self.costs)
            .expect("the rows made a board when they were read");
        let board = match (&self.trains[..], &self.tracks[..]) {
            ([], []) => Some(board),
            ([], tracks) => board.with_tracks(tracks).ok(),
            (trains, _) => board.with_trains(trains, &self.wagons).ok(),
        };
        board.expect("the trains fitted when they were read")
    }
}

impl From<Board> for RailwayLevel {
    fn from(board: Board) -> Self {
        Self::new(board)
    }
}

impl From<RailwayLevel> for Board {
    fn from(level: RailwayLevel) -> Self {
        level.board().clone()
    }
}

impl RailwayLevel {
    pub fn new(board: Board) -> Self {
        let level = Self::spelt(Spelling::of(&board));
        level.0.board.get_or_init(|| board);
        level
    }

    /// With so many rows and columns, which must be a board's.
    pub(in crate::pack) fn empty((height, width): (usize, usize)) -> Self {
        Self::new(Board::new(height, width, 1, Vec::new()).expect("the size is a board's"))
    }

    /// Keeps the spelling of the rows, and any cost that changes nothing.
    pub fn parse(
        rows: Vec<String>,
        gauge: usize,
        costs: BTreeMap<char, u32>,
    ) -> Result<Self, BoardError> {
        Board::parse(&rows, gauge, &costs)?;
        Ok(Self::spelt(Spelling {
            rows,
            gauge,
            costs,
            ..Spelling::default()
        }))
    }

    /// The same rows as a junction.
    pub fn with_tracks(&self, tracks: &[Column]) -> Result<Self, TrackError> {
        let tracks = self.passing_board().with_tracks(tracks)?.tracks().into();
        let spelling = self.0.spelling.clone();
        Ok(Self::spelt(Spelling { tracks, ..spelling }))
    }

    /// The same rows as a station.
    pub fn with_trains(&self, trains: &[Train], wagons: &[char]) -> Result<Self, StationError> {
        let station = self.passing_board().with_trains(trains, wagons)?;
        Ok(Self::spelt(Spelling {
            tracks: station.tracks().into(),
            trains: trains.into(),
            wagons: wagons.into(),
            ..self.0.spelling.clone()
        }))
    }

    fn spelt(spelling: Spelling) -> Self {
        Self(Arc::new(Shared {
            spelling,
            ..Shared::default()
        }))
    }

    pub fn board(&self) -> &Board {
        self.0.board.get_or_init(|| self.0.spelling.board())
    }

    /// The board, for a pass over a whole pack: the level does not hold on to it.
    pub fn passing_board(&self) -> Cow<'_, Board> {
        self.0
            .board
            .get()
            .map_or_else(|| Cow::Owned(self.0.spelling.board()), Cow::Borrowed)
    }

    /// Found when first asked for.
    pub fn solution(&self) -> &Solution {
        self.0.solution.get_or_init(|| railway::solve(self.board()))
    }

    /// The lines that cost the minimum, or every train's track in a best order.
    pub fn best(&self) -> Vec<Column> {
        self.solution().best(self.board())
    }

    /// A junction's orders, each with every train in it: those whose tracks start empty come first.
    pub fn orders(&self) -> &[PricedOrder] {
        (self.0.orders).get_or_init(|| railway::priced_orders(self.board(), self.solution()))
    }

    /// The price of a junction's second cheapest order. Of equal figures, one that can be played comes first.
    pub fn runner_up(&self) -> Option<Price> {
        let mut prices = Vec::from_iter(self.orders().iter().map(|order| order.price));
        prices.retain(|price| price.figure().is_some());
        prices.sort_by_key(|price| (price.figure(), price.exact().is_none()));
        prices.get(1).copied()
    }

    /// Those that it needs, the most telling first. Found when first asked for.
    pub fn ideas(&self) -> &[Idea] {
        self.0.ideas.get_or_init(|| railway::ideas_of(self.board()))
    }

    pub fn solve(&self) -> Solved {
        let quality = railway::assess(self.board(), self.solution());
        Solved(
            self.solution().clone(),
            self.orders().into(),
            quality,
            self.ideas().into(),
        )
    }

    /// Keeps what [`Self::solve`] found for the same board elsewhere.
    pub fn learn(&self, Solved(solution, orders, quality, ideas): Solved) {
        self.0.solution.get_or_init(|| solution);
        self.0.orders.get_or_init(|| orders);
        self.0.quality.get_or_init(|| quality);
        self.0.ideas.get_or_init(|| ideas);
    }

    /// Known after [`Self::learn`]. The solution, the orders and the ideas then take no time.
    pub fn known_quality(&self) -> Option<Quality> {
        self.0.quality.get().copied()
    }

    /// A junction's or a station's, from the left.
    pub fn tracks(&self) -> &[Column] {
        &self.0.spelling.tracks
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        let rows = self.spaced_rows();
        let cells = rows[0].chars().filter(|cell| !cell.is_whitespace());
        (rows.len(), cells.count())
    }

    pub fn gauge(&self) -> usize {
        self.0.spelling.gauge
    }

    /// The rows as written, less spaces.
    pub fn written_rows(&self) -> Vec<String> {
        let unspaced = |row: &String| row.split_whitespace().collect();
        self.spaced_rows().iter().map(unspaced).collect()
    }

    /// The costs as written, even for letters that are not on the board.
    pub fn written_costs(&self) -> &BTreeMap<char, u32> {
        &self.0.spelling.costs
    }

    /// A station's, in the order written.
    pub fn written_trains(&self) -> &[Train] {
        &self.0.spelling.trains
    }

    /// As [`Self::written_costs`].
    pub fn written_wagons(&self) -> &[char] {
        &self.0.spelling.wagons
    }

    /// Where a cell is written, among whatever spaces its row has.
    pub(super) fn spot_of(&self, Cell { row, column }: Cell) -> Spot {
        let characters = self.spaced_rows()[row].chars().zip(0..);
        let mut cells = characters.filter(|(sign, _)| !sign.is_whitespace());
        Spot::Cell(Some(row), cells.nth(column).map(|(_, offset)| offset))
    }

    pub(super) fn spaced_rows(&self) -> &[String] {
        &self.0.spelling.rows
    }

    /// A clone that leaves this one no larger: a board and solution that it has to make go when it does.
    pub(in crate::pack) fn unshared(&self) -> Self {
        match self.0.solution.get() {
            Some(_) => self.clone(),
            None => Self::spelt(self.0.spelling.clone()),
        }
    }

    /// Of the pieces and the goal. Letters count for nothing, since a player never sees them.
    pub(in crate::pack) fn fingerprint(&self) -> u64 {
        *self.0.fingerprint.get_or_init(|| {
            let board = self.passing_board();
            let (height, width) = self.size();
            let mut facts = vec![height, width, board.gauge(), board.vehicles().len()];
            for (_, it) in board.vehicles() {
                facts.extend([it.row, it.column, it.height, it.width]);
                facts.extend([it.kind.row().code.into(), it.step_cost.0 as usize]);
            }
            facts.extend(board.tracks().iter().map(|track| track.0));
            for train in board.trains().iter().filter(|_| board.is_station()) {
                let [from, to] = [train.from, train.to].map(|row| row.map_or(0, |row| row + 1));
                facts.extend([train.heading as usize, train.length, from, to]);
            }
            stable_hash(&String::from_iter(facts.iter().map(|it| format!("{it} "))))
        })
    }

    pub(in crate::pack) fn likeness(&self) -> u64 {
        *self.0.likeness.get_or_init(|| {
            let mut hasher = DefaultHasher::new();
            self.passing_board().canonical().hash(&mut hasher);
            hasher.finish()
        })
    }
}

/// The same puzzle, however its free cells are spelt or spaced.
impl PartialEq for RailwayLevel {
    fn eq(&self, other: &Self) -> bool {
        let tidy = |level: &Self| Spelling::of(&level.passing_board());
        self.0.spelling == other.0.spelling || tidy(self) == tidy(other)
    }
}
