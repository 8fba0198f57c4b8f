//! The robot level in play, and its hints.

use bevy::prelude::*;

use crate::game::core::{Phrase, Sound};
use crate::game::level::Banner;
use crate::pack::RobotLevel;
use crate::sounds::Effect;

/// The level in play. It exists during robot levels only, and the draft and the ride with it.
#[derive(Resource)]
pub struct Survey {
    pub level: RobotLevel,
    /// How many lines of the solution have been revealed.
    pub hints: usize,
}

impl Survey {
    pub fn solution(&self) -> impl Iterator<Item = &str> {
        let lines = self.level.solution.iter().flat_map(|text| text.lines());
        lines.map(str::trim).filter(|line| !line.is_empty())
    }
}

pub fn reveal_line(mut commands: Commands, mut survey: ResMut<Survey>) {
    match survey.solution().count() {
        0 => commands.insert_resource(Banner(Some(Phrase::new("survey-no-hint")))),
        lines => {
            survey.hints = lines.min(survey.hints + 1);
            commands.write_message(Sound(Effect::Hint));
        }
    }
}
