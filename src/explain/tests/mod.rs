//! Every claim of a reason, a hint, a review or a simulated player, held against the solver.

mod ideas;
mod ladder;
mod languages;
mod oracle;
mod players;
mod reasons;
mod robot;
mod sentences;
mod station;
mod waste;
