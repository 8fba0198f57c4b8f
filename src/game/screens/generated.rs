//! Levels from the generator: endless play, and the puzzle of the day.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};

use crate::game::core::{Dialog, Phrase};
use crate::game::data::{Save, SavedProgress, SavedSettings, Words};
use crate::game::input::Action;
use crate::game::level::{Origin, Stage, read_code, start_when_made, theme};
use crate::game::platform::{fresh_seed, today};
use crate::game::puzzles::shuffled_stage;
use crate::game::ui::*;
use crate::pack::{Content, Level, RailwayLevel, THEMES};
use crate::railway::fresh_board;
use crate::save::{DAILY, ENDLESS, Place, SHARED, SHUFFLED};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view(
            Dialog::Endless,
            Layer::Dialog,
            resource_changed::<SavedSettings>,
            draw,
        ),
    )
    .add_observer(choose)
    .add_observer(start_daily);
}

/// The week starts gently and ends hard.
const DIFFICULTY_BY_WEEKDAY: [u8; 7] = [3, 4, 5, 6, 7, 8, 6];
/// The landscapes that are countries.
const COUNTRIES: usize = 10;

#[derive(Event, Clone, Copy, Debug)]
enum Endless {
    Harder(i8),
    Next,
}

#[derive(Event, Clone, Debug)]
pub struct Daily;

fn choose(
    choice: On<Endless>,
    mut commands: Commands,
    settings: Res<SavedSettings>,
    progress: Res<SavedProgress>,
) {
    match *choice {
        Endless::Harder(by) => commands.save_settings(move |settings| {
            settings.endless_difficulty = settings
                .endless_difficulty
                .saturating_add_signed(by)
                .clamp(1, 10);
        }),
        Endless::Next => {
            let number = progress.won_in(ENDLESS) + 1;
            let seed = fresh_seed();
            generate(
                &mut commands,
                ENDLESS,
                number.to_string(),
                seed,
                settings.endless_difficulty,
            );
        }
    }
}

fn start_daily(_: On<Daily>, mut commands: Commands) {
    let today = today();
    let (seed, difficulty) = daily_recipe(today);
    generate(&mut commands, DAILY, today.to_string(), seed, difficulty);
}

/// The seed is the date as a number, such as 20270131.
fn daily_recipe(date: NaiveDate) -> (u64, u8) {
    let seed = u64::from(date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day());
    (
        seed,
        DIFFICULTY_BY_WEEKDAY[date.weekday().num_days_from_monday() as usize],
    )
}

fn generate(commands: &mut Commands, pack: &'static str, level: String, seed: u64, difficulty: u8) {
    start_when_made(commands, move || {
        let board = fresh_board(seed, difficulty).ok()?;
        let content = Content::Railway(RailwayLevel::new(board));
        Some(stage(pack, Level::new(level, content)))
    });
}

fn written_out(date: NaiveDate) -> Phrase {
    Phrase::new("daily-name")
        .with("day", date.day())
        .with("month", date.month())
        .with("year", date.year().unsigned_abs())
}

/// A level of no pack, in a country that follows from its id.
pub(super) fn stage(pack: &str, level: Level) -> Stage {
    let (heading, name, next) = match (pack, level.id.parse()) {
        (SHUFFLED, _) => return shuffled_stage(level),
        (ENDLESS, _) => {
            let name = Phrase::new("endless-name").with("number", level.id.clone());
            ("endless", name, Some(Action::from(Endless::Next)))
        }
        (DAILY, Ok(date)) => ("daily", written_out(date), None),
        _ => ("open-code", Phrase::new("shared-level"), None),
    };
    let country = level.id.bytes().map(usize::from).sum::<usize>() % COUNTRIES;
    let is_railway = matches!(level.content, Content::Railway(_));
    Stage {
        pack_id: pack.into(),
        theme: theme(is_railway.then_some(THEMES[country]), &level.content),
        level,
        origin: Origin::Alone {
            heading: Phrase::new(heading),
            name,
            next,
        },
        resumes: true,
    }
}

/// The level that a save left half-way, if it belongs to no pack. The save spells out its board.
pub(super) fn resumed(saved: &Place) -> Option<Stage> {
    let is_packless = [ENDLESS, DAILY, SHUFFLED, SHARED].contains(&saved.pack.as_str());
    let content = read_code(&saved.board).ok().filter(|_| is_packless)?;
    Some(stage(&saved.pack, Level::new(&saved.level, content)))
}

fn draw(words: Res<Words>, settings: Res<SavedSettings>, progress: Res<SavedProgress>) -> Element {
    let difficulty = format!("{} / 10", settings.endless_difficulty);
    let steps = [-1, 1].map(|by| Endless::Harder(by).into());
    let won = Phrase::new("endless-won").with("count", progress.won_in(ENDLESS));
    let play = button(words.get("play"), Endless::Next)
        .symbol("play")
        .sized(180.0, 46.0)
        .primary();
    let page = column(18.0)
        .child(centred(words.get("endless-help"), 17.0, INK).wide(420.0))
        .child(stepper(&words.get("difficulty"), difficulty, steps).wide(380.0))
        .child(paragraph(words.say(&won), 16.0, SLATE))
        .child(row(12.0).child(back_button(&words)).child(play));
    dialog(words.get("endless"), page)
}
