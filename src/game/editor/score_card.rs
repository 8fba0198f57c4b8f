//! Under the board: what the solver and `check` make of the level.

use bevy::prelude::*;

use super::actions::Request;
use super::files::DiskTrouble;
use super::layout::{Layout, show};
use super::level_list::list_buttons;
use super::playback_bar::{playback_bar, watch_button};
use super::puzzles::draft_of;
use super::solving::{Checks, IsSlow, Measures, PointedReason};
use super::state::{Pen, Playback, Session, Watch};
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::input::{Action, Intent, Keys, Pointing};
use crate::game::ui::*;
use crate::pack::Finding;

pub(super) fn plugin(app: &mut App) {
    let changed = when(Session::index)
        .or_eager(resource_changed::<Checks>)
        .or_eager(resource_changed::<Measures>)
        .or_eager(resource_changed::<PointedReason>)
        .or_eager(resource_changed::<DiskTrouble>)
        .or_eager(resource_changed::<Pen>)
        .or_eager(resource_changed::<Playback>)
        .or_eager(resource_changed::<IsSlow>)
        .or_eager(when(|pointing: &Pointing| pointing.over.clone()));
    show(app, Layer::Interface, changed, remarks.pipe(draw));
}

const FIGURES_HEIGHT: f32 = 58.0;
/// Beside a remark's text: its symbol, and the card's edges.
const REMARK_MARGINS: f32 = 60.0;
const LINE_HEIGHT: f32 = 16.0;

/// A symbol, a colour and a sentence.
struct Remark(&'static str, Color, String);

/// The most pressing of what there is to say.
fn remarks(
    (session, checks): (Res<Session>, Res<Checks>),
    (trouble, reason): (Res<DiskTrouble>, Res<PointedReason>),
    (pen, pointing): (Res<Pen>, Res<Pointing>),
    words: Res<Words>,
) -> Vec<Remark> {
    let tools = session.draft().tools().0.into_iter();
    let tips = tools.map(|button| (button.tip, Action::from(Request::Take(button.tool))));
    let tips = tips.chain([("editor-watch-tip".into(), Watch::Toggle.into())]);
    let tips = Vec::from_iter(tips.chain(list_buttons().map(|(_, id, it)| (id.into(), it))));
    let tip_for = |action: &Action| {
        let (id, _) = tips.iter().find(|(_, known)| known == action)?;
        Some(Remark("pencil", SLATE, words.get(id)))
    };
    let why = || {
        let (level, _) = checks.of(&session, session.index())?.railway()?;
        let reason = (reason.0.as_ref()).filter(|_| session.board() == Some(level.board()))?;
        let lines = (words.explainer()).reason(level.board(), level.solution(), reason);
        let (heading, rows) = lines.split_first()?;
        let rows = Vec::from_iter(rows.iter().map(|row| row.trim())).join(" · ");
        Some(Remark("idea", INK, format!("{heading} {rows}")))
    };
    let warning = warning(&trouble).map(|trouble| Remark("warning", BRICK, words.say(&trouble)));
    let hovered = || tip_for(pointing.over.as_ref()?);
    if let Some(only) = warning.or_else(why).or_else(hovered) {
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
    (words, keys, playback): (Res<Words>, Keys, Res<Playback>),
    (viewport, is_slow): (Res<Viewport>, Res<IsSlow>),
) -> Element {
    let bar = playback_bar(&playback, &words);
    let remarks = match bar {
        Some(_) => Vec::new(),
        None if is_slow.0 => vec![Remark("info", INK, words.get("editor-solving"))],
        None => remarks,
    };
    let watch = (session.board()).map(|_| watch_button(keys.shortcut(Intent::Hint), &words));
    let place = Layout::of(&viewport).score_card;
    let (width, count) = (place.width() - REMARK_MARGINS, remarks.len());
    let mut lines_left = ((place.height() - FIGURES_HEIGHT) / LINE_HEIGHT).round() as usize;
    let remark = |(number, Remark(symbol, colour, text)): (usize, _)| {
        let (share, least) = (lines_left / (count - number), 11.0);
        let lines = if symbol == "check" { 1 } else { share };
        lines_left -= lines;
        let text = with_code(paragraph(text, 12.0, colour)).with(Within {
            width,
            lines,
            least,
        });
        row(8.0).aligned(AlignItems::Start).children([
            icon(symbol, 16.0, colour),
            text.wide(width),
            spring(),
        ])
    };
    let measure = measures.of(&session).map(|(measure, _)| measure);
    let checked = checks.of(&session, session.index()).filter(|_| !is_slow.0);
    let scores = checked.map(|it| draft_of(&it.level.content).scores(measure, &words));
    let scores = scores.unwrap_or_default();
    let room = (place.width() - 96.0) / scores.len().max(1) as f32 - 4.0;
    let scores = scores.into_iter().map(|(caption, value)| {
        let value = value.as_deref().unwrap_or("–");
        column(0.0)
            .child(label_within(&words.get(caption), [9.0, 12.0], room, SLATE))
            .child(label_within(value, [11.0, 18.0], room, INK))
    });
    let scores = row(4.0).children(scores).children(watch).style(|node| {
        node.justify_content = JustifyContent::SpaceAround;
        (node.min_height, node.border.bottom) = (px(44), px(1.5));
    });
    card(column(2.0))
        .at(place)
        .padded(10.0, 4.0)
        .aligned(AlignItems::Stretch)
        .style(|it| (it.justify_content, it.overflow) = (JustifyContent::Start, Overflow::clip()))
        .child(scores.with(BorderColor::all(SAND)))
        .children(bar)
        .children(remarks.into_iter().enumerate().map(remark))
}
