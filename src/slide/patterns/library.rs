//! Where tables come from: memory, else the cache, else a build.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;
use std::{io, thread};

use super::cache::TableCache;
use super::estimate::Patterns;
use super::grid::Grid;
use super::plan::Plan;
use super::table::{self, Pattern, Table};
use crate::slide::limit::{Deadline, Unsolved};
use crate::slide::routes::{LONG_MEMORY, Routes};
use crate::slide::shape::Shape;

/// Past this, the tables of other goals leave memory.
const MOST_BYTES: usize = 100 << 20;
const CHECKSUM_BYTES: usize = size_of::<u64>();

/// What a user may want to hear about tables.
#[derive(Debug)]
pub enum TableEvent<'a> {
    /// Counted in placings, over all the tables that a goal lacks.
    Building { done: u64, total: u64 },
    /// The building is over. If it was cut short, the tables that were complete are kept.
    Stopped { finished: bool },
    /// The cache's entry of this name is about to be rebuilt.
    Damaged(&'a str),
    /// The table serves from memory all the same.
    NotCached(io::Error),
}

#[derive(Clone)]
pub struct Library {
    cache: Option<Arc<dyn TableCache>>,
    watcher: Arc<dyn Fn(TableEvent) + Send + Sync>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// Locked only for a moment, so that no short puzzle waits for a build.
    shelf: Mutex<Shelf>,
    /// Held while tables are read or built, so that none is built twice.
    workshop: Mutex<()>,
}

#[derive(Default)]
struct Shelf {
    tables: BTreeMap<Pattern, Table>,
    grids: BTreeMap<Shape, Arc<Grid>>,
    routes: BTreeMap<Shape, Arc<Routes>>,
}

impl Library {
    pub fn new(cache: Option<Arc<dyn TableCache>>) -> Self {
        Self {
            cache,
            watcher: Arc::new(|_| {}),
            shared: Arc::default(),
        }
    }

    pub fn watch(&mut self, watcher: impl Fn(TableEvent) + Send + Sync + 'static) {
        self.watcher = Arc::new(watcher);
    }

    /// The size of the plan's tables that are not in memory.
    pub fn bytes_to_fetch(&self, plan: &Plan) -> usize {
        self.shelf().lacking(plan).iter().map(Pattern::bytes).sum()
    }

    pub fn patterns(&self, plan: &Plan, deadline: Deadline) -> Result<Patterns, Unsolved> {
        loop {
            if let Some(patterns) = self.shelf().patterns(plan) {
                return Ok(patterns);
            }
            deadline.check()?;
            match self.shared.workshop.try_lock() {
                // Waiting on the lock itself could outlast the deadline.
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
                _held => {
                    self.fetch(plan, deadline)?;
                    // Only the workshop's holder takes tables off the shelf.
                    let patterns = self.shelf().patterns(plan);
                    return Ok(patterns.expect("the tables were just fetched"));
                }
            }
        }
    }

    /// Worth their few milliseconds only to a search that needs tables.
    pub fn routes(&self, shape: Shape) -> Arc<Routes> {
        let mut shelf = self.shelf();
        let routes = shelf.routes.entry(shape);
        routes
            .or_insert_with(|| Routes::new(shape, LONG_MEMORY).into())
            .clone()
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        let shelf = self.shared.shelf.lock();
        shelf.unwrap_or_else(PoisonError::into_inner)
    }

    fn fetch(&self, plan: &Plan, deadline: Deadline) -> Result<(), Unsolved> {
        self.shelf().make_room(plan);
        let lacking = self.shelf().lacking(plan);
        let mut unbuilt = Vec::new();
        for pattern in lacking {
            match self.read(&pattern) {
                Some(bytes) => self.shelf().put(pattern, bytes),
                None => unbuilt.push(pattern),
            }
        }
        if unbuilt.is_empty() {
            return Ok(());
        }
        let grid = self.shelf().grid(plan.shape);
        let total = unbuilt.iter().map(Pattern::placings).sum();
        let mut earlier = 0;
        let built = unbuilt.into_iter().try_for_each(|pattern| {
            let bytes = table::build(&pattern, &grid, |done| {
                let done = earlier + done;
                (self.watcher)(TableEvent::Building { done, total });
                deadline.check()
            })?;
            earlier += pattern.placings();
            self.write(&pattern, &bytes);
            self.shelf().put(pattern, bytes);
            Ok(())
        });
        let finished = built.is_ok();
        (self.watcher)(TableEvent::Stopped { finished });
        built
    }

    fn read(&self, pattern: &Pattern) -> Option<Vec<u8>> {
        let name = pattern.file_name();
        // One byte more shows an entry that is too long.
        let most_bytes = pattern.bytes() + CHECKSUM_BYTES + 1;
        let mut bytes = self.cache.as_ref()?.read(&name, most_bytes)?;
        let written = bytes.split_off(pattern.bytes().min(bytes.len()));
        if written == checksum(pattern, &bytes) {
            return Some(bytes);
        }
        (self.watcher)(TableEvent::Damaged(&name));
        None
    }

    fn write(&self, pattern: &Pattern, bytes: &[u8]) {
        let Some(cache) = &self.cache else {
            return;
        };
        let contents = [bytes, &checksum(pattern, bytes)].concat();
        if let Err(error) = cache.write(&pattern.file_name(), &contents) {
            (self.watcher)(TableEvent::NotCached(error));
        }
    }
}

/// It covers the name, to catch a sound table in the wrong file. Should a new compiler change the
/// hash, the cost is one rebuild.
fn checksum(pattern: &Pattern, bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut hasher = DefaultHasher::new();
    (pattern.file_name(), bytes).hash(&mut hasher);
    hasher.finish().to_le_bytes()
}

impl Shelf {
    fn put(&mut self, pattern: Pattern, bytes: Vec<u8>) {
        self.tables.insert(pattern, bytes.into());
    }

    fn grid(&mut self, shape: Shape) -> Arc<Grid> {
        let grid = self.grids.entry(shape);
        grid.or_insert_with(|| Grid::new(shape).into()).clone()
    }

    fn lacking(&self, plan: &Plan) -> Vec<Pattern> {
        let is_lacking = |pattern: &Pattern| !self.tables.contains_key(pattern);
        plan.patterns().into_iter().filter(is_lacking).collect()
    }

    fn make_room(&mut self, plan: &Plan) {
        let lacking = self.lacking(plan);
        let all = self.tables.keys().chain(&lacking);
        if all.map(Pattern::bytes).sum::<usize>() > MOST_BYTES {
            let needed = plan.patterns();
            self.tables.retain(|pattern, _| needed.contains(pattern));
        }
    }

    fn patterns(&mut self, plan: &Plan) -> Option<Patterns> {
        self.lacking(plan).is_empty().then(|| {
            let grid = self.grid(plan.shape);
            Patterns::new(plan, grid, |group| self.tables[&group.pattern].clone())
        })
    }
}
