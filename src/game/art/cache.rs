//! Gives each picture its image, which is shared while it is in use.

use std::sync::Arc;

use bevy::asset::AssetEventSystems;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;

use super::first_landscape;
use super::gallery::Gallery;
use super::picture::{Picture, PixelSize, Rasterising};
use super::raster::{image, rasterise};
use crate::game::platform::Page;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            outdate_own.run_if(resource_changed::<Gallery>),
            rasterise_pictures,
        )
            .chain()
            .in_set(Rasterising)
            .before(AssetEventSystems),
    );
}

fn outdate_own(mut pictures: Query<&mut Picture>) {
    let own = pictures.iter_mut().filter(|it| it.own().is_some());
    own.for_each(|mut picture| picture.set_changed());
}

fn rasterise_pictures(
    mut changed: Query<
        (&Picture, &PixelSize, AnyOf<(&mut ImageNode, &mut Sprite)>),
        Or<(Changed<Picture>, Changed<PixelSize>)>,
    >,

    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    page: Option<Res<Page>>,
    gallery: Res<Gallery>,
    mut cache: Local<HashMap<(Picture, UVec2), Handle<Image>>>,
) {
    if gallery.is_changed() {
        cache.retain(|(picture, _), _| picture.own().is_none());
    }
    let pictures = gallery.pictures();
    let wanted = (changed.iter()).map(|(picture, size, _)| (picture.clone(), size.0));
    let mut missing: HashSet<_> = wanted
        .filter(|key| key.1.min_element() > 0 && !cache.contains_key(key))
        .collect();
    let is_adding = !missing.is_empty();
    if page.is_some() && cache.is_empty() {
        missing.retain(|key| {
            let coming = first_landscape::begin(&key.0, key.1, &mut images, &mut commands);
            coming.map(|it| cache.insert(key.clone(), it)).is_none()
        });
    }
    let drawn = ComputeTaskPool::get().scope(|tasks| {
        for (picture, size) in missing {
            tasks.spawn(async move { (rasterise(&picture, size, pictures), picture, size) });
        }
    });
    for (pixels, picture, size) in drawn {
        match pixels {
            Some(pixels) => drop(cache.insert((picture, size), images.add(image(pixels, size)))),
            None => error!("cannot draw {:?}", picture.drawing),
        }
    }
    for (picture, size, (node, sprite)) in &mut changed {
        let node = node.map(|node| node.map_unchanged(|node| &mut node.image));
        let sprite = sprite.map(|sprite| sprite.map_unchanged(|sprite| &mut sprite.image));
        if let Some(mut shown) = node.or(sprite)
            && let Some(image) = cache.get(&(picture.clone(), size.0))
        {
            shown.set_if_neq(image.clone());
        }
    }
    // Memory stays level: whenever pictures are added, those no longer on screen go.
    if is_adding {
        cache.retain(
            |_, image| matches!(image, Handle::Strong(uses) if Arc::strong_count(uses) > 1),
        );
    }
}
