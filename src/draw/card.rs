//! One level: its scene on a landscape, over its name and a caption.

use glam::Vec2;

use super::canvas::{CREAM, Canvas, INK, Point, SLATE};
use super::kinds::{self, Solver};
use super::panel::Panel;
use super::railway::plan_of;
use super::railway_film::film;
use crate::pack::{Country, Level};
use crate::railway::{Board, Move};
use crate::scene::{Bounds, CELL_UNITS, Setting, land};
const PADDING: f32 = 18.0;
const NAME_SIZE: f32 = 21.0;
const CAPTION_SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 23.0;
const MOST_LINES: usize = 12;

pub struct Card {
    pub(super) name: String,
    pub(super) panel: Panel,
    pub(super) country: Country,
    pub(super) stop: usize,
}

impl Card {
    /// With a solver, the card shows the solution.
    pub fn new(level: &Level, country: Country, solver: Option<Solver>) -> Self {
        let mut panel = kinds::panel(&level.content, &country, solver);
        let sentence = if solver.is_some() {
            &level.idea
        } else {
            &level.note
        };
        (panel.caption).extend(sentence.as_ref().map(|text| text.get("en").into()));
        let name = level
            .name
            .as_ref()
            .map_or(&*level.id, |name| name.get("en"));
        Self {
            name: format!("{name}{}", if level.siding { " (siding)" } else { "" }),
            panel,
            country,
            stop: 0,
        }
    }

    /// At this stop of its country's line.
    pub fn at_stop(mut self, stop: usize) -> Self {
        self.stop = stop;
        self
    }

    /// With these words in place of its own, which are English.
    pub fn titled(mut self, name: String, caption: String) -> Self {
        (self.name, self.panel.caption) = (name, vec![caption]);
        self
    }

    /// As a clip, it shows these legal moves on its board.
    pub fn replaying(mut self, board: Board, moves: Vec<Move>) -> Self {
        let (plan, country) = (plan_of(&board), self.country.clone());
        self.panel.film = Some(Box::new(move || film(board, plan, &country, &moves)));
        self
    }

    /// Whether it has moves to show as a clip.
    pub fn has_film(&self) -> bool {
        self.panel.is_solved && self.panel.film.is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.panel.is_solved
    }

    fn caption(&self, width: f32) -> Vec<String> {
        let sentences = self.panel.caption.iter();
        let lines = sentences.flat_map(|words| wrapped(words, width - 2.0 * PADDING, CAPTION_SIZE));
        shortened(lines, MOST_LINES)
    }

    pub(super) fn caption_height(&self, width: f32) -> f32 {
        48.0 + self.caption(width).len() as f32 * LINE_HEIGHT
    }

    /// Where the board's corner lies in a `view`, and the side of a cell: whole pixels, which leave no seams.
    pub(super) fn fit(&self, view: Point) -> (Vec2, f32) {
        let (room, shown) = (Vec2::from(view), self.panel.shown);
        let cell = (room / shown.size).min_element().floor();
        ((room / 2.0 - shown.centre * cell).round(), cell)
    }

    /// The country's land, covering the `view`, which is the part above the name.
    pub(super) fn draw_landscape(&self, canvas: &mut Canvas, view: Point) {
        let (corner, cell) = self.fit(view);
        let in_view = |taken: &Bounds| {
            Bounds::around(
                (corner + taken.centre * cell) / CELL_UNITS,
                taken.size * cell / CELL_UNITS,
            )
        };
        let clearings = Vec::from_iter(self.panel.clearings.iter().map(in_view));
        canvas.add(format_args!(
            r#"<svg width="{}" height="{}">"#,
            view.0, view.1
        ));
        let (country, stop) = (&self.country, self.stop);
        for placed in land(
            Setting { country, stop },
            Vec2::from(view) / CELL_UNITS,
            &clearings,
        ) {
            canvas.place(&placed);
        }
        canvas.add("</svg>");
    }

    /// All but the landscape.
    pub(super) fn draw(&self, canvas: &mut Canvas, view: Point, height: f32) {
        let width = view.0;
        canvas.rectangle((0.0, view.1), (width, height - view.1), 0.0, CREAM);
        canvas.add(format_args!(r#"<svg width="{width}" height="{}">"#, view.1));
        let (Vec2 { x, y }, cell) = self.fit(view);
        let scale = cell / CELL_UNITS;
        let fitted = format!("translate({x} {y}) scale({scale})");
        canvas.transformed(fitted, |canvas| canvas.append(&self.panel.canvas, scale));
        canvas.add("</svg>");

        let baseline = view.1 + 32.0;
        heading(
            canvas,
            (PADDING, baseline),
            width - 2.0 * PADDING,
            NAME_SIZE,
            &self.name,
        );
        for (line, words) in (1_u8..).zip(self.caption(width)) {
            let at = (PADDING, baseline + f32::from(line) * LINE_HEIGHT);
            canvas.text(at, CAPTION_SIZE, SLATE, &words);
        }
    }
}

/// One bold line, cut to fit.
pub fn heading(canvas: &mut Canvas, at: Point, width: f32, size: f32, words: &str) {
    let line = shortened(wrapped(words, width - size, size * 1.08), 1).concat();
    canvas.group(r#"font-weight="bold""#, |canvas| {
        canvas.text(at, size, INK, &line)
    });
}

fn shortened(mut lines: impl Iterator<Item = String>, most: usize) -> Vec<String> {
    let mut kept: Vec<_> = lines.by_ref().take(most).collect();
    if let (Some(last), Some(_)) = (kept.last_mut(), lines.next()) {
        last.push('…');
    }
    kept
}

/// Widths are estimated, on the wide side, since an SVG's viewer chooses the font.
fn wrapped(words: &str, width: f32, size: f32) -> impl Iterator<Item = String> {
    let ems = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | 't' | 'f' | '.' | ',' | ':' | '\'' => 0.33,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 1.0,
        // These are spelt out.
        _ if c.is_control() => 3.0,
        _ if c.is_uppercase() || c == '&' => 0.72,
        _ => 0.6,
    };
    let mut rest = words.trim();
    std::iter::from_fn(move || {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(_, c)| {
            used += ems(c) * size;
            used > width || c == '\n'
        });
        let end = overflow.map_or(rest.len(), |(at, c)| match c.is_whitespace() {
            true => at,
            false => rest[..at].rfind(' ').unwrap_or(at),
        });
        let (line, after) = rest.split_at(end);
        rest = after.trim_start();
        (!line.is_empty()).then(|| line.trim_end().into())
    })
}
