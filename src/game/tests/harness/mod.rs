//! A game to play from a test.

mod devices;
mod screen;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowResized};
use tempfile::TempDir;

use crate::game::app;
use crate::game::core::Phase;
use crate::game::data::Save;
use crate::game::level::{Award, Stage};
use crate::game::platform::Job;
use crate::game::platform::desktop::task_pools;
use crate::game::world::Lively;
use crate::opening::Opening;
use crate::pack::Pack;
use crate::save::{Home, Settings};

/// Only a fault takes this long; it turns a hang into a failure.
const GIVE_UP: Duration = Duration::from_secs(120);

pub struct Game {
    pub app: App,
    pub home: Arc<TempDir>,
    pub window: Entity,
    redraws: MessageCursor<RequestRedraw>,
}

impl Game {
    /// At the title, as a new player.
    pub fn new() -> Self {
        Self::open(Arc::new(TempDir::new().unwrap()), Opening::Title)
    }

    /// As `via-libre play` on a pack with the id `test` and these levels, written to [`Self::pack_file`].
    pub fn playing(levels: &str) -> Self {
        let home = Arc::new(TempDir::new().unwrap());
        let file = home.path().join("test.ron");
        fs::write(&file, pack_text(levels)).unwrap();
        let pack = Box::new(Pack::read(&file).unwrap());
        Self::open(
            home,
            Opening::Level {
                file,
                pack,
                index: 0,
            },
        )
    }

    /// Quits, and starts again at the title with the same files.
    pub fn relaunch(self) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::open(home, Opening::Title)
    }

    pub fn open(home: Arc<TempDir>, opening: Opening) -> Self {
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        let engine = DefaultPlugins
            .set(task_pools())
            .set(WindowPlugin {
                close_when_requested: false,
                ..default()
            })
            .set(RenderPlugin {
                render_creation: no_gpu.into(),
                ..default()
            })
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins(engine)
            .add_plugins(app::plugin(Home::at(home.path()), opening))
            .insert_resource(Lively(false))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                200,
            )));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap();
        let mut game = Self {
            app,
            home,
            window,
            redraws: default(),
        };
        // The same words on any machine.
        game.set(|settings| settings.language = settings.language.take().or(Some("en".into())));
        game
    }

    pub fn pack_file(&self) -> PathBuf {
        self.home.path().join("test.ron")
    }

    pub fn set(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.app.world_mut().commands().save_settings(change);
        self.app.world_mut().flush();
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let (window, world) = (self.window, self.app.world_mut());
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
        self.settle();
    }

    /// Runs frames for as long as the game asks for them, as a window would.
    pub fn settle(&mut self) {
        let began = Instant::now();
        loop {
            self.app.update();
            let is_working = self.count::<Job>() > 0;
            let asks = self.redraws.read(self.app.world().resource()).count() > 0;
            if !asks && !is_working {
                return;
            }
            if !asks {
                std::thread::sleep(Duration::from_millis(1));
            }
            assert!(began.elapsed() < GIVE_UP, "the game never came to rest");
        }
    }

    /// Runs frames until something that happens in real time, such as a reload, has happened.
    pub fn wait_until(&mut self, has_happened: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !has_happened(self) {
            assert!(
                began.elapsed() < GIVE_UP / 4,
                "it never happened; on screen: {}",
                self.text()
            );
            std::thread::sleep(Duration::from_millis(20));
            self.settle();
        }
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    pub fn is_in<S: States>(&self, state: S) -> bool {
        let current = self.app.world().get_resource::<State<S>>();
        current.is_some_and(|current| *current == state)
    }

    pub fn level_id(&self) -> &str {
        &self.get::<Stage>().level.id
    }

    /// The stars on the award, if it is showing.
    pub fn stars(&self) -> Option<u32> {
        self.is_in(Phase::Won)
            .then(|| self.get::<Award>().stars.count())
    }
}

pub fn pack_text(levels: &str) -> String {
    format!("(format: 1, id: \"test\", levels: [\n{levels}\n])")
}
