//! Under the board: what the solver and `check` make of the level.

use bevy::prelude::*;

use super::analysis::Analysis;
use super::files::DiskTrouble;
use super::layout::Layout;
use super::level_list::CHORES;
use super::pen::Pen;
use super::requests::Request;
use super::session::Session;
use super::tool::TOOLS;
use crate::game::core::{Phrase, Screen};
use crate::game::data::Words;
use crate::game::input::{Action, Pointing};
use crate::game::ui::*;
use crate::pack::{Finding, RailwayLevel};
use crate::railway::Quality;

pub(super) fn plugin(app: &mut App) {
    let changed = when(Session::index)
        .or_eager(resource_changed::<Analysis>)
        .or_eager(resource_changed::<DiskTrouble>)
        .or_eager(when(|pen: &Pen| pen.tool))
        .or_eager(when(|pointing: &Pointing| pointing.over.clone()));
    app.add_systems(
        Update,
        view(Screen::Editor, Layer::Interface, changed, draw),
    );
}

const MOST_COLUMNS_NAMED: usize = 3;

/// A symbol, a colour and a sentence.
struct Remark(&'static str, Color, String);

fn draw(
    session: Res<Session>,
    analysis: Res<Analysis>,
    fault: Res<DiskTrouble>,
    pen: Res<Pen>,
    pointing: Res<Pointing>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let place = Layout::of(&viewport).readout;
    let verdict = analysis.of(&session, session.index());
    let figures = verdict.and_then(|verdict| verdict.railway.as_ref());
    let findings = verdict.into_iter().flat_map(|verdict| &verdict.findings);
    let findings = Vec::from_iter(findings.chain(&analysis.about_pack));

    let tips = TOOLS
        .iter()
        .map(|entry| (entry.tip, Request::Take(entry.tool)));
    let tips = tips.chain(CHORES.map(|(_, name, request)| (name, request)));
    let tip_for = |action: &Action| {
        let (id, _) = tips
            .clone()
            .find(|&(_, request)| *action == request.into())?;
        Some(Remark("pencil", SLATE, words.get(id)))
    };
    let pointed = pointing.over.as_ref().and_then(tip_for);
    let held = (session.board()).and_then(|_| tip_for(&Request::Take(pen.tool).into()));
    let is_blank = (session.board()).is_some_and(|board| board.vehicles().len() == 0);
    let trouble = match &*fault {
        DiskTrouble::None => None,
        DiskTrouble::Broken(fault) => {
            Some(Phrase::new("editor-broken-on-disk").with("fault", fault.clone()))
        }
        DiskTrouble::Gone => Some(Phrase::new("editor-gone")),
        DiskTrouble::Clash => Some(Phrase::new("editor-clash")),
    };
    let remarks = match (trouble, pointed) {
        (Some(trouble), _) => vec![Remark("warning", BRICK, words.say(&trouble))],
        (None, Some(tip)) => vec![tip],
        (None, None) if is_blank => Vec::from_iter(held),
        (None, None) if findings.is_empty() => {
            let clean = verdict.map(|_| Remark("check", INK, words.get("editor-clean")));
            clean.into_iter().chain(held).collect()
        }
        (None, None) => listed(&findings, &words),
    };
    // Four lines of text fit, and a letter takes about 7.4 units of one.
    let room = (place.width() * 4.0 / 7.4) as usize / remarks.len().max(1);
    let remarks = remarks.into_iter().map(|Remark(symbol, colour, text)| {
        // The font sets a backtick over the next letter.
        let text = paragraph(clipped(&text.replace('`', "\""), room), 13.0, colour);
        row(8.0)
            .aligned(AlignItems::Start)
            .child(icon(symbol, 16.0, colour))
            .child(text.wide(place.width() - 52.0))
    });
    card(column(3.0))
        .at(place)
        .padded(14.0, 7.0)
        .aligned(AlignItems::Stretch)
        .style(|node| {
            node.justify_content = JustifyContent::Start;
            node.overflow = Overflow::clip();
        })
        .children(figures.map(|(level, quality)| scores(level, quality, &words)))
        .children(remarks)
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

fn scores(level: &RailwayLevel, quality: &Quality, words: &Words) -> Element {
    let (minimum, best) = (level.solution().minimum(), level.solution().best_columns());
    let mut columns = Vec::from_iter(best.iter().take(MOST_COLUMNS_NAMED).map(|c| c.to_string()));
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
    let figure = |caption, value: Option<String>| {
        column(0.0)
            .child(label(words.get(caption), 12.0, SLATE))
            .child(label(value.unwrap_or("–".into()), 19.0, INK))
    };
    let difficulty = format!("{} / 10", quality.difficulty);
    let runner_up = quality.runner_up.map(|cost| cost.to_string());
    row(6.0)
        .style(|node| {
            node.justify_content = JustifyContent::SpaceAround;
            node.padding.bottom = px(3);
            node.border.bottom = px(1.5);
        })
        .with(BorderColor::all(SAND))
        .child(figure("editor-minimum", minimum.map(|c| c.to_string())))
        .child(figure("editor-best", minimum.map(|_| columns.join(", "))))
        .child(figure("editor-runner-up", runner_up))
        .child(figure("difficulty", is_level.then_some(difficulty)))
        .child(figure("editor-quality", is_level.then(|| words.get(grade))))
}
