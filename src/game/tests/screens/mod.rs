//! The screens outside a level.

mod access;
mod journey;
mod layout;
mod links;
mod modes;
mod notebook;
mod notices;
