//! The pack's curve of difficulty, and the level's idle pieces, simulated players and orders.

use bevy::prelude::*;

use super::controls::{heading, page, rule, sentence};
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::actions::{Make, Request};
use crate::game::editor::puzzles::{line_name, price_text};
use crate::game::editor::solving::{Checks, Measures, charted};
use crate::game::editor::state::{Session, Tab};
use crate::game::ui::*;
use crate::pack::{Measure, RailwayLevel};
use crate::railway::insight::Verdict;
use crate::railway::{Board, Goal};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Checks>.or_eager(resource_changed::<Measures>);
    page(app, Tab::Insight, "insight", changed, draw);
}

const CHART_HEIGHT: f32 = 72.0;

fn draw(
    (session, checks, measures): (Res<Session>, Res<Checks>, Res<Measures>),
    words: Res<Words>,
) -> Vec<Element> {
    let title = heading(&words.get("editor-curve"));
    let mut parts = vec![title, chart(&session, &checks, &words)];
    if let Some(level) = session.content().railway()
        && let Some((measure, _)) = measures.of(&session)
        && level.known_quality().is_some()
    {
        parts.extend(idle(measure, &words).into_iter().flatten());
        parts.extend(ideas(measure, &words));
        parts.extend(
            players(level.board(), measure, &words)
                .into_iter()
                .flatten(),
        );
        parts.push(rule());
        let help = |id| sentence("info", SLATE, words.get(id));
        match level.board().goal() {
            Goal::AnyLine => parts.push(help("editor-reasons-help")),
            Goal::Junction => parts.extend(orders(level, &words)),
            Goal::Station => parts.push(help("editor-knot-help")),
        }
    }
    parts
}

/// A bar for each level, which goes to it. A siding's is paler.
fn chart(session: &Session, checks: &Checks, words: &Words) -> Element {
    let rating = |index| {
        let (level, quality) = checks.of(session, index)?.railway()?;
        level.solution().minimum().and(Some(quality.rating))
    };
    let highest = charted(session).filter_map(rating).fold(1, u32::max);
    let bars = charted(session).map(|index| {
        let (level, points) = (&session.document().levels()[index], rating(index));
        let height = 6.0 + (CHART_HEIGHT - 6.0) * points.unwrap_or(0) as f32 / highest as f32;
        let name = Phrase::new("editor-bar").with("level", words.level_name(level));
        let name = words.say(&name.with("points", points.unwrap_or(0)));
        let colour = match points {
            _ if index == session.index() => YELLOW,
            None => KERB,
            Some(_) if level.is_main() => BLUE,
            Some(_) => BLUE.lighter(0.2),
        };
        let bar = button(name, Request::Select(index)).face(block());
        Element::from(bar.unfocusable().sized(0.0, height).colour(colour))
            .rounded(2.0)
            .style(|node| (node.flex_grow, node.max_width) = (1.0, px(24)))
    });
    let chart = row(2.0).aligned(AlignItems::End).children(bars);
    chart.style(|node| node.height = px(CHART_HEIGHT))
}

fn idle(measure: &Measure, words: &Words) -> Option<Vec<Element>> {
    let count = measure.idle.as_ref()?.len();
    let text = words.say(&Phrase::new("editor-idle").with("count", count));
    let strip = button(words.get("editor-strip"), Make::Lean).sized(0.0, 36.0);
    Some(match count {
        0 => vec![rule(), sentence("check", INK, text)],
        _ => vec![rule(), sentence("broom", INK, text), strip.flat().into()],
    })
}

/// Each with the name that a level's `teaches` knows it by.
fn ideas(measure: &Measure, words: &Words) -> Vec<Element> {
    let mut parts = vec![rule(), heading(&words.get("editor-ideas"))];
    for &idea in &measure.ideas {
        let text = format!("{}: {}", idea.name(), words.explainer().idea_sentence(idea));
        parts.push(sentence("idea", INK, text));
    }
    if measure.ideas.is_empty() {
        Vec::new()
    } else {
        parts
    }
}

fn players(board: &Board, measure: &Measure, words: &Words) -> Option<Vec<Element>> {
    let quality = measure
        .quality
        .filter(|_| measure.minimum != Some(0) && !measure.trials.is_empty())?;
    let title = words.say(&Phrase::new("editor-players").with("points", quality.rating));
    let mut parts = vec![rule(), heading(&title)];
    for trial in &measure.trials {
        let (symbol, colour) = match trial.verdict {
            Verdict::Solves => ("check", SLATE),
            Verdict::Fails(_) => ("close", BRICK),
            Verdict::Guesses(_) | Verdict::Unknown => ("dice", INK),
        };
        let text = words.explainer().trial(board, trial);
        parts.push(sentence(symbol, colour, text));
    }
    Some(parts)
}

/// The cheapest first.
fn orders(level: &RailwayLevel, words: &Words) -> Vec<Element> {
    let mut orders = Vec::from_iter(level.orders());
    orders.sort_by_key(|order| (order.price.figure().is_none(), order.price.figure()));
    let minimum = level.solution().minimum();
    let lines = orders.into_iter().map(|order| {
        let is_best = minimum.is_some() && order.price.exact() == minimum;
        let tracks =
            Vec::from_iter(order.tracks.iter().map(|&it| line_name(level.board(), it))).join(", ");
        let price = label(price_text(order.price, words), 14.0, INK);
        row(0.0)
            .padded(8.0, 1.0)
            .rounded(6.0)
            .colour(if is_best { YELLOW } else { Color::NONE })
            .children([label(tracks, 14.0, INK), spring(), price])
    });
    let title = heading(&words.get("editor-orders"));
    [title].into_iter().chain(lines).collect()
}
