//! What a game under test shows.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiStack;
use bevy::ui_widgets::{ScrollArea, ScrollIntoView};

use super::Game;
use crate::game::input::Action;
use crate::game::ui::Viewport;

impl Game {
    fn button_entities(&self) -> Vec<Entity> {
        let nodes = self.get::<UiStack>().uinodes.iter().copied();
        nodes
            .filter(|&node| self.app.world().get::<Action>(node).is_some())
            .collect()
    }

    /// Every button that can be pressed, from the back: its accessible name, and where it is.
    pub fn buttons(&self) -> Vec<(String, Rect)> {
        let described = |node| (self.name_of(node).unwrap_or_default(), self.place_of(node));
        self.button_entities().into_iter().map(described).collect()
    }

    /// Clicks the topmost button with this accessible name, after scrolling to it if need be.
    pub fn press(&mut self, name: &str) {
        let mut buttons = self.button_entities().into_iter();
        let found = buttons.rfind(|&button| self.name_of(button).as_deref() == Some(name));
        let entity =
            found.unwrap_or_else(|| panic!("no button {name:?} among {:?}", self.buttons()));
        if self.list_of(entity).is_some() {
            self.app.world_mut().trigger(ScrollIntoView { entity });
            self.app.update();
        }
        self.click(self.place_of(entity).center());
    }

    /// The scrolling list that a node lies in.
    fn list_of(&self, entity: Entity) -> Option<Entity> {
        let world = self.app.world();
        let parent = |&node: &Entity| world.get::<ChildOf>(node).map(ChildOf::parent);
        std::iter::successors(Some(entity), parent)
            .filter(|&node| world.get::<ScrollArea>(node).is_some())
            .last()
    }

    /// Where a node must keep within: the window, or the whole length of a list that is in the window.
    fn room_for(&self, entity: Entity) -> Rect {
        let window = Rect::from_corners(Vec2::ZERO, self.get::<Viewport>().size);
        match self.list_of(entity).map(|list| self.place_of(list)) {
            Some(list) if fits(list, window) => Rect::new(list.min.x, -1e9, list.max.x, 1e9),
            _ => window,
        }
    }

    /// The accessible name of the button that has the focus.
    pub fn focused(&self) -> Option<String> {
        self.name_of(self.get::<InputFocus>().get()?)
    }

    fn name_of(&self, entity: Entity) -> Option<String> {
        Some(
            self.app
                .world()
                .get::<AccessibilityNode>(entity)?
                .label()?
                .to_owned(),
        )
    }

    pub fn place_of(&self, entity: Entity) -> Rect {
        let node = self.app.world().entity(entity);
        let (size, place) = (
            node.get::<ComputedNode>().unwrap().size(),
            node.get::<UiGlobalTransform>().unwrap(),
        );
        let scale = self.get::<Viewport>().pixels_per_unit;
        Rect::from_center_size(place.translation / scale, size / scale)
    }

    /// All the text on screen, a line each.
    pub fn text(&mut self) -> String {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, Option<&Children>)>();
        let whole = |(text, spans): (&Text, Option<&Children>)| {
            let spans = spans.into_iter().flatten();
            let spans = spans.filter_map(|&span| world.get::<TextSpan>(span));
            spans.fold(text.0.clone(), |text, span| text + &span.0)
        };
        let lines = Vec::from_iter(texts.iter(world).map(whole));
        lines.join("\n")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not on screen:\n{text}");
    }

    /// Nothing to read or press reaches beyond the window, and no text beyond what it is written on.
    #[track_caller]
    pub fn assert_unclipped(&mut self) {
        for (entity, (name, place)) in self.button_entities().into_iter().zip(self.buttons()) {
            let window = self.room_for(entity);
            assert!(!name.is_empty(), "a button at {place:?} has no name");
            assert!(
                fits(place, window),
                "the button {name:?} at {place:?} leaves {window:?}"
            );
        }
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text, &ChildOf)>();
        for (entity, text, parent) in texts.iter(self.app.world()) {
            let (place, ground) = (self.place_of(entity), self.place_of(parent.0));
            let window = self.room_for(entity);
            let is_whole = fits(place, window) && fits(place, ground.inflate(3.0));
            assert!(
                is_whole,
                "{:?} at {place:?} leaves {ground:?} in {window:?}",
                text.0
            );
        }
    }
}

fn fits(inner: Rect, outer: Rect) -> bool {
    outer.inflate(1.5).union(inner) == outer.inflate(1.5)
}
