//! The game's drawings, made ready to stand together in one SVG.

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{UVec2, Vec2, vec2};

use crate::assets::ASSETS;
use crate::pack::{OwnPicture, Painting, Pictures, shades, stable_hash};
use crate::scene::Art;

/// A designer's picture goes in this much larger than it is shown, so that it stays sharp when it is placed.
const OVERSAMPLING: f32 = 1.5;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol {
    name: String,
    paint: Option<u32>,
    own: Option<OwnPicture>,
}

impl Symbol {
    pub fn of(art: &Art) -> Self {
        Self {
            name: art.name.clone(),
            paint: art.paint,
            own: art.own.clone(),
        }
    }

    /// It holds none of a designer's text.
    pub fn id(&self) -> String {
        let paint = self.paint.map(|paint| format!("-{paint:06x}"));
        let own = (self.own.as_ref()).map(|own| format!("-{:x}", stable_hash(&own.name)));
        self.name.replace('/', "-") + &paint.unwrap_or_default() + &own.unwrap_or_default()
    }

    pub fn file(&self) -> Option<&'static str> {
        ASSETS
            .get_file(format!("art/{}.svg", self.name))?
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
    /// `scale` is the most pixels that one of its units is shown on.
    pub fn definition(&self, pictures: &Pictures, scale: f32) -> String {
        let id = self.id();
        let own = self.own.as_ref().and_then(|own| pictures.get(own));
        if let Some(image) = own.and_then(|own| self.image(own, scale)) {
            return format!("<g id=\"{id}\">{image}</g>\n");
        }
        let mut inside = self.parts().1.to_owned();
        for opening in [" id=\"", "href=\"#", "url(#"] {
            inside = inside.replace(opening, &format!("{opening}{id}-"));
        }
        if let Some(paint) = self.paint {
            inside = with_paint(&inside, paint);
        }
        format!("<g id=\"{id}\">{inside}</g>\n")
    }

    /// It goes in as pixels, so none of its markup does.
    fn image(&self, own: &Painting, scale: f32) -> Option<String> {
        let (id, units) = (self.id(), self.parts().0);
        let wanted = (units * scale * OVERSAMPLING).ceil().as_uvec2();
        let size = wanted.clamp(UVec2::ONE, own.size().into());
        let pixels = own.stretched(size.into(), self.paint)?;
        let data = BASE64_STANDARD.encode(pixels.encode_png().ok()?);
        // A tile laps under its neighbours, so that no seam shows.
        let is_tile = ["/ground", "/edge"]
            .iter()
            .any(|it| self.name.ends_with(it))
            && pixels.pixels().iter().all(|pixel| pixel.is_opaque());
        let lap = format!(r##"<use xlink:href="#{id}-pixels" transform="scale(1.04)"/>"##);
        Some(format!(
            r#"{}<image id="{id}-pixels" width="{}" height="{}" preserveAspectRatio="none" xlink:href="data:image/png;base64,{data}"/>"#,
            if is_tile { &lap } else { "" },
            units.x,
            units.y
        ))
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
