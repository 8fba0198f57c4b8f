//! The version of the format, its limits, and the themes that it names.

/// The newest version of the format that this program reads, and the one that it writes.
pub const FORMAT: u32 = 1;
pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_LEVELS: usize = 10_000;
/// The most bytes in a zip or a link, packed or unpacked, and the most files in a zip.
pub const MAX_UNPACKED: usize = 64 << 20;
pub const MAX_FILES: usize = 1000;
/// The most fields or keys in one value. It is well above what any can use, and bounds the memory.
pub const MAX_PARTS: usize = 128;

/// Each is the `theme` of one shipped pack, whose look and music it borrows.
pub const THEMES: [&str; 12] = [
    "canada",
    "united-states",
    "mexico",
    "guatemala",
    "costa-rica",
    "panama",
    "colombia",
    "peru",
    "chile",
    "argentina",
    "yard",
    "survey",
];
