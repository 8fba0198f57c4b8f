//! Drawings on screen. Each is rasterised at the very size that it is shown, so it is always sharp.

mod raster;

use std::sync::Arc;

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::ComputeTaskPool;
use bevy::ui::UiSystems;

pub use raster::rasterise;

use super::loading::{Drawings, Svg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        develop
            .run_if(resource_exists::<Drawings>)
            .after(UiSystems::Layout)
            .before(AssetEventSystems),
    );
}

/// A drawing under `assets/art/`, shown on a node.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub struct Picture {
    /// Its path without the extension, such as `icons/star`.
    pub name: String,
    pub fit: Fit,
    /// The colour, as `0xRRGGBB`, of the parts whose class is `paint`.
    pub paint: Option<u32>,
    pub mirrored: bool,
    pub shadow: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Fit {
    #[default]
    Stretch,
    /// Fills the node and keeps its shape, losing its edges.
    Cover,
    /// Drawn on cells of 100 units; its middle ones repeat to make this many columns and rows.
    Cells(u32, u32),
}

impl Picture {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self { name, ..default() }
    }

    pub fn fitted(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    pub fn shadowed(self) -> Self {
        let shadow = true;
        Self { shadow, ..self }
    }
}

fn develop(
    mut nodes: Query<
        (&Picture, &ComputedNode, &mut ImageNode),
        Or<(Changed<Picture>, Changed<ComputedNode>)>,
    >,
    drawings: Res<Drawings>,
    sources: Res<Assets<Svg>>,
    mut images: ResMut<Assets<Image>>,
    mut developed: Local<HashMap<(Picture, UVec2), Handle<Image>>>,
) {
    let key =
        |picture: &Picture, node: &ComputedNode| (picture.clone(), node.size().round().as_uvec2());
    let wanted = nodes.iter().map(|(picture, node, _)| key(picture, node));
    let missing: HashSet<_> = wanted
        .filter(|key| key.1.min_element() > 0 && !developed.contains_key(key))
        .collect();
    let draw = &|(picture, size): (Picture, UVec2)| {
        let source = drawings.by_path.get(&format!("art/{}.svg", picture.name));
        let source = source.and_then(|handle| sources.get(handle));
        let pixels = source.and_then(|svg| rasterise(&svg.0, &picture, size));
        (picture, size, pixels)
    };
    let is_adding = !missing.is_empty();
    // Not rayon's threads, which the generator may be keeping busy.
    let drawn = ComputeTaskPool::get().scope(|tasks| {
        for key in missing {
            tasks.spawn(async move { draw(key) });
        }
    });
    for (picture, size, pixels) in drawn {
        match pixels {
            Some(pixels) => {
                drop(developed.insert((picture, size), images.add(image(pixels, size))))
            }
            None => error!("cannot draw {}", picture.name),
        }
    }
    for (picture, node, mut shown) in &mut nodes {
        if let Some(image) = developed
            .get(&key(picture, node))
            .filter(|image| **image != shown.image)
        {
            shown.image = image.clone();
        }
    }
    // Memory stays level: whenever pictures are added, those no longer on screen go.
    if is_adding {
        developed.retain(
            |_, image| matches!(image, Handle::Strong(uses) if Arc::strong_count(uses) > 1),
        );
    }
}

fn image(pixels: Vec<u8>, size: UVec2) -> Image {
    let extent = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let usage = RenderAssetUsages::RENDER_WORLD;
    Image::new(extent, TextureDimension::D2, pixels, format, usage)
}
