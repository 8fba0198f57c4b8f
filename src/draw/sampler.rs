//! Every picture of a country, a card for each field of its `look`.

use glam::{Vec2, vec2};

use super::card::Card;
use super::panel::Panel;
use crate::pack::{Country, Part};
use crate::scene::postcard::{self, CARRIAGE};
use crate::scene::{Art, Bounds, CELL_UNITS, Scene, grounds, samples};

/// The stop at which the land has its own colours.
const NOON: usize = 1;

impl Card {
    pub fn sampler(country: &Country) -> Vec<Self> {
        use Part::*;
        let card = |parts: &[Part], scene: Scene| {
            let mut panel = Panel::new(&scene);
            // Nothing else stands on the land, where it could be taken for one of these.
            panel.clearings = vec![scene.shown.grown(100.0)];
            let names = parts.iter().flat_map(|&part| names(country, part));
            panel.caption = vec![Vec::from_iter(names).join(", ")];
            Self {
                name: Vec::from_iter(parts.iter().map(|part| part.name())).join(", "),
                panel,
                country: country.clone(),
                stop: NOON,
            }
        };
        let board = Scene::new(
            Bounds::cells(0, 0, 3, 4).grown(0.3),
            grounds(country, 3, 4),
            Vec::new(),
        );
        let mut cards = vec![card(&[Ground, Kerb, Corner], board)];
        for parts in [
            &[Cars][..],
            &[Vans, Buses],
            &[Trucks],
            &[Tall],
            &[Big],
            &[Wagons],
            &[Rocks],
        ] {
            let mut scene = in_rows(country, parts);
            let size = scene.shown.size.as_usizevec2();
            (scene.ground, scene.shown) =
                (grounds(country, size.y, size.x), scene.shown.grown(0.3));
            cards.push(card(parts, scene));
        }
        for parts in [&[Station, House][..], &[Props], &[Landmarks]] {
            if country.count(parts[0]) > 0 {
                cards.push(card(parts, in_rows(country, parts)));
            }
        }
        cards.push(card(&[Postcard, Carriage], keepsake(country)));
        cards
    }
}

fn names(country: &Country, part: Part) -> Vec<String> {
    match country.items(part) {
        [] => vec!["the game's own".into()],
        items => Vec::from_iter(items.iter().map(ToString::to_string)),
    }
}

/// On whole cells, in a block that is a little wider than high.
fn in_rows(country: &Country, parts: &[Part]) -> Scene {
    let of_part = |&part: &Part| match country.items(part) {
        [] => samples(country, part),
        items => Vec::from_iter(
            items
                .iter()
                .flat_map(|it| samples(&country.with_only(part, it), part)),
        ),
    };
    let all = Vec::from_iter(parts.iter().flat_map(of_part));
    let area: f32 = all
        .iter()
        .map(|(_, size)| size.ceil().element_product())
        .sum();
    let widest = (area * 1.5).sqrt().max(5.0);
    let (mut corner, mut whole, mut pieces) = (Vec2::ZERO, vec2(3.0, 2.0), Vec::new());
    let mut bottom = 0.0_f32;
    for (art, size) in all {
        let room = size.ceil();
        if corner.x + room.x > widest {
            corner = vec2(0.0, bottom);
        }
        pieces.push(art.at(Bounds::around(corner + room / 2.0, size)));
        (whole, bottom) = (whole.max(corner + room), bottom.max(corner.y + room.y));
        corner.x += room.x;
    }
    Scene::new(Bounds::from_corner(Vec2::ZERO, whole), Vec::new(), pieces)
}

/// As the collection shows it.
fn keepsake(country: &Country) -> Scene {
    let whole = Bounds::from_corner(Vec2::ZERO, postcard::SIZE / CELL_UNITS);
    let on_the_rail = Bounds::around(CARRIAGE.centre / CELL_UNITS, CARRIAGE.size / CELL_UNITS);
    let pieces = vec![
        Art::of(country, Part::Postcard, 0).at(whole),
        Art::of(country, Part::Carriage, 0).at(on_the_rail),
        Art::new("postcards/frame").at(whole),
    ];
    Scene::new(whole, Vec::new(), pieces)
}
