//! Writes down the play on one board as it happens.

use super::limits::{MAX_MOVES_BYTES, MAX_TRIES};
use super::play::{Played, SEPARATOR, Try, UNDO, joined, steps};

/// Past this weight a board's older tries go, so that one board cannot crowd the rest out of the journal.
const MAX_WEIGHT: usize = 100_000;

pub struct Recorder {
    played: Played,
    /// Whether the last try is still going on.
    is_open: bool,
    /// The moves of that try which stand.
    path: Vec<String>,
    /// Whether the player has gone further than a try can hold.
    is_behind: bool,
    /// The time and the hints of a try in which nothing has been moved yet.
    next: Try,
}

impl Recorder {
    /// Goes on from earlier play, if there was any.
    pub fn new(played: Played) -> Self {
        let open = played.tries.last().filter(|last| !last.won);
        let mut path = Vec::new();
        for step in open.into_iter().flat_map(|it| steps(&it.moves)) {
            match step {
                UNDO => drop(path.pop()),
                _ => path.push(step.to_owned()),
            }
        }
        Self {
            is_open: open.is_some(),
            path,
            is_behind: false,
            next: Try::default(),
            played,
        }
    }

    pub fn played(&self) -> &Played {
        &self.played
    }

    fn current(&mut self) -> &mut Try {
        match self.played.tries.last_mut() {
            Some(last) if self.is_open => last,
            _ => &mut self.next,
        }
    }

    fn open(&mut self) -> &mut Try {
        if !std::mem::replace(&mut self.is_open, true) {
            let (next, played) = (std::mem::take(&mut self.next), &mut self.played);
            while played.tries.len() >= MAX_TRIES
                || played.tries.len() > 2 && played.weight() > MAX_WEIGHT
            {
                let lost = played.tries.iter().skip(1).position(|it| !it.won);
                // The first win tells more than a later one.
                played.tries.remove(lost.map_or(2, |index| index + 1));
                played.dropped = played.dropped.saturating_add(1);
            }
            let first_ms = next.ms;
            played.tries.push(Try { first_ms, ..next });
        }
        self.current()
    }

    fn close(&mut self) {
        (self.is_open, self.is_behind) = (false, false);
        self.path.clear();
    }

    fn has_just_won(&self) -> bool {
        !self.is_open && self.played.tries.last().is_some_and(|last| last.won)
    }

    pub fn pass(&mut self, ms: u32) {
        let current = self.current();
        current.ms = current.ms.saturating_add(ms);
    }

    /// The level has started or restarted, on a fresh board or a half-played one.
    pub fn begin(&mut self, is_fresh: bool) {
        if is_fresh && !self.path.is_empty() {
            self.close();
        }
        if self.has_just_won() {
            // That was spent on the award.
            self.next.ms = 0;
        }
    }

    /// Writes the undos and the moves that lead to these, which are all that stand since the start.
    pub fn follow(&mut self, moves: &[&str]) {
        let bytes = |steps: &[&str]| steps.iter().map(|it| it.len() + SEPARATOR.len()).sum();
        let pairs = self.path.iter().zip(moves);
        let kept = pairs.take_while(|(old, new)| old == *new).count();
        let mut news = vec![UNDO; self.path.len() - kept];
        news.extend(&moves[kept..]);
        let (whole, added): (usize, usize) = (bytes(moves), bytes(&news));
        self.is_behind = whole > MAX_MOVES_BYTES / 2;
        if news.is_empty() || self.is_behind {
            return;
        }
        let written = &mut self.open().moves;
        if written.len() + added > MAX_MOVES_BYTES {
            self.close();
            return self.follow(moves);
        }
        if !written.is_empty() {
            written.push_str(SEPARATOR);
        }
        written.push_str(&joined(news));
        self.path.truncate(kept);
        (self.path).extend(moves[kept..].iter().map(|&step| step.to_owned()));
    }

    /// The robot has set off. Running the same program again is no new try.
    pub fn run(&mut self, program: &str) {
        if !["", program].contains(&self.current().moves.as_str()) {
            self.close();
        }
        self.is_behind = program.len() > MAX_MOVES_BYTES;
        if !self.is_behind {
            self.open().moves = program.into();
        }
    }

    /// One that follows a win counts only if the player tries again.
    pub fn hint(&mut self) {
        let helped = match self.has_just_won() {
            true => self.current(),
            false => self.open(),
        };
        helped.hints = helped.hints.saturating_add(1);
    }

    pub fn win(&mut self) {
        if self.is_open && !self.is_behind {
            self.current().won = true;
        }
        self.close();
    }

    /// The player leaves a board that they have never won. Even a look at it was a try.
    pub fn give_up(&mut self) {
        self.open();
    }
}
