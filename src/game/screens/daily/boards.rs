//! A day's three boards, and what the player has made of them.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use crate::game::core::{Dialog, Go, Notify, Phrase};
use crate::game::data::{SavedProgress, Words};
use crate::game::level::{Origin, Stage, Start, start_when_made};
use crate::game::platform::{Site, copy_text};
use crate::game::puzzles::Recipe;
use crate::game::screens::packless::packless_stage;
use crate::link::Link;
use crate::pack::{Content, Level, LevelKind};
use crate::railway::Day;
use crate::save::{DAILY, DAILY_JUNCTION, DAILY_STATION, Place, Progress, Record};
use crate::score::Stars;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(copy_result);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyBoard {
    Line,
    Junction,
    Station,
}

impl DailyBoard {
    pub const ALL: [Self; 3] = [Self::Line, Self::Junction, Self::Station];

    /// What its progress is kept under, and the message that names it.
    fn mode(self) -> &'static str {
        [DAILY, DAILY_JUNCTION, DAILY_STATION][self as usize]
    }

    pub fn of_mode(mode: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|board| board.mode() == mode)
    }

    pub fn kind(self) -> LevelKind {
        [LevelKind::Railway, LevelKind::Junction, LevelKind::Station][self as usize]
    }

    pub fn link(self, date: String) -> Link {
        [Link::Daily, Link::DailyJunction, Link::DailyStation][self as usize](date)
    }

    fn recipe(self, day: Day) -> Recipe {
        [Recipe::Daily, Recipe::DailyJunction, Recipe::DailyStation][self as usize](day)
    }

    pub fn name(self) -> Phrase {
        Phrase::new(self.mode())
    }

    pub fn record(self, date: NaiveDate, progress: &Progress) -> Option<Record> {
        progress.record(&Place::on_any_board(self.mode(), &date.to_string()))
    }

    pub fn half_played(self, date: NaiveDate, progress: &Progress) -> Option<Place> {
        progress.half_played(self.mode(), &date.to_string())
    }
}

/// Whether any of the day's boards is won.
pub fn is_daily_done(date: NaiveDate, progress: &Progress) -> bool {
    (DailyBoard::ALL.iter()).any(|board| board.record(date, progress).is_some())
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

pub fn daily_stage(board: DailyBoard, content: Content, date: NaiveDate) -> Stage {
    let origin = Origin::Alone {
        heading: board.name(),
        name: dated("daily-name", date),
        next: None,
        menu: Some(Go::Open(Dialog::Daily)),
    };
    packless_stage(board.mode(), Level::new(date.to_string(), content), origin)
}

#[derive(Event, Clone, Copy, Debug)]
pub struct PlayDaily(pub DailyBoard, pub NaiveDate);

fn play(play: On<PlayDaily>, mut commands: Commands, progress: Res<SavedProgress>) {
    let PlayDaily(board, date) = *play;
    let stage = move |content| daily_stage(board, content, date);
    // It may have been begun in a version that gave the date another board.
    let begun = board.half_played(date, &progress);
    if let Some(content) = begun.and_then(|place| Content::from_code(&place.board).ok()) {
        return commands.trigger(Start(stage(content)));
    }
    let day = Day {
        year: date.year().unsigned_abs(),
        month: date.month(),
        day: date.day(),
        days_from_monday: date.weekday().num_days_from_monday(),
    };
    start_when_made(&mut commands, board.recipe(day), stage);
}

/// Stars, medals and the streak: nothing that tells a line or a cost.
pub fn result_to_share(date: NaiveDate, progress: &Progress, words: &Words) -> String {
    let won = DailyBoard::ALL.into_iter().filter_map(|board| {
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
    progress: Res<SavedProgress>,
    words: Res<Words>,
    site: Res<Site>,
) {
    let mut text = result_to_share(copy.0, &progress, &words);
    if let Some(site) = &site.0 {
        text = format!("{text}\n{}", Link::Daily(copy.0.to_string()).at(site));
    }
    let tell = |is_copied, world: &mut World| match is_copied {
        true => world.tell(Phrase::new("daily-copied")),
        false => world.warn(Phrase::new("daily-not-copied")),
    };
    commands.queue(move |world: &mut World| copy_text(text, world, tell));
}
