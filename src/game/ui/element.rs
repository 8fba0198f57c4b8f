//! A tree of interface nodes as a plain value, so that a screen is a function of the game's state.

use bevy::prelude::*;

use super::motion::Motion;
use super::palette::SHADOW;
use super::viewport::Viewport;

/// The share of the window's width, in percent, that a dialog leaves for its contents.
const WIDEST: f32 = 84.0;

type Addition = Box<dyn FnOnce(&mut EntityWorldMut) + Send>;

#[derive(Default)]
#[must_use]
pub struct Element {
    node: Node,
    additions: Vec<Addition>,
    entrance: Option<Motion>,
    children: Vec<Element>,
    is_wrapping_text: bool,
}

/// An empty node.
pub fn block() -> Element {
    Element::default()
}

/// Children side by side, centred on both axes.
pub fn row(gap: f32) -> Element {
    block().style(|node| {
        node.align_items = AlignItems::Center;
        node.justify_content = JustifyContent::Center;
        node.column_gap = px(gap);
        node.row_gap = px(gap);
    })
}

/// Children one under another, centred on both axes.
pub fn column(gap: f32) -> Element {
    row(gap).style(|node| node.flex_direction = FlexDirection::Column)
}

/// Takes up the room that its neighbours leave.
pub fn spring() -> Element {
    block().style(|node| node.flex_grow = 1.0)
}

impl Element {
    pub(super) fn text(linebreak: LineBreak) -> Self {
        Self {
            is_wrapping_text: linebreak != LineBreak::NoWrap,
            ..default()
        }
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn with(self, components: impl Bundle) -> Self {
        self.on_spawn(|entity| {
            entity.insert(components);
        })
    }

    /// Runs once the node and its earlier siblings exist.
    pub fn on_spawn(mut self, finish: impl FnOnce(&mut EntityWorldMut) + Send + 'static) -> Self {
        self.additions.push(Box::new(finish));
        self
    }

    pub fn child(mut self, child: impl Into<Self>) -> Self {
        self.children.push(child.into());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item: Into<Self>>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    /// Plays when its view first appears, and not when the view is drawn again.
    pub fn entering(mut self, motion: Motion) -> Self {
        self.entrance = Some(motion);
        self
    }

    pub fn sized(self, width: f32, height: f32) -> Self {
        self.wide(width)
            .style(|node| (node.height, node.max_width) = (px(height), auto()))
    }

    /// This wide, or as wide as a dialog can be in a narrow window.
    pub fn wide(self, width: f32) -> Self {
        // A row asks how narrow a text can be. Bevy answers with the width set here but the height of one letter a
        // line, and the layout keeps that answer. A column never asks.
        if self.is_wrapping_text {
            let frame = column(0.0).aligned(AlignItems::Stretch);
            return frame.wide(width).child(self);
        }
        self.style(|node| {
            (node.width, node.max_width) = (px(width), vw(WIDEST));
            node.flex_shrink = 0.0;
        })
    }

    /// Lies at this place in its parent, outside the flow of its siblings.
    pub fn at(self, place: Rect) -> Self {
        self.sized(place.width(), place.height()).style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(place.min.x);
            node.top = px(place.min.y);
        })
    }

    /// Covers its parent.
    pub fn fill(self) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(0), px(0));
            (node.width, node.height) = (percent(100), percent(100));
        })
    }

    /// Children that do not fit side by side go on to another line.
    pub fn wrapping(self) -> Self {
        self.style(|node| (node.flex_wrap, node.max_width) = (FlexWrap::Wrap, vw(WIDEST)))
    }

    /// The pointer does not reach what lies under it.
    pub fn solid(self) -> Self {
        self.with(Pickable::default())
    }

    pub fn aligned(self, items: AlignItems) -> Self {
        self.style(|node| node.align_items = items)
    }

    pub fn padded(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn colour(self, colour: Color) -> Self {
        self.with(BackgroundColor(colour))
    }

    pub fn bordered(self, width: f32, colour: Color) -> Self {
        self.style(|node| node.border = UiRect::all(px(width)))
            .with(BorderColor::all(colour))
    }

    /// Casts a shadow, as if it stood `height` above the ground.
    pub fn raised(self, height: f32) -> Self {
        let (across, down) = (px(height * 0.3), px(height));
        self.with(BoxShadow::new(SHADOW, across, down, px(0), px(1.5)))
    }

    /// Makes it part of a view that is on screen already, if that one still is.
    pub fn add_to(self, parent: Entity) -> impl Command<Out = ()> {
        move |world: &mut World| {
            if world.get_entity(parent).is_ok() {
                self.spawn(&mut world.spawn(ChildOf(parent)), false);
            }
        }
    }

    pub(super) fn spawn(mut self, entity: &mut EntityWorldMut, is_first_showing: bool) {
        // Left to the layout, a text would keep the height that it has at the width that it was denied.
        if let (Val::Px(width), Val::Vw(share)) = (self.node.width, self.node.max_width) {
            let most = entity.resource::<Viewport>().size.x * share / 100.0;
            self.node.width = px(width.min(most));
        }
        entity.insert(self.node);
        for add in self.additions {
            add(entity);
        }
        if let Some(motion) = self.entrance.filter(|_| is_first_showing) {
            entity.insert(motion);
        }
        entity.with_children(|parent| {
            for child in self.children {
                child.spawn(&mut parent.spawn_empty(), is_first_showing);
            }
        });
    }
}
