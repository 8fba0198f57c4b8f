//! Work that must not stall a frame: solving, generating, reading packs.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::wake::Waker;
use super::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, finish)
        .add_observer(|_: On<Add, Announced>, waker: Res<Waker>| waker.wake_after(MOMENT));
}

type Conclusion = Box<dyn FnOnce(&mut World) + Send>;

/// Despawning a job drops its result.
#[derive(Component)]
pub struct Job {
    result: SyncCell<Receiver<Conclusion>>,
    started: Instant,
    /// Whether a frame has been asked for, for when [`PATIENCE`] runs out.
    has_alarm: bool,
}

impl Job {
    pub fn is_slow(&self) -> bool {
        self.started.elapsed() >= MOMENT
    }
}

/// What the player is told while this job is slow.
#[derive(Component)]
pub struct Announced(pub Phrase);

/// A job that ends sooner is not worth a word.
const MOMENT: Duration = Duration::from_millis(250);

/// Input waits for this job, so that keys typed ahead act on its result.
#[derive(Component)]
pub struct Awaited;

/// After this long, input flows again, so that the player can leave.
const PATIENCE: Duration = Duration::from_secs(2);

pub trait StartJob {
    /// Runs `work` on a thread of its own, then `conclude` between frames.
    fn job<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        conclude: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> EntityCommands<'_>;
}

impl StartJob for Commands<'_, '_> {
    fn job<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        conclude: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> EntityCommands<'_> {
        let mut entity = self.spawn_empty();
        entity.queue(move |mut entity: EntityWorldMut| {
            let waker = entity.resource::<Waker>().clone();
            let (sender, receiver) = mpsc::channel::<Conclusion>();
            thread::spawn(move || {
                let result = work();
                if sender
                    .send(Box::new(|world| conclude(result, world)))
                    .is_ok()
                {
                    waker.wake();
                }
            });
            entity.insert(Job {
                result: SyncCell::new(receiver),
                started: Instant::now(),
                has_alarm: false,
            });
        });
        entity
    }
}

/// Whether input should wait a little longer. If so, a frame comes when the wait is over.
pub fn is_awaiting(world: &mut World) -> bool {
    let waker = world.resource::<Waker>().clone();
    let mut awaited = world.query_filtered::<&mut Job, With<Awaited>>();
    awaited.iter_mut(world).any(|mut job| {
        let wait = PATIENCE.saturating_sub(job.started.elapsed());
        if !wait.is_zero() && !std::mem::replace(&mut job.has_alarm, true) {
            waker.wake_after(wait);
        }
        !wait.is_zero()
    })
}

fn finish(mut commands: Commands, mut jobs: Query<(Entity, &mut Job)>) {
    for (entity, mut job) in &mut jobs {
        let result = job.result.get().try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            commands.entity(entity).despawn();
            commands.write_message(RequestRedraw);
        }
        if let Ok(conclusion) = result {
            commands.queue(conclusion);
        }
    }
}
