//! Shares the cores among the lanes.

use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use web_time::Instant;

use super::family::Family;
use super::findings::{Coverage, Findings, SKIM_PATIENCE, Solution, Unreachable};
use super::ground::Ground;
use super::lane::Lane;
use super::search::{Bounds, Slice, Task, explore};
use super::walk;
use crate::robot::field::{Field, Grey};
use crate::robot::interpreter::MAX_STEPS;

/// The longest wait between two reports of progress.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);
const POISONED: &str = "no thread panics while it holds the schedule";

struct Schedule {
    lanes: Vec<Lane>,
    best: Option<Solution>,
    stopped: bool,
    reported: Instant,
}

impl Schedule {
    fn best_bytes(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |best| best.bytes)
    }

    fn is_proved(&self) -> bool {
        !self
            .lanes
            .iter()
            .any(|lane| lane.is_proving(self.best_bytes()))
    }

    fn take(&mut self) -> Option<(usize, (Task, Bounds))> {
        let best_bytes = self.best_bytes();
        let lanes = self.lanes.iter_mut().enumerate();
        let ready = lanes.filter(|(_, lane)| lane.is_ready(best_bytes));
        let (index, lane) = ready.min_by_key(|(_, lane)| lane.service())?;
        Some((index, lane.take(best_bytes)?))
    }

    /// Whether the slice changes the findings.
    fn hand_in(&mut self, index: usize, bounds: &Bounds, mut slice: Slice) -> bool {
        let better = slice.found.take_if(|found| found.bytes < self.best_bytes());
        let is_better = better.is_some();
        self.best = better.or(self.best.take());
        self.lanes[index].hand_in(bounds, slice) || is_better
    }

    fn findings(&self) -> Findings {
        let coverage = Family::ALL.map(|family| {
            let covered = |steps| {
                let lengths = self.lanes.iter().map(|lane| lane.covered(family, steps));
                // A lane that found a solution dropped the rest of that length.
                lengths.max().unwrap_or(0).min(self.best_bytes() - 1)
            };
            Coverage {
                family,
                exhausted: covered(MAX_STEPS),
                skimmed: covered(SKIM_PATIENCE),
            }
        });
        Findings {
            best: self.best.clone(),
            coverage,
        }
    }
}

/// Searches on all cores, until nothing shorter is left to try, the time is up or `on_progress` breaks.
///
/// `on_progress` hears of each better program and each finished length, and a few times a second besides.
pub fn golf(
    field: &Field,
    grey: Grey,
    time: Duration,
    on_progress: &(dyn Fn(&Findings) -> ControlFlow<()> + Sync),
) -> Result<Findings, Unreachable> {
    let walk = walk::program(field, grey).ok_or(Unreachable)?;
    let (ground, started) = (Ground::new(field, grey), Instant::now());
    let shared = Mutex::new(Schedule {
        lanes: Lane::all(&ground),
        best: Solution::checked(walk, field, grey),
        stopped: false,
        reported: started,
    });
    let handed_in = Condvar::new();
    let lock = || shared.lock().expect(POISONED);
    rayon::broadcast(|_| {
        let mut schedule = lock();
        while !(schedule.stopped || started.elapsed() >= time || schedule.is_proved()) {
            let Some((index, (task, bounds))) = schedule.take() else {
                schedule = handed_in.wait(schedule).expect(POISONED);
                continue;
            };
            drop(schedule);
            let slice = explore(&ground, task, bounds.clone());
            schedule = lock();
            if schedule.hand_in(index, &bounds, slice)
                || schedule.reported.elapsed() >= REPORT_INTERVAL
            {
                schedule.reported = Instant::now();
                schedule.stopped |= on_progress(&schedule.findings()).is_break();
            }
            handed_in.notify_all();
        }
    });
    Ok(lock().findings())
}
