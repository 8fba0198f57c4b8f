//! A piece of SVG in the making, and the drawings that it uses.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};

use super::art::Art;
use crate::text::printable;

/// The side of a cell, in the art's units.
pub const CELL: f32 = 100.0;

pub const CREAM: &str = "#fcf7ec";
pub const SAND: &str = "#ebe2cf";
pub const INK: &str = "#22303c";
pub const SLATE: &str = "#505d6a";
pub const YELLOW: &str = "#ffcf56";

/// From the left, and from the top.
pub type Point = (f32, f32);

/// The top left corner of a cell.
pub fn corner(row: usize, column: usize) -> Point {
    (column as f32 * CELL, row as f32 * CELL)
}

#[derive(Default)]
pub struct Canvas {
    body: String,
    used: BTreeSet<Art>,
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

    pub fn append(&mut self, other: &Self) {
        self.body += &other.body;
        self.used.extend(other.used.iter().cloned());
    }

    pub fn place(&mut self, art: &Art, (x, y): Point) {
        let id = art.id();
        self.add(format_args!(
            r##"<use xlink:href="#{id}" x="{x}" y="{y}"/>"##
        ));
        self.used.insert(art.clone());
    }

    /// The drawing on each cell of a grid whose first is at `(x, y)`.
    pub fn tile(&mut self, art: &Art, (x, y): Point, rows: usize, columns: usize) {
        for row in 0..rows {
            for (left, top) in (0..columns).map(|column| corner(row, column)) {
                self.place(art, (x + left, y + top));
            }
        }
    }

    /// The drawing at the origin, with its middle cells repeated or dropped to make this size.
    pub fn stretch(&mut self, art: &Art, rows: usize, columns: usize) {
        let drawn = art.cells();
        if drawn == (columns, rows) {
            return self.place(art, (0.0, 0.0));
        }
        let source = |at: usize, drawn: usize, wanted: usize| match at + 1 == wanted {
            true => drawn - 1,
            false => at.min(drawn / 2),
        };
        for (row, column) in (0..rows * columns).map(|cell| (cell / columns, cell % columns)) {
            let (x, y) = corner(row, column);
            let (left, top) = corner(source(row, drawn.1, rows), source(column, drawn.0, columns));
            // Each part laps over the next, so that no seam shows.
            self.add(format_args!(
                r#"<svg x="{x}" y="{y}" width="103" height="103" viewBox="{left} {top} 103 103">"#
            ));
            self.place(art, (0.0, 0.0));
            self.add("</svg>");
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

    /// A whole file, which refers to no other.
    pub fn to_svg(&self, (width, height): Point, title: &str) -> String {
        let definitions: String = self.used.iter().map(Art::definition).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"'Noto Sans', sans-serif\">\n\
             <title>{}</title>\n<defs>\n{definitions}</defs>\n{}</svg>\n",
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
