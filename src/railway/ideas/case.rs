//! A level under test, and the questions that tests put to all of its best solutions at once.

use std::cell::OnceCell;

use foldhash::{HashMap, HashSet};

use super::step::{Marks, Step};
use crate::railway::insight::leg::positions;
use crate::railway::insight::quality::{STAGE_WORK, patience_helps};
use crate::railway::{
    Answer, Board, Column, MAX_STATION_SIDE, Move, Solution, StationSolver, Terms, VehicleId, Way,
    cheapest_ways, solve,
};
use crate::score::Energy;

/// The positions that one search may see.
const SEARCH_WORK: usize = 400_000;
/// The moves that best solutions may have between them, and the situations that a test may follow through those.
const MOST_LINKS: usize = 50_000;
/// The best solutions of a railway, and the stages that tie as the cheapest.
const MOST_TIES: usize = 256;

/// The pieces that an idea speaks of.
pub type Actors = Vec<VehicleId>;

/// Why a level is not known to need an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It does not. The less, the nearer it comes, which gives the generator a slope.
    By(u32),
    TooMuchWork,
}

/// The solver's own solution has the thing, and another does without.
const BY_A_TIE: Miss = Miss::By(1);
/// The solver's own solution has the thing's beginning.
pub const BY_HALF: Miss = Miss::By(2);
pub const PLAINLY: Miss = Miss::By(3);
/// The level lacks what the thing presupposes.
pub const WIDELY: Miss = Miss::By(4);

pub type Verdict = Result<Actors, Miss>;

/// Looks at each move of a solution in turn, and gives the actors once it has seen the thing.
pub trait Watch: Fn(&Step, &mut Marks) -> Option<Actors> {}
impl<T: Fn(&Step, &mut Marks) -> Option<Actors>> Watch for T {}

/// The positions on best solutions by number, each with the moves that stay on one and where they lead.
type Plays = HashMap<usize, (Board, Vec<(Move, usize)>)>;

/// Whatever several tests ask is worked out once, when the first does.
pub struct Case<'a> {
    pub level: &'a Board,
    pub minimum: Energy,
    /// One best solution, and the positions along it.
    pub moves: Vec<Move>,
    pub positions: Vec<Board>,
    /// A station's has no figures.
    pub solution: Solution,
    solver: OnceCell<StationSolver>,
    ways: OnceCell<Vec<Way>>,
    plays: OnceCell<Option<Plays>>,
    held: OnceCell<Result<Vec<Column>, Miss>>,
}

impl<'a> Case<'a> {
    /// A station's minimum may take `work` positions. A level that cannot be won needs nothing.
    pub fn new(level: &'a Board, work: usize) -> Result<Self, Miss> {
        let (solver, mut solution) = (OnceCell::new(), Solution::default());
        let answer = if level.is_station() {
            (solver.get_or_init(|| StationSolver::new(level))).ask(level, Terms::within(work))
        } else {
            solution = solve(level);
            solution.answer().clone()
        };
        match answer {
            Answer::Win { cost, moves } if !moves.is_empty() => Ok(Self {
                level,
                minimum: cost,
                positions: positions(level, &moves),
                moves,
                solution,
                solver,
                ways: OnceCell::new(),
                plays: OnceCell::new(),
                held: OnceCell::new(),
            }),
            Answer::GaveUp => Err(Miss::TooMuchWork),
            _ => Err(WIDELY),
        }
    }

    /// Whether every best solution of a railway has the thing.
    pub fn every_way(&self, has: impl Fn(&Way) -> Verdict) -> Verdict {
        let (cost, moves) = (self.minimum, self.moves.clone());
        let lines = self.solution.best_columns();
        let track = lines[0];
        let actors = has(&Way { track, cost, moves })?;
        let ways = self.ways.get_or_init(|| {
            let ways = (lines.iter()).flat_map(|&line| cheapest_ways(self.level, line));
            ways.take(MOST_TIES + 1).collect()
        });
        require(ways.iter().all(|way| has(way).is_ok()), BY_A_TIE)?;
        require(ways.len() <= MOST_TIES, Miss::TooMuchWork)?;
        Ok(actors)
    }

    /// Whether the solver's own solution has the thing.
    pub fn own_play(&self, watch: impl Watch) -> Verdict {
        let mut marks = Marks::default();
        let mut steps = self.positions.array_windows().zip(&self.moves);
        let seen = steps.find_map(|([before, after], &made)| {
            watch(&self.step(before, made, after), &mut marks)
        });
        seen.ok_or(if marks.0.is_empty() { PLAINLY } else { BY_HALF })
    }

    /// Whether every best solution of a junction or a station has the thing, in whatever order its moves are made.
    pub fn every_play(&self, watch: impl Watch) -> Verdict {
        let actors = self.own_play(&watch)?;
        let plays =
            (self.plays.get_or_init(|| self.best_plays()).as_ref()).ok_or(Miss::TooMuchWork)?;
        let (mut unexplored, mut seen) = (vec![(0, Marks::default())], HashSet::default());
        while let Some((number, marks)) = unexplored.pop() {
            let (before, moves) = &plays[&number];
            require(!before.is_won(), BY_A_TIE)?;
            require(seen.len() <= MOST_LINKS, Miss::TooMuchWork)?;
            for &(made, to) in moves {
                let mut marks = marks.clone();
                let found = watch(&self.step(before, made, &plays[&to].0), &mut marks);
                if found.is_none() && seen.insert((to, marks.clone())) {
                    unexplored.push((to, marks));
                }
            }
        }
        Ok(actors)
    }

    /// The trains whose waiting for the player's word would make the level cheaper: each alone or, failing that,
    /// all together. There is at least one.
    pub fn held(&self) -> Result<&[Column], Miss> {
        let find = || {
            let would_help = |patient: &[Column]| {
                patience_helps(self.solver()?, self.level, self.minimum, patient)
                    .ok_or(Miss::TooMuchWork)
            };
            let tracks = self.level.tracks();
            require(would_help(tracks)?, WIDELY)?;
            let mut held = tracks.to_vec();
            held.retain(|&track| would_help(&[track]) == Ok(true));
            Ok(if held.is_empty() {
                tracks.to_vec()
            } else {
                held
            })
        };
        self.held.get_or_init(find).as_deref().map_err(|&miss| miss)
    }

    /// The cheapest of the direct first stages that end as wanted, each with its end, if none leaves a way to win.
    pub fn traps(&self, is_wanted: impl Fn(&Board) -> bool) -> Result<Vec<(Move, Board)>, Miss> {
        let solver = self.solver()?;
        let (mut traps, mut most) = (Vec::new(), self.minimum);
        for stage in solver.direct_stages(self.level, STAGE_WORK) {
            let end = (self.level.after_all(&stage)).expect("the solver's moves are legal");
            if self.level.cost_of(&stage) > most {
                break;
            } else if is_wanted(&end) {
                most = self.level.cost_of(&stage);
                require(traps.len() < MOST_TIES, Miss::TooMuchWork)?;
                let terms = Terms::within(SEARCH_WORK / (1 + traps.len()));
                require(!is_win(&solver.ask(&end, terms))?, WIDELY)?;
                traps.extend(stage.last().map(|&last| (last, end)));
            }
        }
        require(!traps.is_empty(), WIDELY)?;
        Ok(traps)
    }

    /// A junction is searched as a station is, if it is no larger than one.
    fn solver(&self) -> Result<&StationSolver, Miss> {
        let side = self.level.height().max(self.level.width());
        require(side <= MAX_STATION_SIDE, Miss::TooMuchWork)?;
        Ok(self.solver.get_or_init(|| StationSolver::new(self.level)))
    }

    fn best_plays(&self) -> Option<Plays> {
        let links = (self.solver().ok()?).best_links(self.level, self.minimum, SEARCH_WORK);
        let mut plays = Plays::from_iter([(0, (self.level.clone(), Vec::new()))]);
        for link in links.filter(|links| links.len() <= MOST_LINKS)? {
            plays.get_mut(&link.from)?.1.push((link.step, link.to));
            if !plays.contains_key(&link.to) {
                let position = plays[&link.from].0.after(link.step).ok()?;
                plays.insert(link.to, (position, Vec::new()));
            }
        }
        Some(plays)
    }

    fn step<'b>(&'b self, before: &'b Board, made: Move, after: &'b Board) -> Step<'b> {
        Step {
            level: self.level,
            before,
            made,
            after,
        }
    }
}

pub fn require(holds: bool, otherwise: Miss) -> Result<(), Miss> {
    holds.then_some(()).ok_or(otherwise)
}

fn is_win(answer: &Answer) -> Result<bool, Miss> {
    require(*answer != Answer::GaveUp, Miss::TooMuchWork)?;
    Ok(answer.cost().is_some())
}
