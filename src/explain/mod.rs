//! The solver's facts as sentences, in each language of the game. They are written in `assets/text/*/hints.ftl`.

mod drawing;
mod explainer;
mod hints;
mod ideas;
mod mistakes;
mod names;
mod reasons;
mod robot;
mod station;
#[cfg(test)]
mod tests;

pub use drawing::drawing;
pub use explainer::Explainer;
pub use names::Model;
