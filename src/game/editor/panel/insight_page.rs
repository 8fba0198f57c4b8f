//! The pack's curve of difficulty, and the level's idle pieces, simulated players and orders.

use bevy::prelude::*;

use super::controls::{heading, page, rule};
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::actions::{Request, StripIdle};
use crate::game::editor::solving::{Curve, Measures};
use crate::game::editor::state::{Session, Tab};
use crate::game::ui::*;
use crate::pack::{Content, Measure, RailwayLevel};
use crate::railway::Column;
use crate::railway::insight::Verdict;

pub(super) fn plugin(app: &mut App) {
    let changed = when(|session: &Session| (session.index(), session.content().clone()))
        .or_eager(resource_changed::<Measures>)
        .or_eager(resource_changed::<Curve>);
    app.add_systems(Update, page(Tab::Insight, "insight", changed, draw));
}

const CHART_HEIGHT: f32 = 72.0;

fn draw(
    session: Res<Session>,
    measures: Res<Measures>,
    curve: Res<Curve>,
    words: Res<Words>,
) -> Vec<Element> {
    let mut parts = vec![
        heading(&words.get("editor-curve")),
        chart(&curve, session.index(), &words),
    ];
    if let (Content::Railway(level), Some(measures)) = (session.content(), measures.of(&session)) {
        parts.extend(idle(&measures.measure, &words));
        parts.extend(players(level, &measures.measure, &words));
        parts.extend(match level.board().is_junction() {
            true => orders(level, &words),
            false => vec![
                rule(),
                sentence("info", SLATE, words.get("editor-reasons-help")),
            ],
        });
    }
    parts
}

/// A bar for each level, which goes to it. A siding's is paler.
fn chart(curve: &Curve, at_hand: usize, words: &Words) -> Element {
    let highest = curve.levels.iter().filter_map(|&(_, points)| points).max();
    let bars = (curve.first..)
        .zip(&curve.levels)
        .map(|(index, (level, points))| {
            let share = points.unwrap_or(0) as f32 / highest.unwrap_or(1).max(1) as f32;
            let name = Phrase::new("editor-bar")
                .with("level", words.level_name(level))
                .with("points", points.unwrap_or(0));
            let colour = match points {
                _ if index == at_hand => YELLOW,
                None => KERB,
                Some(_) if level.siding => BLUE.lighter(0.2),
                Some(_) => BLUE,
            };
            let bar = button(words.say(&name), Request::Select(index))
                .face(block())
                .unfocusable();
            Element::from(
                bar.sized(0.0, 6.0 + share * (CHART_HEIGHT - 6.0))
                    .colour(colour),
            )
            .rounded(2.0)
            .style(|node| (node.flex_grow, node.max_width) = (1.0, px(24)))
        });
    row(2.0)
        .aligned(AlignItems::End)
        .style(|node| node.height = px(CHART_HEIGHT))
        .children(bars)
}

fn sentence(symbol: &str, colour: Color, text: String) -> Element {
    const MARGIN: f32 = 22.0;
    column(0.0)
        .aligned(AlignItems::Stretch)
        .style(|node| node.padding.left = px(MARGIN))
        .child(icon(symbol, 16.0, colour).at(Rect::new(0.0, 1.0, 16.0, 17.0)))
        .child(paragraph(text, 13.0, colour))
}

fn idle(measure: &Measure, words: &Words) -> Vec<Element> {
    let Some(count) = measure.idle.as_ref().map(Vec::len) else {
        return Vec::new();
    };
    let text = words.say(&Phrase::new("editor-idle").with("count", count));
    let strip = button(words.get("editor-strip"), StripIdle);
    let mut parts = vec![
        rule(),
        sentence(if count == 0 { "check" } else { "broom" }, INK, text),
    ];
    parts.extend((count > 0).then(|| strip.sized(0.0, 36.0).flat().into()));
    parts
}

fn players(level: &RailwayLevel, measure: &Measure, words: &Words) -> Vec<Element> {
    let Some(quality) = measure.quality.filter(|_| measure.minimum != Some(0)) else {
        return Vec::new();
    };
    let trials = measure.trials.iter().map(|trial| {
        let (symbol, colour) = match trial.verdict {
            Verdict::Solves => ("check", SLATE),
            Verdict::Fails(_) => ("close", BRICK),
            Verdict::Guesses(_) | Verdict::Unknown => ("dice", INK),
        };
        sentence(
            symbol,
            colour,
            words.explainer().trial(level.board(), trial),
        )
    });
    let title = words.say(&Phrase::new("editor-players").with("points", quality.rating));
    [rule(), heading(&title)]
        .into_iter()
        .chain(trials)
        .collect()
}

/// The cheapest first.
fn orders(level: &RailwayLevel, words: &Words) -> Vec<Element> {
    let mut orders = Vec::from_iter(level.orders());
    orders.sort_by_key(|order| (order.price.figure().is_none(), order.price.figure()));
    let lines = orders.into_iter().map(|order| {
        let is_best =
            order.price.exact().is_some() && order.price.exact() == level.solution().minimum();
        let tracks = Vec::from_iter(order.tracks.iter().map(Column::to_string)).join(", ");
        row(0.0)
            .padded(8.0, 1.0)
            .rounded(6.0)
            .colour(if is_best { YELLOW } else { Color::NONE })
            .child(label(tracks, 14.0, INK))
            .child(spring())
            .child(label(order.price, 14.0, INK))
    });
    [rule(), heading(&words.get("editor-orders"))]
        .into_iter()
        .chain(lines)
        .collect()
}
