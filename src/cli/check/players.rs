//! Which simulated players fail on a level, and where.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::explain::Explainer;
use crate::pack::{Content, Level, Measure, Pack};
use crate::railway::insight::{Trial, Verdict};
use crate::score::Energy;
use crate::text;

/// One level's trials. They are put into words only when they are written.
#[derive(Default)]
pub struct Players<'p> {
    level: Option<&'p Level>,
    trials: &'p [Trial],
}

#[derive(Serialize)]
struct Told {
    player: &'static str,
    verdict: &'static str,
    line: Option<usize>,
    total: Option<Energy>,
    text: String,
}

impl<'p> Players<'p> {
    pub fn of(level: &'p Level, measure: &'p Measure) -> Self {
        Self {
            level: Some(level),
            trials: &measure.trials,
        }
    }

    fn told(&self, is_wanted: fn(&&Trial) -> bool) -> Vec<Told> {
        let Some(Content::Railway(railway)) = self.level.map(|level| &level.content) else {
            return Vec::new();
        };
        let board = railway.passing_board();
        let told = |trial: &Trial| Told {
            player: trial.player.name(),
            verdict: match trial.verdict {
                Verdict::Solves => "solves",
                Verdict::Guesses(_) => "guesses",
                Verdict::Fails(_) => "fails",
                Verdict::Unknown => "unknown",
            },
            line: trial.verdict.mistake().map(|mistake| mistake.line.0 + 1),
            total: trial.verdict.mistake().and_then(|mistake| mistake.total),
            text: Explainer::english().trial(&board, trial),
        };
        self.trials.iter().filter(is_wanted).map(told).collect()
    }
}

impl Serialize for Players<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.told(|_| true).serialize(serializer)
    }
}

/// Each level's rating, and under it the players who do not simply solve it.
pub fn write(out: &mut impl Write, pack: &Pack, measures: &[Measure]) -> io::Result<()> {
    for (level, measure) in pack.levels.iter().zip(measures) {
        let Some(quality) = &measure.quality else {
            continue;
        };
        let troubled = Players::of(level, measure).told(|trial| trial.verdict != Verdict::Solves);
        let end = match (measure.trials.is_empty(), troubled.is_empty()) {
            (true, _) => "",
            (_, true) => ": no simulated player goes wrong",
            (_, false) => ":",
        };
        let id = text::printable(&level.id);
        writeln!(out, "  Rating {} for {id}{end}", quality.rating)?;
        for told in troubled {
            writeln!(out, "    {}", told.text)?;
        }
    }
    Ok(())
}
