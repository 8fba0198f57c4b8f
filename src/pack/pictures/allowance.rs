//! A limit on the memory of the process or worker that draws a picture. No limit of the system's is on every system.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

/// The status that a process ends with when it passes the limit.
pub const OVERDRAWN: i32 = 86;

static IS_LIMITED: AtomicBool = AtomicBool::new(false);
/// The rest of a gigabyte is for the program itself.
static BYTES_LEFT: AtomicIsize = AtomicIsize::new(900_000_000);

/// From now on, for good.
pub fn limit_memory() {
    IS_LIMITED.store(true, Relaxed);
}

fn take(bytes: isize) {
    #[cfg(test)]
    crate::allocations::note(bytes);
    if IS_LIMITED.load(Relaxed) && BYTES_LEFT.fetch_sub(bytes, Relaxed) < bytes {
        IS_LIMITED.store(false, Relaxed);
        std::process::exit(OVERDRAWN);
    }
}

struct Counted;

#[global_allocator]
static ALLOCATOR: Counted = Counted;

// SAFETY: every call goes unchanged to the system's allocator, and `take` never unwinds.
unsafe impl GlobalAlloc for Counted {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        take(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        take(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        take(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        take(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
