//! Where a player went wrong, whether real or simulated.

use std::cmp::Ordering;

use super::explainer::Explainer;
use crate::railway::Board;
use crate::railway::insight::{Slip, Trial, Verdict, Waste};

impl Explainer {
    /// What the move cost. It names no line, so it does not spoil another try.
    pub fn waste(&self, waste: &Waste) -> String {
        let Waste {
            position,
            step,
            minimum,
            loss,
            ..
        } = waste;
        let after = position.after(*step).ok();
        let sent = after.and_then(|it| it.departed().get(position.departed().len()).copied());
        let id = match (loss.map(|loss| loss.cmp(&position.step_cost(*step))), sent) {
            (Some(_), Some(_)) => "waste-train",
            (Some(Ordering::Less), _) => "waste-partly",
            (Some(Ordering::Equal), _) => "waste-idle",
            (Some(Ordering::Greater), _) => "waste-backwards",
            (None, _) if !waste.is_fatal => "waste-unaffordable",
            (None, Some(_)) => "waste-train-fatal",
            (None, None) => "waste-fatal",
        };
        let loss = loss.unwrap_or_default();
        let mut arguments = vec![
            ("number", (waste.moves_before + 1).into()),
            ("move", self.step(position, *step)),
            ("loss", loss.0.into()),
            ("minimum", minimum.0.into()),
            ("total", (*minimum + loss).0.into()),
        ];
        arguments.extend(sent.map(|track| ("train", self.train(position, track).into())));
        self.sentence(id, &arguments)
    }

    /// The offer to go back to just before the move, for a player who has made `moves_made` in all.
    pub fn go_back(&self, waste: &Waste, moves_made: usize) -> String {
        let arguments = [
            ("number", (waste.moves_before + 1).into()),
            (
                "count",
                moves_made.saturating_sub(waste.moves_before).into(),
            ),
        ];
        self.sentence("waste-go-back", &arguments)
    }

    pub fn trial(&self, board: &Board, trial: &Trial) -> String {
        let player = self.say(&format!("player-{}", trial.player.name()), &[]);
        let mut arguments = vec![("player", player.into())];
        if let Some(mistake) = trial.verdict.mistake() {
            let (slip, after) = match mistake.slip {
                Slip::WrongLine => ("slip-wrong-line", 0),
                Slip::CheaperWays => ("slip-cheaper-ways", 0),
                Slip::WrongTrain { after } => ("slip-wrong-train", after),
                Slip::WrongWay { after } => ("slip-wrong-way", after),
            };
            let outcome = mistake.total.map_or("slip-stuck", |_| "slip-pays");
            let facts = [
                ("line", self.line(board, mistake.line)),
                ("after", after.into()),
                ("total", mistake.total.unwrap_or_default().0.into()),
                ("minimum", mistake.minimum.0.into()),
            ];
            arguments.push(("slip", self.say(slip, &facts).into()));
            arguments.push(("outcome", self.say(outcome, &facts).into()));
        }
        let id = match trial.verdict {
            Verdict::Solves => "trial-solves",
            Verdict::Guesses(_) => "trial-guesses",
            Verdict::Fails(_) => "trial-fails",
            Verdict::Unknown => "trial-unknown",
        };
        self.sentence(id, &arguments)
    }
}
