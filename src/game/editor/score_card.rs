//! Under the board: what the solver and `check` make of the level.

use bevy::prelude::*;

use super::actions::Request;
use super::files::DiskTrouble;
use super::layout::Layout;
use super::level_list::list_buttons;
use super::puzzles::tools_for;
use super::solving::{Checks, Measures, PointedReason};
use super::state::{Pen, Session};
use crate::game::core::{Phrase, Screen};
use crate::game::data::Words;
use crate::game::input::{Action, Pointing};
use crate::game::ui::*;
use crate::pack::{Content, Finding, RailwayLevel};
use crate::railway::{Column, Quality};
use crate::robot::count_bytes;

pub(super) fn plugin(app: &mut App) {
    let changed = when(Session::index)
        .or_eager(resource_changed::<Checks>)
        .or_eager(resource_changed::<Measures>)
        .or_eager(resource_changed::<PointedReason>)
        .or_eager(resource_changed::<DiskTrouble>)
        .or_eager(resource_changed::<Pen>)
        .or_eager(when(|pointing: &Pointing| pointing.over.clone()));
    app.add_systems(
        Update,
        view(
            Screen::Editor,
            Layer::Interface,
            changed,
            remarks.pipe(draw),
        ),
    );
}

const MOST_COLUMNS_NAMED: usize = 4;
const FIGURES_HEIGHT: f32 = 58.0;
/// Beside a remark's text: its symbol, and the card's edges.
const REMARK_MARGINS: f32 = 60.0;
const LINE_HEIGHT: f32 = 16.0;

/// A symbol, a colour and a sentence.
struct Remark(&'static str, Color, String);

/// The id of a caption, and the value under it.
type Score = (&'static str, Option<String>);

/// The most pressing of what there is to say.
fn remarks(
    (session, checks): (Res<Session>, Res<Checks>),
    (trouble, reason): (Res<DiskTrouble>, Res<PointedReason>),
    (pen, pointing): (Res<Pen>, Res<Pointing>),
    words: Res<Words>,
) -> Vec<Remark> {
    let tools = tools_for(session.content()).0.iter();
    let tips = tools.map(|button| (button.tip, Action::from(Request::Take(button.tool))));
    let tips = Vec::from_iter(tips.chain(list_buttons().map(|(_, name, action)| (name, action))));
    let tip_for = |action: &Action| {
        let (id, _) = tips.iter().find(|(_, known)| known == action)?;
        Some(Remark("pencil", SLATE, words.get(id)))
    };
    let why = || match (&reason.0, session.content()) {
        (Some(reason), Content::Railway(level)) => {
            let lines = words
                .explainer()
                .reason(level.board(), level.solution(), reason);
            let (heading, rows) = lines.split_first()?;
            let rows = Vec::from_iter(rows.iter().map(|row| row.trim())).join(" · ");
            Some(Remark("idea", INK, format!("{heading} {rows}")))
        }
        _ => None,
    };
    let warning = warning(&trouble).map(|trouble| Remark("warning", BRICK, words.say(&trouble)));
    if let Some(only) = warning
        .or_else(why)
        .or_else(|| tip_for(pointing.over.as_ref()?))
    {
        return vec![only];
    }
    let held = tip_for(&Request::Take(pen.tool(&session)).into());
    let is_blank = (session.board()).is_some_and(|board| board.vehicles().len() == 0);
    let report = checks.of(&session, session.index()).filter(|_| !is_blank);
    let findings = report.into_iter().flat_map(|report| &report.findings);
    match &Vec::from_iter(findings.chain(&checks.about_pack))[..] {
        [] => {
            let clean = report.map(|_| Remark("check", INK, words.get("editor-clean")));
            clean.into_iter().chain(held).collect()
        }
        findings => listed(findings, &words),
    }
}

fn warning(trouble: &DiskTrouble) -> Option<Phrase> {
    Some(match trouble {
        DiskTrouble::None => return None,
        DiskTrouble::Broken(fault) => {
            Phrase::new("editor-broken-on-disk").with("fault", fault.clone())
        }
        DiskTrouble::Gone => Phrase::new("editor-gone"),
        DiskTrouble::Clash => Phrase::new("editor-clash"),
    })
}

fn listed(findings: &[&Finding], words: &Words) -> Vec<Remark> {
    const SHOWN: usize = 2;
    let lines = findings.iter().take(SHOWN).enumerate();
    let lines = lines.map(|(number, finding)| {
        let finding = finding.in_language(words.language());
        let more = Phrase::new("editor-more").with("count", findings.len() - number - 1);
        let text = match number + 1 == SHOWN && findings.len() > SHOWN {
            true => format!("{} {}", finding.cause, words.say(&more)),
            false => format!("{}: {}", finding.cause, finding.fix),
        };
        match finding.is_error() {
            true => Remark("close", BRICK, text),
            false => Remark("warning", INK, text),
        }
    });
    lines.collect()
}

fn draw(
    In(remarks): In<Vec<Remark>>,
    (session, checks, measures): (Res<Session>, Res<Checks>, Res<Measures>),
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let place = Layout::of(&viewport).score_card;
    let (width, mut lines_left) = (
        place.width() - REMARK_MARGINS,
        ((place.height() - FIGURES_HEIGHT) / LINE_HEIGHT).round() as usize,
    );
    let count = remarks.len();
    let remarks = (0..count)
        .rev()
        .zip(remarks)
        .map(|(later, Remark(symbol, colour, text))| {
            let lines = if symbol == "check" {
                1
            } else {
                lines_left / (later + 1)
            };
            lines_left -= lines;
            let text = with_code(paragraph(text, 12.0, colour)).with(Within {
                width,
                lines,
                least: 11.0,
            });
            row(8.0)
                .aligned(AlignItems::Start)
                .child(icon(symbol, 16.0, colour))
                .child(text.wide(width))
                .child(spring())
        });
    let scores = scores(&session, &checks, &measures, &words);
    let room = (place.width() - 28.0) / scores.len().max(1) as f32 - 4.0;
    let scores = scores.into_iter().map(|(caption, value)| {
        column(0.0)
            .child(label_within(&words.get(caption), [9.0, 12.0], room, SLATE))
            .child(label_within(
                value.as_deref().unwrap_or("–"),
                [11.0, 18.0],
                room,
                INK,
            ))
    });
    let scores = row(4.0)
        .style(|node| {
            node.justify_content = JustifyContent::SpaceAround;
            (node.min_height, node.border.bottom) = (px(44), px(1.5));
        })
        .with(BorderColor::all(SAND))
        .children(scores);
    card(column(2.0))
        .at(place)
        .padded(10.0, 4.0)
        .aligned(AlignItems::Stretch)
        .style(|node| {
            (node.justify_content, node.overflow) = (JustifyContent::Start, Overflow::clip())
        })
        .child(scores)
        .children(remarks)
}

fn scores(session: &Session, checks: &Checks, measures: &Measures, words: &Words) -> Vec<Score> {
    match session.content() {
        Content::Railway(_) => {
            let solved = checks
                .of(session, session.index())
                .and_then(|report| report.railway.as_ref());
            solved.map_or_else(Vec::new, |(level, quality)| {
                railway_scores(level, quality, words)
            })
        }
        Content::Slide(_) => {
            let minimum = measures
                .of(session)
                .and_then(|measures| measures.measure.minimum);
            vec![("editor-minimum", minimum.map(|moves| moves.to_string()))]
        }
        Content::Robot(robot) => vec![
            ("editor-pads", Some(robot.field.pads().count().to_string())),
            ("editor-par", Some(robot.bytes.to_string())),
            (
                "editor-solution",
                (robot.solution.as_deref()).map(|source| count_bytes(source).to_string()),
            ),
        ],
    }
}

fn railway_scores(level: &RailwayLevel, quality: &Quality, words: &Words) -> Vec<Score> {
    let (minimum, best) = (level.solution().minimum(), level.best());
    let mut columns = Vec::from_iter(best.iter().take(MOST_COLUMNS_NAMED).map(Column::to_string));
    columns.extend((best.len() > MOST_COLUMNS_NAMED).then(|| "…".into()));
    let is_level = minimum.is_some_and(|minimum| minimum.0 > 0);
    let grade = match quality {
        Quality { deep: true, .. } => "editor-deep",
        Quality {
            deceptive: true, ..
        } => "editor-deceptive",
        Quality { unique: true, .. } => "editor-unique",
        _ => "editor-tied",
    };
    let best = if level.board().is_junction() {
        "editor-best-order"
    } else {
        "editor-best"
    };
    vec![
        ("editor-minimum", minimum.map(|cost| cost.to_string())),
        (best, minimum.map(|_| columns.join(", "))),
        (
            "editor-runner-up",
            quality.runner_up.map(|cost| cost.to_string()),
        ),
        (
            "difficulty",
            is_level.then(|| format!("{} / 10", quality.difficulty)),
        ),
        ("editor-quality", is_level.then(|| words.get(grade))),
    ]
}
