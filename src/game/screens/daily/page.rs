//! The dialog of the daily boards: the chosen day's three, the streak, and the calendar.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::boards::{CopyResult, DailyBoard, PlayDaily, dated, streak_until};
use super::calendar::{Chosen, calendar};
use crate::game::core::Dialog;
use crate::game::data::{SavedProgress, Words};
use crate::game::platform::Today;
use crate::game::ui::*;
use crate::save::Progress;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Chosen>.or_eager(resource_changed::<Today>);
    app.add_systems(Update, view(Dialog::Daily, Layer::Dialog, changed, draw));
}

fn draw(
    chosen: Res<Chosen>,
    today: Res<Today>,
    progress: Res<SavedProgress>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let date = chosen.date(&today);
    let (width, gap) = if viewport.is_sideways() {
        (310.0, 16.0)
    } else {
        (338.0, 36.0)
    };
    let is_won = |board: &DailyBoard| board.record(date, &progress).is_some();
    let waiting = DailyBoard::ALL.into_iter().find(|board| !is_won(board));
    let tickets = DailyBoard::ALL.map(|board| {
        let ticket = ticket(board, date, width, &progress, &words);
        if waiting == Some(board) {
            ticket.primary()
        } else {
            ticket
        }
    });
    let streak = row(6.0).child(icon("flame", 22.0, BRICK)).child(label(
        words.say(&streak_until(today.date, &progress)),
        17.0,
        INK,
    ));
    let copy = button(words.get("daily-copy"), CopyResult(date))
        .symbol("share")
        .sized(0.0, 46.0)
        .flat()
        .enabled(DailyBoard::ALL.iter().any(is_won))
        .first(waiting.is_none());
    let heading = label_within(
        &words.say(&dated("daily-name", date)),
        [18.0, 26.0],
        width,
        INK,
    );
    let day = column(if viewport.is_small() { 8.0 } else { 16.0 })
        .child(heading)
        .child(streak)
        .children(tickets)
        .child(row(10.0).child(back_button(&words)).child(copy));
    let page = if viewport.is_upright() {
        column(14.0)
    } else {
        row(gap)
    };
    modal(
        page.child(day)
            .child(calendar(date, today.date, &progress, &words)),
    )
}

/// The way to one of the day's boards, with its result.
fn ticket(
    board: DailyBoard,
    date: NaiveDate,
    width: f32,
    progress: &Progress,
    words: &Words,
) -> ButtonBuilder {
    let (name, record) = (words.say(&board.name()), board.record(date, progress));

    let state = match record {
        Some(record) => row(4.0)
            .children(record.unaided.then(|| emblem("medal", 24.0)))
            .child(star_row(record.stars, 22.0)),
        None if board.half_played(date, progress).is_some() => icon("pause", 22.0, INK),
        None => icon("play", 22.0, INK),
    };
    let face = row(10.0)
        .sized(width, 50.0)
        .padded(16.0, 0.0)
        .child(icon(board.kind().icon(), 28.0, INK))
        .child(label(&name, 18.0, INK))
        .child(spring())
        .child(state);
    let colour = if record.is_some() { MINT } else { SAND };
    button(name, PlayDaily(board, date))
        .face(face)
        .colour(colour)
}
