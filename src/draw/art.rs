//! The game's drawings, made ready to stand together in one SVG.

use glam::{Vec2, vec2};

use crate::assets::ASSETS;
use crate::scene::shades;

/// A drawing's name, and its paint.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol(pub String, pub Option<u32>);

impl Symbol {
    pub fn id(&self) -> String {
        let paint = self.1.map(|paint| format!("-{paint:06x}"));
        self.0.replace('/', "-") + &paint.unwrap_or_default()
    }

    pub fn file(&self) -> Option<&'static str> {
        ASSETS
            .get_file(format!("art/{}.svg", self.0))?
            .contents_utf8()
    }

    /// Its size in its own units, and all that is inside the root element.
    pub fn parts(&self) -> (Vec2, &'static str) {
        let read = || {
            let (view, rest) = self
                .file()?
                .split_once("viewBox=\"0 0 ")?
                .1
                .split_once('"')?;
            let (width, height) = view.split_once(' ')?;
            let inside = rest.split_once('>')?.1.rsplit_once("</svg>")?.0;
            Some((vec2(width.parse().ok()?, height.parse().ok()?), inside))
        };
        read().expect("only drawings that are built in are asked for")
    }

    /// A group with [`Self::id`]. The ids inside it get that as a prefix, since other drawings use the same ones.
    pub fn definition(&self) -> String {
        let id = self.id();
        let mut inside = self.parts().1.to_owned();
        for opening in [" id=\"", "href=\"#", "url(#"] {
            inside = inside.replace(opening, &format!("{opening}{id}-"));
        }
        if let Some(paint) = self.1 {
            inside = with_paint(&inside, paint);
        }
        format!("<g id=\"{id}\">{inside}</g>\n")
    }
}

/// Styles stand on the elements, where they reach no other drawing.
fn with_paint(svg: &str, paint: u32) -> String {
    let shades = shades(paint);
    let style = |class| Some(&*shades.iter().find(|shade| shade.0 == class)?.1);
    let mut pieces = svg.split("class=\"");
    let mut painted = pieces.next().unwrap_or_default().to_owned();
    for (classes, rest) in pieces.filter_map(|piece| piece.split_once('"')) {
        let styles: String = classes.split(' ').filter_map(style).collect();
        painted += &format!("style=\"{styles}\"{rest}");
    }
    painted
}
