//! Work that may take seconds. A browser has no threads that share memory, so an errand is plain data, which can be
//! sent to a worker.

use std::any::{Any, TypeId, type_name};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::jobs::Cancellation;

/// Each must be listed in [`Errands`].
pub trait Errand: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// For work that may crash or hang: how long a page gives its worker, which it never uses again.
    #[cfg(target_family = "wasm")]
    const PATIENCE: Option<std::time::Duration> = None;

    fn run(self, workshop: &Workshop) -> Self::Answer;

    /// The answer when that worker is late, or else has crashed.
    #[cfg(target_family = "wasm")]
    fn given_up(_is_late: bool) -> Self::Answer {
        unreachable!("only an errand with a patience is given up")
    }
}

/// What an errand has to work with.
#[derive(Resource, Clone, Default)]
pub struct Workshop {
    /// A folder for what is slow to make, on a machine with a disk.
    pub cache: Option<PathBuf>,
    pub cancellation: Cancellation,
    kept: Arc<Mutex<HashMap<TypeId, Box<dyn Any + Send>>>>,
}

impl Workshop {
    /// The one `T` that all errands share, such as a solver with its tables.
    pub fn kept<T: Clone + Send + 'static>(&self, make: impl FnOnce() -> T) -> T {
        let mut all = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = (all.entry(TypeId::of::<T>())).or_insert_with(|| Box::new(make()));
        T::clone(kept.downcast_ref().expect("each is kept under its type"))
    }
}

/// Every kind of errand. A worker is told which to run by its place here.
#[derive(Resource)]
pub struct Errands(pub Vec<ErrandKind>);

impl Errands {
    /// A desktop asks too, so that the tests find an errand that no worker would know.
    pub(super) fn place_of<E: Errand>(&self) -> usize {
        let place = self.0.iter().position(|kind| kind.id == TypeId::of::<E>());
        place.unwrap_or_else(|| panic!("{} is not among the errands", type_name::<E>()))
    }
}

pub struct ErrandKind {
    id: TypeId,
    /// From a question's bytes to its answer's.
    #[cfg(target_family = "wasm")]
    pub answer: fn(&[u8], &Workshop) -> Vec<u8>,
}

#[cfg(target_family = "wasm")]
pub(super) const ONE_MODULE: &str = "both ends of an errand are the same code";

impl ErrandKind {
    pub fn of<E: Errand>() -> Self {
        Self {
            id: TypeId::of::<E>(),
            #[cfg(target_family = "wasm")]
            answer: |question, workshop| {
                let errand: E = postcard::from_bytes(question).expect(ONE_MODULE);
                postcard::to_allocvec(&errand.run(workshop)).expect(ONE_MODULE)
            },
        }
    }
}
