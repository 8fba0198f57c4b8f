//! What a test's own thread allocates: a measure of memory and of work that no load on the machine changes.

use std::cell::Cell;

/// In bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allocations {
    /// Less what was freed.
    pub held: isize,
    pub in_all: usize,
    pub largest: usize,
}

thread_local!(static SO_FAR: Cell<Allocations> = Cell::default());

/// For the allocator, with what is freed as less than nothing.
pub fn note(bytes: isize) {
    let (so_far, taken) = (SO_FAR.get(), usize::try_from(bytes).unwrap_or(0));
    SO_FAR.set(Allocations {
        held: so_far.held + bytes,
        in_all: so_far.in_all + taken,
        largest: so_far.largest.max(taken),
    });
}

pub fn during<T>(work: impl FnOnce() -> T) -> (T, Allocations) {
    SO_FAR.take();
    (work(), SO_FAR.take())
}
