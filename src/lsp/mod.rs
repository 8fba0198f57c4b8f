//! The language server for packs. It only translates between the protocol and `assist`.

mod answers;
mod inbox;
mod open_file;
mod positions;
mod server;

pub use server::serve;
