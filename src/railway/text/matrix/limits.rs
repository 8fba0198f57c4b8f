//! How large a matrix may be.

/// The most rows, and the most columns, in a matrix of cars.
pub const MAX_CARS_SIDE: usize = 100_000;
/// Room for the widest row as NumPy writes it, at 25 bytes a cell. It keeps an endless line from taking all the memory.
pub const MAX_LINE_BYTES: usize = 3_000_000;
