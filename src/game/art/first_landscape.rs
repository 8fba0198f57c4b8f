//! A page's first landscape is drawn by a worker, and the board does not wait for it.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::picture::{Drawing, Fit, Picture};
use super::raster::{image, rasterise};
use crate::game::platform::{Errand, ErrandKind, Workshop, start_errand};
use crate::pack::Pictures;

/// If the picture is a landscape, an image that is clear until the worker has drawn it.
pub(super) fn begin(
    picture: &Picture,
    size: UVec2,
    images: &mut Assets<Image>,
    commands: &mut Commands,
) -> Option<Handle<Image>> {
    let (Drawing::Markup(svg), Fit::Cover) = (&picture.drawing, picture.fit) else {
        return None;
    };
    let handle = images.add(image(vec![0; 4], UVec2::ONE));
    let id = handle.id();
    let show = move |drawn: Option<Pixels>, world: &mut World| {
        if let Some(Pixels(pixels)) = drawn {
            // This fails only if the picture has left the screen meanwhile.
            let _ = (world.resource_mut::<Assets<Image>>()).insert(id, image(pixels, size));
        }
    };
    start_errand(commands, Draw(svg.clone(), size.into()), show);
    Some(handle)
}

#[derive(Serialize, Deserialize)]
struct Draw(String, [u32; 2]);

pub fn first_landscape_errand() -> ErrandKind {
    ErrandKind::of::<Draw>()
}

impl Errand for Draw {
    type Answer = Option<Pixels>;

    fn run(self, _: &Workshop) -> Self::Answer {
        let picture = Picture::from_markup(self.0).fitted(Fit::Cover);
        rasterise(&picture, self.1.into(), &Pictures::default()).map(Pixels)
    }
}

/// Serde would take a plain `Vec` a byte at a time.
struct Pixels(Vec<u8>);

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Pixels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&[u8]>::deserialize(deserializer).map(|bytes| Self(bytes.to_vec()))
    }
}
