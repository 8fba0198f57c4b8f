//! A stretch of track along any path, laid or only staked out.

use bevy::math::cubic_splines::CubicSegment;
use bevy::prelude::*;

use crate::game::art::Picture;
use crate::game::ui::*;

/// A smooth bend that leaves `from` along `out` and reaches `to` along `into`.
pub fn bend(from: Vec2, out: Vec2, into: Vec2, to: Vec2) -> Vec<Vec2> {
    let curve = CubicSegment::new_bezier([from, from + out, to - into, to]);
    curve.iter_positions(14).collect()
}

/// `width` is that of its ballast.
pub fn track(path: &[Vec2], width: f32, is_laid: bool) -> Element {
    let bounds = (path.iter()).fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point));
    let bounds = bounds.inflate(width);
    let stroke = |aside: f32, colour: &str, thickness: f32, dashes: Option<[f32; 2]>| {
        let points = beside(path, aside * width).map(|point| {
            let Vec2 { x, y } = point - bounds.min;
            format!("{x:.1},{y:.1} ")
        });
        let dashes = dashes.map(|[dash, gap]| format!("{:.1} {:.1}", dash * width, gap * width));
        format!(
            r#"<polyline points="{}" stroke="{colour}" stroke-width="{:.1}" stroke-dasharray="{}"/>"#,
            String::from_iter(points),
            thickness * width,
            dashes.as_deref().unwrap_or("none"),
        )
    };
    let strokes = match is_laid {
        true => vec![
            stroke(0.0, "#8a7f70", 1.0, None),
            stroke(0.0, "#c9bda8", 0.9, None),
            stroke(0.0, "#85573a", 0.76, Some([0.17, 0.15])),
            stroke(-0.2, "#505d6a", 0.14, None),
            stroke(0.2, "#505d6a", 0.14, None),
            stroke(-0.2, "#eef2f5", 0.07, None),
            stroke(0.2, "#eef2f5", 0.07, None),
        ],
        false => vec![
            stroke(0.0, "#fcf7ec88", 0.62, None),
            stroke(0.0, "#22303caa", 0.14, Some([0.36, 0.28])),
        ],
    };
    let Vec2 { x, y } = bounds.size();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {x:.1} {y:.1}" fill="none" stroke-linejoin="round">{}</svg>"#,
        strokes.concat()
    );
    picture(Picture::from_markup(svg)).at(bounds)
}

/// The path, shifted to one side all along.
fn beside(path: &[Vec2], distance: f32) -> impl Iterator<Item = Vec2> {
    (0..path.len()).map(move |at| {
        let way = path[(at + 1).min(path.len() - 1)] - path[at.saturating_sub(1)];
        path[at] + way.normalize_or_zero().perp() * distance
    })
}
