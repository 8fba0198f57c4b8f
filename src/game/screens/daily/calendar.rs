//! A month of days to choose from, each marked with what was won on it.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use super::boards::{DailyBoard, dated};
use crate::game::core::{Phrase, Screen};
use crate::game::data::Words;
use crate::game::level::Stage;
use crate::game::platform::Today;
use crate::game::ui::*;
use crate::save::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>()
        .add_systems(OnEnter(Screen::Play), follow_play)
        .add_observer(choose);
}

/// The day that the calendar is open at, unless that is today, which it then follows past midnight.
#[derive(Resource, Default)]
pub struct Chosen(Option<NaiveDate>);

impl Chosen {
    fn new(date: Option<NaiveDate>, today: &Today) -> Self {
        Self(date.filter(|date| *date < today.date))
    }

    pub fn date(&self, today: &Today) -> NaiveDate {
        self.0.unwrap_or(today.date)
    }
}

#[derive(Event, Clone, Copy, Debug)]
enum Choose {
    Day(NaiveDate),
    EarlierMonth,
    LaterMonth,
}

fn choose(choice: On<Choose>, mut chosen: ResMut<Chosen>, today: Res<Today>) {
    let date = match *choice {
        Choose::Day(date) => Some(date),
        Choose::EarlierMonth => chosen.date(&today).checked_sub_months(Months::new(1)),
        Choose::LaterMonth => chosen.date(&today).checked_add_months(Months::new(1)),
    };
    *chosen = Chosen::new(date, &today);
}

/// So that a day's board leads back to its day.
fn follow_play(stage: Res<Stage>, mut chosen: ResMut<Chosen>, today: Res<Today>) {
    let is_daily = DailyBoard::of_mode(&stage.pack_id).is_some();
    let date = stage.level.id.parse().ok().filter(|_| is_daily);
    *chosen = Chosen::new(date, &today);
}

const DAY: Vec2 = Vec2::new(47.0, 48.0);
const GAP: f32 = 5.0;

pub fn calendar(
    chosen: NaiveDate,
    today: NaiveDate,
    progress: &Progress,
    words: &Words,
) -> Element {
    let first = chosen.with_day(1).unwrap_or(chosen);
    let turn = |symbol, id, choice| symbol_button(symbol, words.get(id), choice);
    let has_later = today.with_day(1) > Some(first);
    let heading = row(0.0)
        .child(turn("arrow-left", "earlier-month", Choose::EarlierMonth))
        .child(spring())
        .child(label(words.say(&dated("daily-month", first)), 18.0, INK))
        .child(spring())
        .child(turn("arrow-right", "later-month", Choose::LaterMonth).enabled(has_later));
    let weekdays = (1..=7u32).map(|weekday| {
        let name = words.say(&Phrase::new("weekday-name").with("weekday", weekday));
        row(0.0).child(label(name, 13.0, SLATE))
    });
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| block());
    let days = first
        .iter_days()
        .take_while(|date| date.month() == first.month());
    let days = days.map(|date| day(date, date == chosen, date <= today, progress, words));
    let grid = block()
        .style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::px(7, DAY.x);
            // Always six weeks, so that the buttons stay put from month to month.
            node.grid_template_rows =
                vec![RepeatedGridTrack::auto(1), RepeatedGridTrack::px(6, DAY.y)];
            (node.row_gap, node.column_gap) = (px(GAP), px(GAP));
        })
        .children(weekdays.chain(blanks).chain(days));
    column(8.0)
        .aligned(AlignItems::Stretch)
        .child(heading)
        .child(grid)
}

/// It has a star for each of its boards that is won.
fn day(
    date: NaiveDate,
    is_chosen: bool,
    has_come: bool,
    progress: &Progress,
    words: &Words,
) -> Element {
    let won = DailyBoard::ALL.map(|board| board.record(date, progress).is_some());
    let has_win = won.contains(&true);
    let face = column(0.0)
        .child(label(date.day(), 15.0, if has_come { INK } else { SLATE }))
        .children(has_win.then(|| row(0.0).children(won.map(|is_won| star(is_won, 13.0)))));
    let colour = match (is_chosen, has_win) {
        (true, _) => YELLOW,
        (false, true) => MINT,
        (false, false) => SAND,
    };
    let name = words.say(&dated("daily-name", date));
    let day = button(name, Choose::Day(date)).face(face).colour(colour);
    let day = Element::from(day.sized(DAY.x, DAY.y).enabled(has_come));
    match (is_chosen, has_come) {
        (true, _) => day.bordered(2.0, INK),
        (false, true) => day,
        (false, false) => day.colour(Color::NONE),
    }
}
