//! The survey robot's hints, and slips in its programs.

use super::explainer::Explainer;
use crate::robot;

impl Explainer {
    pub fn robot_hint(&self, hint: &robot::Hint) -> String {
        let (id, count) = match hint {
            robot::Hint::Path(piece) => match piece.pattern {
                robot::Pattern::Repeats(count) => ("robot-hint-repeats", count),
                robot::Pattern::Recurs(count) => ("robot-hint-recurs", count),
                robot::Pattern::Grows => ("robot-hint-grows", 1),
                robot::Pattern::Shrinks => ("robot-hint-shrinks", 1),
                robot::Pattern::Opening => ("robot-hint-opening", 1),
            },
            robot::Hint::Shape(_) => ("robot-hint-shape", 1),
            robot::Hint::Text(_) => ("robot-hint-text", 1),
        };
        self.sentence(id, &[("count", count.into())])
    }

    /// What to say in place of a program's fault, or after it.
    pub fn typo(&self, typo: robot::Typo) -> String {
        let id = match typo {
            robot::Typo::CapitalCommand => "robot-typo-capital",
            robot::Typo::OtherAlphabet => "robot-typo-alphabet",
        };
        self.sentence(id, &[])
    }
}
