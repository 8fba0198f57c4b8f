//! Lays a setting out over a view of any shape, around the land that the railway takes.

use glam::{Vec2, vec2};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::setting::Setting;
use crate::pack::{Part, Weather};
use crate::scene::art::Art;
use crate::scene::bounds::Bounds;
use crate::scene::placed::{Placed, Shape};

const WATERS: [&str; 4] = [
    "landmarks/lake",
    "landmarks/cove",
    "landmarks/lagoon",
    "landmarks/floes",
];

/// The open water among some of [`land`]'s pictures.
pub fn waters(land: &[Placed]) -> impl Iterator<Item = Bounds> {
    let is_water = |placed: &&Placed| matches!(&placed.shape, Shape::Art(art) if art.own.is_none() && WATERS.contains(&&*art.name));
    (land.iter().filter(is_water))
        .map(|lake| Bounds::around(lake.bounds.centre, lake.bounds.size * 0.4))
}

/// From the back. It covers a `view` from its top left corner, and nothing stands in a clearing. Any one unit will do.
pub fn land(setting: Setting, view: Vec2, clearings: &[Bounds]) -> Vec<Placed> {
    let (country, hour, weather) = (setting.country, setting.hour(), setting.weather());
    let soil = country.colour(Part::Soil);
    let props = (0..country.count(Part::Props)).map(|index| Art::of(country, Part::Props, index));
    let props = Vec::from_iter(props);
    let whole = Bounds::from_corner(Vec2::ZERO, view);
    let wash = |colour, opacity| Placed::new(Shape::Patch(colour), whole).faded(opacity);
    let prop = |name: &str, paint| Art::new(format!("scenery/{name}")).painted(paint);
    let mut land = Land {
        view,
        unit: view.element_product().sqrt() / 100.0,
        dice: ChaCha8Rng::seed_from_u64(u64::from(soil) + setting.stop as u64),
        taken: Vec::new(),
        pictures: vec![wash(soil, 1.0)],
    };
    for patch in country.colours(Part::Patches) {
        land.strew(&prop("blotch", Some(patch)), 9, 28.0);
    }
    match weather {
        Weather::Snow => {
            land.pictures.push(wash(0xf4f8fb, 0.62));
            land.strew(&prop("drift", None), 22, 14.0);
        }
        Weather::Rain => land.strew(&prop("puddle", None), 24, 8.0),
        _ => land.strew(&prop("flowers", Some(0xf6efdc)), 16, 5.0),
    }
    if let Some(first) = props.first() {
        land.strew(&prop("tuft", first.paint), 40, 3.5);
    }

    land.taken.extend(clearings);
    for landmark in setting.landmarks() {
        land.landmark(landmark);
    }
    let house = Art::of(country, Part::House, 0).painted(country.colour(Part::Roof));
    land.grove(&house, 3, 8.0);
    for prop in props.iter().cycle().take(28) {
        land.grove(prop, 7, 8.0);
    }

    land.pictures.push(wash(hour.tint, hour.strength));
    if hour.has_lamps {
        land.lamps(&prop("lamp", None));
    }
    land.taken.clear();
    match weather {
        Weather::Mist => land.strew(&prop("mist", None), 14, 55.0),
        Weather::Rain => land.pictures.push(wash(0x4f6478, 0.22)),
        _ => {}
    }
    land.pictures
}

/// The dice are thrown the same way whatever is taken, so a new clearing moves only what stood in it.
struct Land {
    view: Vec2,
    /// Sizes are in hundredths of the side of a square as large as the view.
    unit: f32,
    dice: ChaCha8Rng,
    taken: Vec<Bounds>,
    pictures: Vec<Placed>,
}

impl Land {
    fn throw(&mut self) -> Vec2 {
        vec2(self.dice.random(), self.dice.random())
    }

    /// About so large.
    fn square(&mut self, centre: Vec2, size: f32) -> Bounds {
        let side = size * self.unit * self.dice.random_range(0.75..1.2);
        Bounds::around(centre, Vec2::splat(side))
    }

    fn anywhere(&mut self, size: f32) -> Bounds {
        let centre = self.throw() * self.view;
        self.square(centre, size)
    }

    /// Whether this share of a place, around its middle, is free.
    fn is_free(&self, place: Bounds, share: f32) -> bool {
        let core = Bounds::around(place.centre, place.size * share);
        !self.taken.iter().any(|taken| taken.overlaps(core))
    }

    /// What lies flat, or floats, and so is in nothing's way.
    fn strew(&mut self, art: &Art, count: usize, size: f32) {
        for _ in 0..count {
            let place = self.anywhere(size);
            self.pictures.push(art.clone().at(place));
        }
    }

    /// As large, and as far in view, as there is room for.
    fn landmark(&mut self, art: Art) {
        let spots = [(); 80].map(|()| self.throw());
        let choices = [
            (38.0, 0.4),
            (31.0, 0.4),
            (31.0, 0.2),
            (24.0, 0.35),
            (24.0, 0.1),
        ];
        let mut places = choices.into_iter().flat_map(|(size, inset)| {
            let (size, view) = (Vec2::splat(size * self.unit), self.view);
            spots
                .map(|spot| Bounds::around(size * inset + spot * (view - size * inset * 2.0), size))
        });
        if let Some(place) = places.find(|&place| self.is_free(place, 0.95)) {
            self.taken
                .push(Bounds::around(place.centre, place.size * 0.86));
            self.pictures.push(art.at(place));
        }
    }

    /// A few of one kind together, whose edges may overlap.
    fn grove(&mut self, art: &Art, count: usize, size: f32) {
        let middle = self.throw() * self.view;
        for _ in 0..count {
            let centre = middle + (self.throw() - 0.5) * size * self.unit * 2.6;
            let place = self.square(centre, size);
            if self.is_free(place, 0.85) {
                self.taken.push(Bounds::around(centre, place.size * 0.35));
                self.pictures.push(art.clone().at(place));
            }
        }
    }

    fn lamps(&mut self, art: &Art) {
        for _ in 0..40 {
            let place = self.anywhere(11.0);
            if self.is_free(place, 0.4) {
                self.taken.push(place);
                self.pictures.push(art.clone().at(place));
            }
        }
    }
}
