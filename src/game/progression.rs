//! The level state machine: which level is on stage, what a win earns, and what comes next.

use bevy::prelude::*;

use super::editor::Leave;
use super::input::{Action, Intent};
use super::jobs::{Announced, Awaited, StartJob};
use super::notices::Notices;
use super::packs::{self, Library, Reloaded, Source, Stop};
use super::saving::Save;
use super::state::{Dialog, Phase, Screen, on_top};
use super::words::Phrase;
use super::{Asked, Frame};
use crate::opening::Opening;
use crate::pack::{Content, Level, Line, THEMES};
use crate::score::{Outcome, Stars};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    let has_moved_on = state_changed::<Screen>
        .or_eager(state_changed::<Phase>)
        .or_eager(state_changed::<Dialog>);
    app.add_systems(
        Update,
        stop_making.run_if(has_moved_on).in_set(Frame::React),
    );
    app.add_systems(
        OnTransition {
            exited: Screen::Loading,
            entered: Screen::Title,
        },
        open,
    )
    .add_observer(enter)
    .add_observer(start)
    .add_observer(finish)
    .add_observer(go)
    .add_observer(follow_reload)
    .add_observer(leave.run_if(on_top(Screen::Play)));
}

/// The level in play, or last played.
#[derive(Resource, Clone)]
pub struct Stage {
    /// With the level's id, the key of its progress.
    pub pack_id: String,
    pub level: Level,
    pub theme: &'static str,
    pub origin: Origin,
    /// Whether to take up a try that was left half-way.
    pub resumes: bool,
}

#[derive(Clone)]
pub enum Origin {
    Pack(Stop),
    /// A level of no pack, such as a generated one.
    Alone {
        heading: Phrase,
        name: Phrase,
        /// What Next does, if there is another.
        next: Option<Action>,
    },
    /// A designer's trial, of which nothing is saved.
    Editor,
}

impl Stage {
    fn of(stop: &Stop, library: &Library) -> Option<Self> {
        let pack = library.get(&stop.source)?;
        let level = pack.levels.get(stop.index)?.clone();
        Some(Self {
            pack_id: pack.id.clone(),
            theme: theme(pack.theme.as_deref(), &level.content),
            level,
            origin: Origin::Pack(stop.clone()),
            resumes: true,
        })
    }

    /// The message and the symbol of a button for [`Go::Back`].
    pub fn way_back(&self) -> (&'static str, &'static str) {
        match self.origin {
            Origin::Editor => ("editor", "pencil"),
            _ => ("map", "map"),
        }
    }

    /// The line that lets a designer or a bug report follow a game.
    pub fn log(&self, what: &str, detail: std::fmt::Arguments) {
        let (pack, level) = (printable(&self.pack_id), printable(&self.level.id));
        info!("level {what} pack={pack} level={level}{detail}");
    }
}

/// The landscape with this name, or one that suits the puzzle.
pub fn theme(name: Option<&str>, content: &Content) -> &'static str {
    let known = THEMES.into_iter().find(|&theme| Some(theme) == name);
    known.unwrap_or(match content {
        Content::Railway(_) => "costa-rica",
        Content::Slide(_) => "yard",
        Content::Robot(_) => "survey",
    })
}

/// Plays a level of a pack.
#[derive(Event, Clone, Debug)]
pub struct Enter(pub Stop);

/// Plays any level.
#[derive(Event)]
pub struct Start(pub Stage);

/// The try has ended.
#[derive(Event)]
pub struct Finish {
    pub outcome: Outcome,
    pub hinted: bool,
    /// How the stars came about, in a sentence.
    pub summary: Phrase,
}

/// The last win.
#[derive(Resource)]
pub struct Award {
    pub stars: Stars,
    pub is_unaided: bool,
    pub summary: Phrase,
}

/// The line whose last level has just been played, or none for a user's pack.
#[derive(Resource)]
pub struct Terminus(pub Option<Line>);

/// The ways from screen to screen that buttons offer.
#[derive(Event, Clone, Copy, Debug)]
pub enum Go {
    To(Screen),
    Open(Dialog),
    Phase(Phase),
    NextLevel,
    /// Out of the level, to wherever it was chosen.
    Back,
    Quit,
}

fn open(world: &mut World) {
    if let Opening::Level { file, pack, index } = world.resource::<Asked>().0.clone() {
        let source = Source::File(packs::real_path(&file));
        packs::shelve(world, source.clone(), *pack);
        world.trigger(Enter(Stop { source, index }));
        world.flush();
        world.resource_mut::<Stage>().resumes = false;
    }
}

fn enter(enter: On<Enter>, mut commands: Commands, library: Library) {
    if let Some(stage) = Stage::of(&enter.0, &library) {
        commands.trigger(Start(stage));
    }
}

fn start(start: On<Start>, mut commands: Commands) {
    commands.insert_resource(start.0.clone());
    commands.set_state(Screen::Play);
    commands.set_state(Phase::Playing);
    commands.set_state(Dialog::None);
}

/// The job that is making a level.
#[derive(Component)]
struct Making;

/// Plays a level that takes time to make, unless the player has moved on by then.
pub fn start_when_made(
    commands: &mut Commands,
    make: impl FnOnce() -> Option<Stage> + Send + 'static,
) {
    let start = |stage: Option<Stage>, world: &mut World| match stage {
        Some(stage) => world.trigger(Start(stage)),
        None => (world.resource_mut::<Notices>()).warn(Phrase::new("no-board")),
    };
    commands.run_system_cached(stop_making);
    let announced = Announced(Phrase::new("making-board"));
    commands
        .job(make, start)
        .insert((Making, Awaited, announced));
}

fn stop_making(mut commands: Commands, jobs: Query<Entity, With<Making>>) {
    for job in &jobs {
        commands.entity(job).despawn();
    }
}

fn finish(finish: On<Finish>, mut commands: Commands, stage: Res<Stage>) {
    let Outcome::Won(stars) = finish.outcome else {
        stage.log("lost", format_args!(""));
        return commands.set_state(Phase::Lost);
    };
    let (pack, level, hinted) = (stage.pack_id.clone(), stage.level.id.clone(), finish.hinted);
    commands.save_progress(move |progress| progress.win(&pack, &level, stars, hinted));
    // Logged once it is safe on disk.
    commands.queue(move |world: &mut World| {
        world
            .resource::<Stage>()
            .log("won", format_args!(" stars={stars}"));
    });
    commands.insert_resource(Award {
        stars,
        is_unaided: stars == Stars::ALL && !hinted,
        summary: finish.summary.clone(),
    });
    commands.set_state(Phase::Celebrating);
}

fn go(go: On<Go>, mut commands: Commands, library: Library, stage: Option<Res<Stage>>) {
    match (*go, stage.as_ref().map(|stage| &stage.origin)) {
        (Go::To(screen), _) => {
            commands.set_state(screen);
            commands.set_state(Dialog::None);
        }
        (Go::Open(dialog), _) => commands.set_state(dialog),
        (Go::Phase(phase), _) => commands.set_state(phase),
        (Go::Quit, _) => commands.trigger(Leave::Quit),
        (Go::NextLevel, Some(Origin::Pack(stop))) => match library.after(stop) {
            Some(next) => commands.trigger(Enter(next)),
            None => match library.get(&stop.source) {
                Some(pack) => {
                    commands
                        .insert_resource(Terminus(stop.source.is_shipped().then_some(pack.line)));
                    commands.trigger(Go::To(Screen::Ending));
                }
                // Its file has gone meanwhile.
                None => commands.trigger(Go::To(Screen::Map)),
            },
        },
        (
            Go::NextLevel,
            Some(Origin::Alone {
                next: Some(next), ..
            }),
        ) => {
            let next = next.clone();
            commands.queue(move |world: &mut World| next.perform(world));
        }
        (Go::NextLevel | Go::Back, Some(Origin::Editor)) => {
            commands.trigger(Go::To(Screen::Editor));
        }
        (Go::NextLevel | Go::Back, _) => commands.trigger(Go::To(Screen::Map)),
    }
}

fn leave(intent: On<Intent>, mut commands: Commands, phase: Res<State<Phase>>) {
    match (*intent, phase.get()) {
        (Intent::Back, Phase::Warning | Phase::Review) => commands.set_state(Phase::Won),
        (Intent::Back, _) => commands.trigger(Go::Back),
        (Intent::Pause, _) => commands.set_state(Dialog::Pause),
        _ => {}
    }
}

/// The player stays on the same level, which restarts only if its board has changed.
fn follow_reload(
    reloaded: On<Reloaded>,
    mut commands: Commands,
    library: Library,
    stage: If<Res<Stage>>,
    screen: Res<State<Screen>>,
) {
    let Origin::Pack(old) = &stage.origin else {
        return;
    };
    let is_on_stage = old.source == reloaded.0 && *screen == Screen::Play;
    let Some(pack) = library.get(&reloaded.0).filter(|_| is_on_stage) else {
        return;
    };
    let same = pack
        .levels
        .iter()
        .position(|level| level.id == stage.level.id);
    let stop = Stop {
        source: old.source.clone(),
        index: same.unwrap_or(old.index.min(pack.levels.len() - 1)),
    };
    match Stage::of(&stop, &library) {
        Some(new) if new.level.content == stage.level.content => commands.insert_resource(new),
        Some(new) => commands.trigger(Start(Stage {
            resumes: false,
            ..new
        })),
        None => {}
    }
}
