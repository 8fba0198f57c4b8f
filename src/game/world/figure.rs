//! A tree of sprites as a plain value, as an `Element` is one of nodes.
//!
//! Places run rightwards and down: from the corner of the board or the window, or from the centre of a parent.

use bevy::prelude::*;

use crate::game::art::Picture;
use crate::game::ui::{Motion, Pose, Tween, bold_font};
use crate::scene::pace::GLIDING;

/// What a figure's lengths are measured in.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Space {
    /// Cells.
    Board,
    /// Interface units.
    Window,
}

/// Where a figure's centre lies when it is at rest.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Heading, Pose, Transform, Visibility)]
pub struct Spot(pub Vec2);

impl Spot {
    /// Goes to `place`, and gives the motion that eases the figure there from wherever it is seen now.
    pub fn glide(spot: &mut Mut<Self>, pose: &Pose, place: Vec2) -> Option<Motion> {
        let old = spot.replace_if_neq(Self(place))?;
        Some(Motion::new(
            Tween::Slide(old.0 + pose.offset - place),
            GLIDING,
        ))
    }
}

/// How far a figure is turned when it is at rest: clockwise, in degrees.
#[derive(Component, Default)]
pub struct Heading(pub f32);

/// The height of a figure's type.
#[derive(Component)]
pub(super) struct TypeSize(pub f32);

type Addition = Box<dyn FnOnce(&mut EntityWorldMut) + Send>;

#[derive(Default)]
#[must_use]
pub struct Figure {
    centre: Vec2,
    angle: f32,
    lift: f32,
    sprite: Option<Sprite>,
    additions: Vec<Addition>,
    entrance: Option<Motion>,
    children: Vec<Figure>,
}

/// Shows nothing but its children, each over those before it.
pub fn group() -> Figure {
    Figure::default()
}

/// A rectangle of one colour.
pub fn patch(colour: Color, place: Rect) -> Figure {
    let sprite = Some(Sprite::from_color(colour, place.size()));
    Figure {
        sprite,
        ..default()
    }
    .at(place.center())
}

pub fn sprite(picture: impl Into<Picture>, place: Rect) -> Figure {
    patch(Color::WHITE, place).with(picture.into())
}

/// A few bold characters, such as a cost.
pub fn numeral(text: impl ToString, centre: Vec2, size: f32, colour: Color) -> Figure {
    let text = (Text2d(text.to_string()), bold_font(1.0), TextColor(colour));
    group().at(centre).with((text, TypeSize(size)))
}

/// Between one figure and the next, towards the camera.
const SHEET: f32 = 1.0 / 8192.0;

impl Figure {
    pub fn at(self, centre: Vec2) -> Self {
        Self { centre, ..self }
    }

    /// Clockwise, in degrees.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Lies over all of its view that is lifted less, up to 8. Sprites of one picture that follow each other are
    /// drawn in one go, so what would come between them is better lifted.
    pub fn lifted(self, lift: u8) -> Self {
        let lift = lift.into();
        Self { lift, ..self }
    }

    pub fn tinted(mut self, colour: Color) -> Self {
        if let Some(sprite) = &mut self.sprite {
            sprite.color = colour;
        }
        self
    }

    pub fn with(mut self, components: impl Bundle) -> Self {
        self.additions.push(Box::new(|entity| {
            entity.insert(components);
        }));
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Plays when its view first appears, and not when the view is drawn again.
    pub fn entering(mut self, motion: Motion) -> Self {
        self.entrance = Some(motion);
        self
    }

    /// Makes it part of a figure that is on screen already, if that one still is.
    pub fn add_to(self, parent: Entity) -> impl Command<Out = ()> {
        move |world: &mut World| {
            if let Some(&space) = world.get::<Space>(parent) {
                self.spawn(&mut world.spawn(ChildOf(parent)), space, 0, true);
            }
        }
    }

    /// `earlier` counts the figures between its parent and it. Returns how many it has spawned.
    pub(super) fn spawn(
        self,
        entity: &mut EntityWorldMut,
        space: Space,
        earlier: usize,
        is_first_showing: bool,
    ) -> usize {
        let height = self.lift + (earlier + 1) as f32 * SHEET;
        let transform = Transform::from_xyz(0.0, 0.0, height);
        entity.insert((Spot(self.centre), Heading(self.angle), transform, space));
        if let Some(sprite) = self.sprite {
            entity.insert(sprite);
        }
        for add in self.additions {
            add(entity);
        }
        if let Some(motion) = self.entrance.filter(|_| is_first_showing) {
            entity.insert(motion);
        }
        let mut spawned = 0;
        entity.with_children(|parent| {
            for child in self.children {
                spawned += child.spawn(&mut parent.spawn_empty(), space, spawned, is_first_showing);
            }
        });
        spawned + 1
    }
}
