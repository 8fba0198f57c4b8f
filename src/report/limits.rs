//! What a report may hold. The recorder keeps within them, and the reader refuses more.

/// Of a text that holds reports, and of all that is packed in it.
pub const MAX_BYTES: usize = 4 << 20;
pub const MAX_LEVELS: usize = 5000;
pub const MAX_TRIES: usize = 40;
/// Of one try's moves, as written. It holds the longest program.
pub const MAX_MOVES_BYTES: usize = 30_000;
