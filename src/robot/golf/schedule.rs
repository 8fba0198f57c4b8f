//! Shares the cores among the families of programs.
//!
//! A lane goes through one family by increasing length, with one patience. Impatient lanes reach long programs
//! early. Only the lane that waits out the whole step limit proves that a length holds no solution.

use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use super::draft::Draft;
use super::ledger::MAX_BYTES;
use super::machine::Ground;
use super::search::{Slice, explore};
use super::{Coverage, Family, Findings, SKIM_PATIENCE, Solution};
use crate::robot::MAX_STEPS;

/// Each lane's family, patience in steps, and share of the work.
const LANES: [(Family, u32, u64); 11] = [
    // Every loop without parameters is detected, so these need no impatient lane.
    (Family::Plain, MAX_STEPS, 12),
    (Family::OneParameter, SKIM_PATIENCE, 6),
    (Family::OneParameter, 4_000, 6),
    (Family::OneParameter, 60_000, 4),
    (Family::OneParameter, MAX_STEPS, 2),
    (Family::SeveralParameters, SKIM_PATIENCE, 2),
    (Family::SeveralParameters, 4_000, 1),
    (Family::SeveralParameters, MAX_STEPS, 1),
    (Family::Numbers, SKIM_PATIENCE, 3),
    (Family::Numbers, 4_000, 1),
    (Family::Numbers, MAX_STEPS, 1),
];

/// The longest wait between two reports of progress.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

struct Lane {
    family: Family,
    patience: u32,
    share: u64,
    /// The length being searched. All shorter ones are done.
    length: u8,
    waiting: Vec<Draft>,
    /// How many of its drafts threads are working on.
    taken: usize,
    work: u64,
}

struct Schedule {
    lanes: Vec<Lane>,
    best: Option<Solution>,
    stopped: bool,
    reported: Instant,
}

impl Schedule {
    fn new(best: Option<Solution>) -> Self {
        let lane = |(family, patience, share)| Lane {
            family,
            patience,
            share,
            length: 1,
            waiting: vec![Draft::new(family)],
            taken: 0,
            work: 0,
        };
        Self {
            lanes: LANES.map(lane).into(),
            best,
            stopped: false,
            reported: Instant::now(),
        }
    }

    fn is_improved_by(&self, bytes: u32) -> bool {
        self.best.as_ref().is_none_or(|best| bytes < best.bytes)
    }

    fn open_lanes(&self) -> impl Iterator<Item = (usize, &Lane)> {
        let is_open =
            |lane: &Lane| lane.length <= MAX_BYTES && self.is_improved_by(lane.length.into());
        self.lanes
            .iter()
            .enumerate()
            .filter(move |(_, lane)| is_open(lane))
    }

    /// A draft from the lane that is furthest behind its share.
    fn take(&mut self) -> Option<(usize, Draft)> {
        let ready = self
            .open_lanes()
            .filter(|(_, lane)| !lane.waiting.is_empty());
        let (index, _) = ready.min_by_key(|(_, lane)| lane.work / lane.share)?;
        let lane = &mut self.lanes[index];
        lane.taken += 1;
        Some((index, lane.waiting.pop()?))
    }

    /// Whether the slice changes the findings.
    fn hand_in(&mut self, index: usize, slice: Slice) -> bool {
        let lane = &mut self.lanes[index];
        lane.taken -= 1;
        lane.work += slice.work;
        lane.waiting.extend(slice.postponed.into_iter().rev());
        if let Some(found) = slice.found {
            let is_better = self.is_improved_by(found.bytes);
            if is_better {
                self.best = Some(found);
            }
            return is_better;
        }
        let is_done = lane.taken == 0 && lane.waiting.is_empty();
        if is_done {
            lane.length += 1;
            lane.waiting.push(Draft::new(lane.family));
        }
        is_done
    }

    fn findings(&self) -> Findings {
        // A lane that found a solution dropped the rest of that length.
        let ceiling = self.best.as_ref().map_or(u32::MAX, |best| best.bytes);
        let coverage = Family::ALL.map(|family| {
            let done = |patience| {
                let lanes = self.lanes.iter();
                let fitting =
                    lanes.filter(|lane| lane.family == family && lane.patience >= patience);
                fitting.fold(0, |done, lane| {
                    done.max(ceiling.min(lane.length.into()) - 1)
                })
            };
            Coverage {
                family,
                exhausted: done(MAX_STEPS),
                skimmed: done(SKIM_PATIENCE),
            }
        });
        Findings {
            best: self.best.clone(),
            coverage,
        }
    }
}

const POISONED: &str = "no thread panics while it holds the schedule";

pub fn search(
    ground: &Ground,
    first: Option<Solution>,
    time: Duration,
    on_progress: &(dyn Fn(&Findings) -> ControlFlow<()> + Sync),
) -> Findings {
    let started = Instant::now();
    let shared = Mutex::new(Schedule::new(first));
    let handed_in = Condvar::new();
    let lock = || shared.lock().expect(POISONED);
    let is_over = |schedule: &Schedule| {
        schedule.stopped || started.elapsed() >= time || schedule.open_lanes().next().is_none()
    };
    rayon::broadcast(|_| {
        let mut schedule = lock();
        while !is_over(&schedule) {
            let Some((index, draft)) = schedule.take() else {
                schedule = handed_in.wait(schedule).expect(POISONED);
                continue;
            };
            let Lane {
                length, patience, ..
            } = schedule.lanes[index];
            drop(schedule);
            let slice = explore(ground, draft, length, patience);
            schedule = lock();
            if schedule.hand_in(index, slice) || schedule.reported.elapsed() >= REPORT_INTERVAL {
                schedule.reported = Instant::now();
                schedule.stopped |= on_progress(&schedule.findings()).is_break();
            }
            handed_in.notify_all();
        }
    });
    lock().findings()
}
