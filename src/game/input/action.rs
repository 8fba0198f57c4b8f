//! What a button does.

use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

/// The event that a button triggers. Two buttons with equal events are the same button.
#[derive(Component, Clone)]
pub struct Action {
    identity: String,
    trigger: Arc<dyn Fn(&mut World) + Send + Sync>,
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug> From<E> for Action {
    fn from(event: E) -> Self {
        Self {
            identity: format!("{}::{event:?}", std::any::type_name::<E>()),
            trigger: Arc::new(move |world| world.trigger(event.clone())),
        }
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Action {
    pub fn identity(&self) -> &str {
        &self.identity
    }

    pub fn perform(&self, world: &mut World) {
        (self.trigger)(world);
        world.flush();
    }
}
