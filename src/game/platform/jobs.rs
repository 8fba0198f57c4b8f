//! Work that must not stall a frame: solving, generating, reading and writing files.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task};
use bevy::window::RequestRedraw;

use super::clock::Deadline;
use super::wake::Waker;
use crate::game::core::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, finish)
        .add_observer(|_: On<Add, Announced>, waker: Res<Waker>| {
            waker.wake_after(MOMENT);
        });
}

type Conclusion = Box<dyn FnOnce(&mut World) + Send>;

/// Despawning a job drops its result and cancels its work.
#[derive(Component)]
pub struct Job {
    /// The result does not come through the task, so that it is there before the game is woken for it.
    result: SyncCell<Receiver<Conclusion>>,
    _task: Task<()>,
    cancellation: Cancellation,
    slow: Deadline,
    patience: Deadline,
    /// Whether a frame has been asked for, for when the patience runs out.
    has_alarm: bool,
}

impl Job {
    pub fn is_slow(&self) -> bool {
        self.slow.has_passed()
    }

    /// Tells whether the job, or its work, is still there.
    #[cfg(test)]
    pub fn liveness(&self) -> impl Fn() -> bool + use<> {
        let flag = Arc::downgrade(&self.cancellation.0);
        move || flag.strong_count() > 0
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancellation.0.store(true, Ordering::Relaxed);
    }
}

/// Tells long work that nobody waits for it any more.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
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
    /// Runs `work` in the background, then `conclude` between frames. In a browser the page waits for it, so
    /// whatever may take long is an `Errand`.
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
        start_task(self, |_, _| async { work() }, conclude)
    }
}

pub fn start_task<'a, T: Send + 'static, F: ConditionalSendFuture<Output = T> + 'static>(
    commands: &'a mut Commands,
    begin: impl FnOnce(&World, Cancellation) -> F + Send + 'static,
    conclude: impl FnOnce(T, &mut World) + Send + 'static,
) -> EntityCommands<'a> {
    let mut entity = commands.spawn_empty();
    entity.queue(move |mut entity: EntityWorldMut| {
        let waker = entity.resource::<Waker>().clone();
        let (sender, receiver) = mpsc::channel::<Conclusion>();
        let cancellation = Cancellation::default();
        let work = begin(entity.world(), cancellation.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let result = work.await;
            let conclusion: Conclusion = Box::new(|world| conclude(result, world));
            if sender.send(conclusion).is_ok() {
                waker.wake();
            }
        });
        entity.insert(Job {
            result: SyncCell::new(receiver),
            _task: task,
            cancellation,
            slow: Deadline::after(MOMENT),
            patience: Deadline::after(PATIENCE),
            has_alarm: false,
        });
    });
    entity
}

/// Whether input should wait a little longer. If so, a frame comes when the wait is over.
pub fn is_awaiting(world: &mut World) -> bool {
    let waker = world.resource::<Waker>().clone();
    let mut awaited = world.query_filtered::<&mut Job, With<Awaited>>();
    awaited.iter_mut(world).any(|mut job| {
        let wait = job.patience.time_left();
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
