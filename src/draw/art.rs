//! The game's drawings, made ready to stand together in one SVG. docs/art.md describes them.

use crate::assets::ASSETS;

/// A drawing under `assets/art/`, with the colour, as `0xRRGGBB`, of its painted parts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Art {
    name: String,
    paint: Option<u32>,
}

impl Art {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self { name, paint: None }
    }

    pub fn painted(self, paint: u32) -> Self {
        let paint = Some(paint);
        Self { paint, ..self }
    }

    pub fn id(&self) -> String {
        let paint = self.paint.map(|paint| format!("-{paint:06x}"));
        self.name.replace('/', "-") + &paint.unwrap_or_default()
    }

    /// The width and height in cells, and all that is inside the root element.
    fn parts(&self) -> ((usize, usize), &'static str) {
        let read = || {
            let svg = ASSETS
                .get_file(format!("art/{}.svg", self.name))?
                .contents_utf8()?;
            let (view, rest) = svg.split_once("viewBox=\"0 0 ")?.1.split_once('"')?;
            let (width, height) = view.split_once(' ')?;
            let cells = |units: &str| Some(units.parse::<usize>().ok()?.div_ceil(100));
            let inside = rest.split_once('>')?.1.rsplit_once("</svg>")?.0;
            Some(((cells(width)?, cells(height)?), inside))
        };
        read().expect("only drawings that are built in are asked for")
    }

    pub fn cells(&self) -> (usize, usize) {
        self.parts().0
    }

    /// A group with [`Self::id`]. The ids inside it get that as a prefix, since other drawings use the same ones.
    pub fn definition(&self) -> String {
        let id = self.id();
        let mut inside = self.parts().1.to_owned();
        for opening in [" id=\"", "href=\"#", "url(#"] {
            inside = inside.replace(opening, &format!("{opening}{id}-"));
        }
        if let Some(paint) = self.paint {
            inside = with_paint(&inside, paint);
        }
        format!("<g id=\"{id}\">{inside}</g>\n")
    }
}

/// Styles stand on the elements, where they reach no other drawing.
fn with_paint(svg: &str, paint: u32) -> String {
    let style = |class| match class {
        "paint" => Some(format!("fill:{};", shade(paint, 0, 0))),
        "paint-dark" => Some(format!("fill:{};", shade(paint, 0, 20))),
        "paint-light" => Some(format!("fill:{};", shade(paint, 255, 28))),
        "paint-line" => Some(format!("stroke:{};", shade(paint, 0, 38))),
        _ => None,
    };
    let mut pieces = svg.split("class=\"");
    let mut painted = pieces.next().unwrap_or_default().to_owned();
    for (classes, rest) in pieces.filter_map(|piece| piece.split_once('"')) {
        let styles: String = classes.split(' ').filter_map(style).collect();
        painted += &format!("style=\"{styles}\"{rest}");
    }
    painted
}

/// The paint mixed with so many percent of a grey.
fn shade(paint: u32, grey: u32, percent: u32) -> String {
    let mix = |shift: u32| (((paint >> shift) & 0xff) * (100 - percent) + grey * percent) / 100;
    format!("#{:02x}{:02x}{:02x}", mix(16), mix(8), mix(0))
}
