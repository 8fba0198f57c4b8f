//! Where a notice is least in the way. It is worked out from what is on screen, so no screen has to keep room for one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::CalculatedClip;
use bevy::ui_widgets::Button;

use crate::game::core::Screen;
use crate::game::ui::{Focusable, Layer, Viewport};
use crate::game::world::{Framing, Grid};

/// A part of the window, and how much harm it does to cover a unit of it.
pub type Obstacle = (Rect, f32);

const CONTROL: f32 = 400.0;
const FIGURE: f32 = 200.0;
const BOARD: f32 = 4.0;
const PROSE: f32 = 2.0;
const CARD: f32 = 0.5;
/// The share of its harm that is left to what a dialog has dimmed.
const DIMMED: f32 = 0.001;

/// A picture up to this size, such as a star, tells something. A larger one is scenery.
const LARGEST_EMBLEM: f32 = 120.0;

const MARGIN: f32 = 6.0;
/// Between the places that are tried.
const STRIDE: Vec2 = Vec2::new(24.0, 4.0);

#[derive(SystemParam)]
pub struct Surroundings<'w, 's> {
    nodes: Query<'w, 's, Seen>,
    parents: Query<'w, 's, &'static ChildOf>,
    layers: Query<'w, 's, &'static Layer>,
    screen: Res<'w, State<Screen>>,
    grid: Res<'w, Grid>,
    framing: Res<'w, Framing>,
    viewport: Res<'w, Viewport>,
}

type Seen = (
    Entity,
    (
        &'static ComputedNode,
        &'static UiGlobalTransform,
        Option<&'static CalculatedClip>,
    ),
    Option<&'static Text>,
    (Has<Button>, Has<Focusable>, Has<ImageNode>, Has<BoxShadow>),
);

impl Surroundings<'_, '_> {
    pub fn obstacles(&self) -> Vec<Obstacle> {
        let mut found = Vec::new();
        for (entity, (node, transform, clip), text, kind) in &self.nodes {
            let scale = self.viewport.pixels_per_unit;
            let is_emblem = node.size().max_element() / scale <= LARGEST_EMBLEM;
            let harm = match (kind, text) {
                ((true, ..) | (_, true, ..), _) => CONTROL,
                (_, Some(text)) if is_figure(text) => FIGURE,
                (_, Some(_)) => PROSE,
                ((_, _, true, _), None) if is_emblem => FIGURE,
                ((.., true), None) => CARD,
                _ => continue,
            };
            let place = Rect::from_center_size(transform.translation, node.size());
            let Rect { min, max } = clip.map_or(place, |clip| clip.clip.intersect(place));
            let place = Rect::from_corners(min / scale, max / scale);
            // What takes the focus and is this large is a board.
            let harm = if place.size().min_element() > 200.0 {
                harm.min(BOARD)
            } else {
                harm
            };
            let layer = self.layers.get(self.parents.root_ancestor(entity));
            if let Some(&layer) = layer.ok().filter(|&&layer| layer < Layer::Notice) {
                found.push((place, harm, layer));
            }
        }
        if matches!(self.screen.get(), Screen::Play | Screen::Editor) {
            let board = self
                .grid
                .place(self.framing.shown)
                .intersect(self.framing.area);
            found.push((board, BOARD, Layer::Backing));
        }
        let top = found.iter().map(|&(.., layer)| layer).max();
        let top = top.filter(|&top| top >= Layer::Award);
        let weigh = |(place, harm, layer)| match top.is_some_and(|top| layer < top) {
            true => (place, harm * DIMMED),
            false => (place, harm),
        };
        found.into_iter().map(weigh).collect()
    }
}

/// Such as the energy or a count of stars, and not a sentence with a number in it.
fn is_figure(text: &str) -> bool {
    text.len() < 32 && text.contains(|letter: char| letter.is_ascii_digit())
}

pub fn harm(place: Rect, obstacles: &[Obstacle]) -> f32 {
    let covered = |&(obstacle, harm): &Obstacle| {
        harm * obstacle
            .intersect(place.inflate(2.0))
            .size()
            .element_product()
    };
    obstacles.iter().map(covered).sum()
}

/// The place of this size that does least harm: of equals, the nearest to the middle of the window's foot.
pub fn best_place(size: Vec2, window: Vec2, obstacles: &[Obstacle]) -> Rect {
    let slack = (window - size - 2.0 * MARGIN).max(Vec2::ZERO);
    // An even number across, so that the middle is among them.
    let steps = (slack / STRIDE / 2.0).ceil().max(Vec2::ONE) * 2.0;
    let mut across = Vec::from_iter((0..=steps.x as u16).map(f32::from));
    across.sort_by_key(|step| (2.0 * step - steps.x).abs() as u16);
    let at = |step: Vec2| {
        let corner = MARGIN + slack * step / steps;
        Rect::from_corners(corner, corner + size)
    };
    let places = across.into_iter().flat_map(|x| {
        (0..=steps.y as u16)
            .rev()
            .map(move |y| at(Vec2::new(x, y.into())))
    });
    let harms = places.map(|place| (harm(place, obstacles), place));
    let best = harms.min_by(|one, other| one.0.total_cmp(&other.0));
    best.map_or(at(Vec2::ZERO), |(_, place)| place)
}
