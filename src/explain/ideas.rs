//! Ideas in words. The messages are in `ideas.ftl`.

use super::explainer::Explainer;
use crate::railway::{Board, Idea, ideas_of};

impl Explainer {
    pub fn idea_title(&self, idea: Idea) -> String {
        self.say(&format!("idea-{}", idea.name()), &[])
    }

    pub fn idea_sentence(&self, idea: Idea) -> String {
        self.say(&format!("idea-{}.sentence", idea.name()), &[])
    }

    /// A line for each idea that the level needs.
    pub(super) fn ideas_needed(&self, level: &Board) -> impl Iterator<Item = String> {
        ideas_of(level).into_iter().map(|idea| {
            let (title, sentence) = (self.idea_title(idea), self.idea_sentence(idea));
            self.say(
                "ideas-needed",
                &[("title", title.into()), ("sentence", sentence.into())],
            )
        })
    }
}
