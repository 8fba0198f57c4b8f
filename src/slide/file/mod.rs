//! Boards as courses, papers, spreadsheets and chats hand them out.

mod boards;
mod cells;

pub use boards::{Listed, read_file, read_line};
