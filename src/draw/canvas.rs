//! A piece of SVG in the making, and the drawings that it uses.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use glam::{Vec2, vec2};

use super::art::Symbol;
use crate::pack::Pictures;
use crate::scene::{Art, Bounds, CELL_UNITS, Placed, Scene, Shape};
use crate::text::printable;

pub const CREAM: &str = "#fcf7ec";
pub const SAND: &str = "#ebe2cf";
pub const INK: &str = "#22303c";
pub const SLATE: &str = "#505d6a";
pub const YELLOW: &str = "#ffcf56";

/// From the left, and from the top.
pub type Point = (f32, f32);

/// The top left corner of a cell.
pub fn corner(row: usize, column: usize) -> Point {
    (column as f32 * CELL_UNITS, row as f32 * CELL_UNITS)
}

pub fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}

/// One drawing as a file of its own, to be shown so many pixels wide. None if the game has no such drawing.
pub fn svg_of(art: &Art, pictures: &Pictures, width: f32) -> Option<String> {
    let symbol = Symbol::of(art);
    let file = symbol.file()?;
    if *art == Art::new(&art.name) {
        return Some(file.into());
    }
    let cells = (art.cells).map_or(symbol.parts().0 / CELL_UNITS, |cells| cells.as_vec2());
    let placed = art.clone().at(Bounds::from_corner(Vec2::ZERO, cells));
    Some(svg_of_all(&[placed], cells, pictures, width))
}

/// Drawings as one file, so many cells wide and high, to be shown so many pixels wide.
pub fn svg_of_all(all: &[Placed], cells: Vec2, pictures: &Pictures, width: f32) -> String {
    let (mut canvas, size) = (Canvas::default(), cells * CELL_UNITS);
    all.iter().for_each(|placed| canvas.place(placed));
    canvas.to_svg(size.into(), "", pictures, width / size.x)
}

/// Along one side of a drawing that is repeated or cut: where each slice goes, where it is from, and its length.
fn slices(drawn: f32, wanted: f32) -> Vec<[f32; 3]> {
    let (last, cell) = (wanted - CELL_UNITS, CELL_UNITS);
    let source = |at: f32| {
        if at == last {
            drawn - cell
        } else {
            at.min(drawn - cell).min(cell)
        }
    };
    if drawn == wanted {
        vec![[0.0, 0.0, drawn]]
    } else if wanted == cell {
        vec![
            [0.0, 0.0, cell / 2.0],
            [cell / 2.0, drawn - cell / 2.0, cell / 2.0],
        ]
    } else {
        let starts = (0..wanted as u32)
            .step_by(cell as usize)
            .map(|at| at as f32);
        starts.map(|at| [at, source(at), cell]).collect()
    }
}

#[derive(Default)]
pub struct Canvas {
    body: String,
    /// Each with the most that it is enlarged.
    used: BTreeMap<Symbol, f32>,
}

impl Canvas {
    /// `element` must hold no user's text.
    pub fn add(&mut self, element: impl Display) {
        writeln!(self.body, "{element}").expect("a string takes any text");
    }

    /// Draws inside a group that has these attributes.
    pub fn group(&mut self, attributes: impl Display, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!("<g {attributes}>"));
        draw(self);
        self.add("</g>");
    }

    pub fn transformed(&mut self, transform: impl Display, draw: impl FnOnce(&mut Self)) {
        self.group(format_args!(r#"transform="{transform}""#), draw);
    }

    /// Within a group that enlarges it by `scale`.
    pub fn append(&mut self, other: &Self, scale: f32) {
        self.body += &other.body;
        (other.used.iter()).for_each(|(symbol, its)| self.note(symbol, its * scale));
    }

    fn note(&mut self, symbol: &Symbol, scale: f32) {
        let most = self.used.entry(symbol.clone()).or_default();
        *most = most.max(scale);
    }

    pub fn scene(&mut self, scene: &Scene) {
        scene.back_to_front().for_each(|placed| self.place(placed));
    }

    pub fn place(&mut self, placed: &Placed) {
        let Placed { angle, opacity, .. } = *placed;
        if opacity == 0.0 {
            return;
        }
        let (Vec2 { x, y }, size) = (
            placed.bounds.centre * CELL_UNITS,
            placed.bounds.size * CELL_UNITS,
        );
        let placing =
            format!(r#"transform="translate({x} {y}) rotate({angle})" opacity="{opacity}""#);
        self.group(placing, |canvas| {
            match &placed.shape {
                Shape::Art(art) if art.shadow => {
                    canvas.group(r#"filter="url(#shadow)""#, |canvas| canvas.art(art, size))
                }
                Shape::Art(art) => canvas.art(art, size),
                Shape::Patch(colour) => {
                    canvas.rectangle((-size / 2.0).into(), size.into(), 0.0, &hex(*colour))
                }
                Shape::Label(text, colour) => {
                    canvas.figure((0.0, 0.0), size.y, &hex(*colour), text)
                }
            }
            placed.parts.iter().for_each(|part| canvas.place(part));
        });
    }

    /// Around the origin.
    fn art(&mut self, art: &Art, size: Vec2) {
        let symbol = Symbol::of(art);
        let units = symbol.parts().0;

        let whole = art
            .cells
            .map_or(units, |cells| cells.as_vec2() * CELL_UNITS);
        let across = if art.mirrored { -size.x } else { size.x };
        let (Vec2 { x, y }, scale) = (-whole / 2.0, size.with_x(across) / whole);
        self.note(&symbol, scale.abs().max_element());
        let placing = format!("scale({} {}) translate({x} {y})", scale.x, scale.y);
        self.transformed(placing, |canvas| canvas.repeat(&symbol, units, whole));
    }

    fn show(&mut self, symbol: &Symbol, Vec2 { x, y }: Vec2) {
        let id = symbol.id();
        self.add(format_args!(
            r##"<use xlink:href="#{id}" x="{x}" y="{y}"/>"##
        ));
    }

    fn repeat(&mut self, symbol: &Symbol, drawn: Vec2, wanted: Vec2) {
        for [y, top, height] in slices(drawn.y, wanted.y) {
            for [x, left, width] in slices(drawn.x, wanted.x) {
                if vec2(width, height) == drawn {
                    self.show(symbol, vec2(x, y));
                    continue;
                }
                // Each slice laps over the next, so that no seam shows.
                let (width, height) = (width + 1.5, height + 1.5);
                self.add(format_args!(
                    r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}">"#
                ));
                self.show(symbol, Vec2::ZERO);
                self.add("</svg>");
            }
        }
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, radius: f32, fill: &str) {
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
        ));
    }

    /// What a thing of this size casts, with the light at the top left.
    pub fn shadow(&mut self, (x, y): Point, size: Point, radius: f32) {
        self.group(r#"fill-opacity="0.1""#, |canvas| {
            for reach in [2.0, 4.5, 7.0] {
                canvas.rectangle((x + reach, y + reach * 1.4), size, radius, "#000");
            }
        });
    }

    /// A path with a dark edge, which shows on any ground.
    pub fn outlined(&mut self, path: &str, width: f32, colour: &str) {
        for (width, colour) in [(width + 7.0, INK), (width, colour)] {
            self.add(format_args!(
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
            ));
        }
    }

    /// One line, starting at `(x, y)` on its baseline.
    pub fn text(&mut self, (x, y): Point, size: f32, fill: &str, words: &str) {
        let words = escaped(words);
        self.add(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{words}</text>"#
        ));
    }

    /// A bold figure around its centre.
    pub fn figure(&mut self, (x, y): Point, size: f32, fill: &str, figure: impl Display) {
        self.group(r#"font-weight="bold" text-anchor="middle""#, |canvas| {
            canvas.text((x, y + size * 0.36), size, fill, &figure.to_string());
        });
    }

    /// A figure on a plate that is round if the figure is short.
    pub fn badge(&mut self, (x, y): Point, side: f32, colours: [&str; 2], figure: impl Display) {
        let ([plate, ink], figure) = (colours, figure.to_string());
        let width = side.max(side * 0.36 * (figure.chars().count() + 1) as f32);
        let edge = format!(r#"stroke="{ink}" stroke-width="{}""#, side / 16.0);
        self.group(edge, |canvas| {
            canvas.rectangle(
                (x - width / 2.0, y - side / 2.0),
                (width, side),
                side / 2.0,
                plate,
            );
        });
        self.figure((x, y), side * 0.6, ink, figure);
    }

    /// A whole file, which refers to no other. A designer's pictures are made for `scale` pixels to a unit.
    pub fn to_svg(&self, size: Point, title: &str, pictures: &Pictures, scale: f32) -> String {
        let define = |symbol: &Symbol, its| symbol.definition(pictures, its * scale);
        self.to_svg_with(size, title, define)
    }

    /// `define` gets each drawing, and the most that it is enlarged.
    pub fn to_svg_with(
        &self,
        (width, height): Point,
        title: &str,
        mut define: impl FnMut(&Symbol, f32) -> String,
    ) -> String {
        let definitions = String::from_iter(self.used.iter().map(|(it, &its)| define(it, its)));
        // Two hard shadows look soft, and cost far less than a blur.
        let shadow =
            r#"<feDropShadow dx="2.2" dy="3" stdDeviation="0" flood-opacity=".22"/>"#.repeat(2);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"'Noto Sans', sans-serif\">\n\
             <title>{}</title>\n<defs>\n<filter id=\"shadow\" color-interpolation-filters=\"sRGB\">\
             {shadow}</filter>\n\
             {definitions}</defs>\n{}</svg>\n",
            escaped(title),
            self.body
        )
    }
}

fn escaped(words: &str) -> String {
    let mut escaped = String::new();
    for c in printable(words).chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => escaped.extend(c.escape_default()),
            _ => escaped.push(c),
        }
    }
    escaped
}
