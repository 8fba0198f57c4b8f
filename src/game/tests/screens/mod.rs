//! The screens outside a level.

mod access;
mod country;
mod journey;
mod kept;
mod layout;
mod links;
mod modes;
mod notebook;
mod notices;
mod page;
mod reports;
