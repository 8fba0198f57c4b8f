//! A day's two boards, and what the player has made of them.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use crate::game::core::{Dialog, Notify, Phrase};
use crate::game::data::{SavedProgress, Words};
use crate::game::level::{Origin, Stage, start_when_made};
use crate::game::platform::{Clipboard, today};
use crate::game::screens::packless::{is_junction, packless_stage};
use crate::pack::{Content, Level, RailwayLevel};
use crate::railway::{Day, daily_board, daily_junction};
use crate::save::{DAILY, DAILY_JUNCTION, Progress, Record};
use crate::score::Stars;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(copy_result);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyBoard {
    Line,
    Junction,
}

impl DailyBoard {
    pub const BOTH: [Self; 2] = [Self::Line, Self::Junction];

    /// What its progress is kept under.
    fn mode(self) -> &'static str {
        match self {
            Self::Line => DAILY,
            Self::Junction => DAILY_JUNCTION,
        }
    }

    pub fn name(self) -> Phrase {
        Phrase::new(match self {
            Self::Line => "daily",
            Self::Junction => "daily-junction",
        })
    }

    pub fn record(self, date: NaiveDate, progress: &Progress) -> Option<Record> {
        progress.record(self.mode(), &date.to_string())
    }

    pub fn is_half_played(self, date: NaiveDate, progress: &Progress) -> bool {
        progress.is_half_played(self.mode(), &date.to_string())
    }
}

/// Whether either of today's boards is won.
pub fn is_daily_done(progress: &Progress) -> bool {
    (DailyBoard::BOTH.iter()).any(|board| board.record(today(), progress).is_some())
}

pub fn streak_until(date: NaiveDate, progress: &Progress) -> Phrase {
    let days = std::iter::successors(Some(date), NaiveDate::pred_opt);
    Phrase::new("daily-streak").with("days", progress.streak(days))
}

/// A message about a date.
pub fn dated(id: &'static str, date: NaiveDate) -> Phrase {
    Phrase::new(id)
        .with("day", date.day())
        .with("month", date.month())
        .with("year", date.year().unsigned_abs())
}

pub fn daily_stage(content: Content, date: NaiveDate) -> Stage {
    let board = DailyBoard::BOTH[usize::from(is_junction(&content))];
    let origin = Origin::Alone {
        heading: board.name(),
        name: dated("daily-name", date),
        next: None,
        menu: Some(Dialog::Daily),
    };
    packless_stage(board.mode(), Level::new(date.to_string(), content), origin)
}

#[derive(Event, Clone, Copy, Debug)]
pub struct PlayDaily(pub DailyBoard, pub NaiveDate);

fn play(play: On<PlayDaily>, mut commands: Commands) {
    let PlayDaily(board, date) = *play;
    let day = Day {
        year: date.year().unsigned_abs(),
        month: date.month(),
        day: date.day(),
        days_from_monday: date.weekday().num_days_from_monday(),
    };
    start_when_made(&mut commands, move || {
        let board = match board {
            DailyBoard::Line => daily_board(day),
            DailyBoard::Junction => daily_junction(day),
        };
        Some(daily_stage(
            Content::Railway(RailwayLevel::new(board.ok()?)),
            date,
        ))
    });
}

/// Stars, medals and the streak: nothing that tells a line or a cost.
pub fn result_to_share(date: NaiveDate, progress: &Progress, words: &Words) -> String {
    let won = DailyBoard::BOTH.into_iter().filter_map(|board| {
        let Record { stars, unaided } = board.record(date, progress)?;
        let stars =
            (0..Stars::ALL.count()).map(|star| if star < stars.count() { '★' } else { '☆' });
        let stars = String::from_iter(stars.chain(unaided.then_some('🏅')));
        Some(format!("{} {stars}", words.say(&board.name())))
    });
    let heading = format!("Vía Libre · {}", words.say(&dated("daily-name", date)));
    let streak = words.say(&streak_until(date, progress));
    Vec::from_iter([heading].into_iter().chain(won).chain([streak])).join("\n")
}

#[derive(Event, Clone, Copy, Debug)]
pub struct CopyResult(pub NaiveDate);

fn copy_result(
    copy: On<CopyResult>,
    mut commands: Commands,
    mut clipboard: Clipboard,
    progress: Res<SavedProgress>,
    words: Res<Words>,
) {
    match clipboard.copy(result_to_share(copy.0, &progress, &words)) {
        true => commands.tell(Phrase::new("daily-copied")),
        false => commands.warn(Phrase::new("daily-not-copied")),
    }
}
