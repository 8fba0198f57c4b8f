//! The level state machine: which level is on stage, what a win earns, and what comes next.

use bevy::prelude::*;

use super::stage::{Origin, Stage};
use crate::game::core::{Dialog, Go, LOADED, Launch, Phase, Phrase, Screen, on_top};
use crate::game::data::{
    LevelAddress, Library, ProgressFrozen, Save, Shelf, Shelved, Source, shelve,
};
use crate::game::input::Intent;
use crate::game::platform::real_path;
use crate::journey::Next;
use crate::opening::Opening;
use crate::pack::Line;
use crate::save::Progress;
use crate::score::{Outcome, Stars};

pub(super) fn plugin(app: &mut App) {
    let thaw = |mut frozen: ResMut<ProgressFrozen>| frozen.0 = false;
    app.add_systems(LOADED, open)
        .add_systems(OnEnter(Screen::Editor), thaw)
        .add_observer(enter)
        .add_observer(conclude)
        .add_observer(start)
        .add_observer(finish)
        .add_observer(go)
        .add_observer(play_opened)
        .add_observer(follow_reload)
        .add_observer(leave.run_if(on_top(Screen::Play)));
}

/// Plays a level of a pack.
#[derive(Event, Clone, Debug)]
pub struct Enter(pub LevelAddress);

/// Goes on from a level that was won earlier, to the scene or the ending that follows it.
#[derive(Event)]
pub struct Conclude(pub LevelAddress);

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

/// The last win, unless a loss has followed it.
#[derive(Resource)]
pub struct Award {
    pub stars: Stars,
    pub is_unaided: bool,
    pub summary: Phrase,
    /// Whether the player has found the level's idea, or asked for it.
    pub shows_idea: bool,
    /// The solver's words for it, for a level that has none of its own.
    pub named_idea: Option<String>,
    /// What else the win has brought.
    pub news: Option<Phrase>,
}

/// The line whose last level has just been played, or none for a user's pack.
#[derive(Resource)]
pub struct FinishedLine(pub Option<Line>);

fn open(world: &mut World) {
    if let Opening::Level { file, pack, index } = world.resource::<Launch>().0.clone() {
        let source = Source::File(real_path(&file));
        shelve(world, source.clone(), *pack);
        world.resource_mut::<Shelf>().unlocked = Some(source.clone());
        world.trigger(Enter(LevelAddress { source, index }));
        world.flush();
        world.resource_mut::<Stage>().resumes = false;
    }
}

fn enter(enter: On<Enter>, mut commands: Commands, library: Library) {
    if let Some(stage) = Stage::of(&enter.0, &library) {
        commands.trigger(Start(stage));
    }
}

fn conclude(won: On<Conclude>, mut commands: Commands, library: Library) {
    if let Some(stage) = Stage::of(&won.0, &library) {
        commands.insert_resource(stage);
        commands.trigger(Go::NextLevel);
    }
}

fn start(start: On<Start>, mut commands: Commands) {
    commands.insert_resource(ProgressFrozen(matches!(start.0.origin, Origin::Editor)));
    commands.insert_resource(start.0.clone());
    let place = start.0.place();
    commands.save_progress(move |progress| progress.look_at(&place));
    commands.set_state(Screen::Play);
    commands.set_state(Phase::Playing);
    commands.set_state(Dialog::None);
}

fn finish(finish: On<Finish>, mut commands: Commands, stage: Res<Stage>) {
    let Outcome::Won(stars) = finish.outcome else {
        info!("{}", stage.log_line("lost"));
        commands.remove_resource::<Award>();
        return commands.set_state(Phase::Lost);
    };
    let (place, hinted) = (stage.place(), finish.hinted);
    commands.save_progress(move |progress| progress.win(&place, stars, hinted));
    commands.log_once_saved(format!("{} stars={stars}", stage.log_line("won")));
    commands.insert_resource(Award {
        stars,
        is_unaided: stars == Stars::ALL && !hinted,
        summary: finish.summary.clone(),
        shows_idea: stars == Stars::ALL,
        named_idea: None,
        news: None,
    });
    commands.set_state(Phase::Celebrating);
}

fn go(
    go: On<Go>,
    mut commands: Commands,
    library: Library,
    stage: If<Res<Stage>>,
    phase: Option<Res<State<Phase>>>,
) {
    let goes_on = match *go {
        Go::NextLevel => true,
        Go::Back => false,
        _ => return,
    };
    let has_won = goes_on || phase.is_some_and(|phase| *phase == Phase::Won);
    if let Origin::Pack(address) = &stage.origin
        && has_won
        && let Some(scene) = library.journey().scene_due(&address.source)
    {
        commands.save_progress(move |progress| progress.note_scene_shown(&scene));
        return commands.trigger(Go::To(Screen::Arrival));
    }
    match &stage.origin {
        Origin::Pack(address) if goes_on => match library.journey().next(address) {
            Next::Level(next) => commands.trigger(Enter(next)),
            Next::Ending(line) => {
                if line.is_some() {
                    let ending = Progress::ending_after(&stage.pack_id, &stage.level.id);
                    commands.save_progress(move |progress| progress.note_shown(&ending));
                }
                commands.insert_resource(FinishedLine(line));
                commands.trigger(Go::To(Screen::Ending));
            }
            Next::Map => commands.trigger(Go::To(Screen::Map)),
        },
        Origin::Alone {
            next: Some(next), ..
        } if goes_on => {
            let next = next.clone();
            commands.queue(move |world: &mut World| next.perform(world));
        }
        Origin::Alone {
            menu: Some(menu), ..
        } => {
            commands.trigger(Go::To(Screen::Title));
            commands.trigger(*menu);
        }
        Origin::Editor => commands.trigger(Go::To(Screen::Editor)),
        Origin::Pack(_) | Origin::Alone { .. } => commands.trigger(Go::To(Screen::Map)),
    }
}

fn leave(
    intent: On<Intent>,
    mut commands: Commands,
    phase: Res<State<Phase>>,
    award: Option<Res<Award>>,
) {
    let ending = award.map_or(Phase::Lost, |_| Phase::Won);
    match (*intent, phase.get()) {
        (Intent::Back, Phase::Warning | Phase::Review) => commands.set_state(ending),
        (Intent::Back, Phase::Marking) => commands.set_state(Phase::Playing),
        (Intent::Back, _) => commands.trigger(Go::Back),
        (Intent::Pause, _) => commands.set_state(Dialog::Pause),
        _ => {}
    }
}

fn play_opened(opened: On<Shelved>, mut commands: Commands) {
    if opened.play {
        let source = opened.source.clone();
        commands.trigger(Enter(LevelAddress { source, index: 0 }));
    }
}

/// The player stays on the same level, which restarts only if its board has changed.
fn follow_reload(
    reloaded: On<Shelved>,
    mut commands: Commands,
    library: Library,
    stage: If<Res<Stage>>,
    screen: Res<State<Screen>>,
) {
    let Origin::Pack(old) = &stage.origin else {
        return;
    };
    let is_on_stage = old.source == reloaded.source && !reloaded.play && *screen == Screen::Play;
    let Some(pack) = library.get(&reloaded.source).filter(|_| is_on_stage) else {
        return;
    };
    let same = pack
        .levels
        .iter()
        .position(|level| level.id == stage.level.id);
    let address = LevelAddress {
        source: old.source.clone(),
        index: same.unwrap_or(old.index.min(pack.levels.len() - 1)),
    };
    match Stage::of(&address, &library) {
        Some(new) if new.level.content == stage.level.content => commands.insert_resource(new),
        Some(new) => commands.trigger(Start(Stage {
            resumes: false,
            ..new
        })),
        None => {}
    }
}
