//! `via-libre ideas`.

use std::io::{self, Write};

use super::output::{Failure, Status};
use crate::explain::Explainer;
use crate::railway::Idea;

pub fn run() -> Result<Status, Failure> {
    let width = Idea::all().map(|idea| idea.name().len()).max().unwrap_or(0);
    let mut out = io::stdout().lock();
    for idea in Idea::all() {
        let sentence = Explainer::english().idea_sentence(idea);
        writeln!(out, "{:width$}  {sentence}", idea.name())?;
    }
    Ok(Status::Done)
}
