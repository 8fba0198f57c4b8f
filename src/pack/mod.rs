//! Level packs.
