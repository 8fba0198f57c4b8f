//! One level: its scene on a landscape, over its name and a caption.

use super::art::Art;
use super::canvas::{CELL, CREAM, Canvas, INK, Point, SLATE};
use super::scene::Scene;
use super::{railway, survey, yard};
use crate::pack::{Content, Level, THEMES};
use crate::slide::{Puzzle, Step, Unsolved};

const LANDSCAPE: Point = (1600.0, 900.0);
const PADDING: f32 = 18.0;
const NAME_SIZE: f32 = 21.0;
const CAPTION_SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 23.0;
const MOST_LINES: usize = 12;

pub type SlideSolver<'a> = &'a dyn Fn(&Puzzle) -> Result<Vec<Step>, Unsolved>;

pub struct Card {
    pub(super) name: String,
    pub(super) scene: Scene,
    theme: &'static str,
    is_solved: bool,
}

impl Card {
    /// With a solver for the yard, the card shows the solution, of whatever kind the level is.
    pub fn new(level: &Level, theme: Option<&str>, solver: Option<SlideSolver>) -> Self {
        let known = THEMES.into_iter().find(|&known| Some(known) == theme);
        let theme = known.unwrap_or(match level.content {
            Content::Railway(_) => "costa-rica",
            Content::Slide(_) => "yard",
            Content::Robot(_) => "survey",
        });
        let (mut scene, is_solved) = match &level.content {
            Content::Railway(level) => {
                let solution = solver.map(|_| level.solution());
                let is_solved = solution.is_none_or(|solution| solution.minimum().is_some());
                (railway::scene(level.board(), theme, solution), is_solved)
            }
            Content::Slide(puzzle) => {
                let solution = solver.map(|solve| solve(puzzle));
                let is_solved = solution.as_ref().is_none_or(Result::is_ok);
                (yard::scene(puzzle, theme, solution), is_solved)
            }
            Content::Robot(level) => survey::scene(level, theme, solver.is_some()),
        };
        let sentence = if solver.is_some() {
            &level.idea
        } else {
            &level.note
        };
        (scene.caption).extend(sentence.as_ref().map(|text| text.get("en").into()));
        let name = level
            .name
            .as_ref()
            .map_or(&*level.id, |name| name.get("en"));
        Self {
            name: format!("{name}{}", if level.siding { " (siding)" } else { "" }),
            scene,
            theme,
            is_solved,
        }
    }

    /// False if a solution was asked for, and none was found or the level's own fails.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn caption(&self, width: f32) -> Vec<String> {
        let sentences = self.scene.caption.iter();
        let lines = sentences.flat_map(|words| wrapped(words, width - 2.0 * PADDING, CAPTION_SIZE));
        shortened(lines, MOST_LINES)
    }

    pub(super) fn caption_height(&self, width: f32) -> f32 {
        48.0 + self.caption(width).len() as f32 * LINE_HEIGHT
    }

    /// The theme's landscape, covering the `view`, which is the part above the name.
    pub(super) fn draw_landscape(&self, canvas: &mut Canvas, view: Point) {
        let ((width, height), (across, down)) = (view, LANDSCAPE);
        canvas.add(format_args!(
            r#"<svg width="{width}" height="{height}" viewBox="0 0 {across} {down}" preserveAspectRatio="xMidYMid slice">"#
        ));
        canvas.place(&Art::new(format!("landscapes/{}", self.theme)), (0.0, 0.0));
        canvas.add("</svg>");
    }

    /// All but the landscape.
    pub(super) fn draw(&self, canvas: &mut Canvas, view: Point, height: f32) {
        let (width, scene) = (view.0, &self.scene);
        canvas.rectangle((0.0, view.1), (width, height - view.1), 0.0, CREAM);
        canvas.add(format_args!(r#"<svg width="{width}" height="{}">"#, view.1));
        // A cell of whole pixels has no seams.
        let scale = ((view.0 / scene.size.0).min(view.1 / scene.size.1) * CELL).floor() / CELL;
        let x = ((view.0 - scene.size.0 * scale) / 2.0 - scene.origin.0 * scale).round();
        let y = ((view.1 - scene.size.1 * scale) / 2.0 - scene.origin.1 * scale).round();
        let fitted = format!("translate({x} {y}) scale({scale})");
        canvas.transformed(fitted, |canvas| canvas.append(&scene.canvas));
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
