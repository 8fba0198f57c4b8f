//! Endless play: one generated board after another.

use bevy::prelude::*;

use super::packless::packless_stage;
use crate::game::core::{Dialog, Go, Phrase};
use crate::game::data::{Save, SavedProgress, SavedSettings, Words};
use crate::game::input::Action;
use crate::game::level::{Origin, Stage, Start, start_when_made};
use crate::game::platform::fresh_seed;
use crate::game::puzzles::Recipe;
use crate::game::ui::*;
use crate::pack::{Content, Level, LevelKind};
use crate::railway::DIFFICULTIES;
use crate::save::ENDLESS;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<SavedSettings>.or_eager(resource_changed::<Wanted>);
    app.insert_resource(Wanted(LevelKind::Railway))
        .add_systems(Update, view(Dialog::Endless, Layer::Dialog, changed, draw))
        .add_observer(choose)
        .add_observer(note_deal);
}

#[derive(Resource)]
struct Wanted(LevelKind);

#[derive(Event, Clone, Copy, Debug)]
enum Endless {
    Harder(i8),
    Kind(LevelKind),
    /// Back to the board that was dealt last.
    Resume,
    Deal {
        kind: LevelKind,
        difficulty: u8,
    },
}

pub fn endless_stage(level: Level, difficulty: u8) -> Stage {
    let kind = level.content.kind();
    let another = Endless::Deal { kind, difficulty };
    let origin = Origin::Alone {
        heading: Phrase::new("endless-heading").with("difficulty", u32::from(difficulty)),
        name: Phrase::new("endless-name")
            .with("kind", kind.key())
            .with("number", level.id.clone()),
        next: Some(another.into()),
        menu: Some(Go::Open(Dialog::Endless)),
    };
    packless_stage(ENDLESS, level, origin)
}

/// What deals another board in place of this one, if it is an endless one.
pub fn deal_again(stage: &Stage) -> Option<Action> {
    match &stage.origin {
        Origin::Alone { next, .. } if stage.pack_id == ENDLESS => next.clone(),
        _ => None,
    }
}

fn choose(choice: On<Endless>, mut commands: Commands, progress: Res<SavedProgress>) {
    match *choice {
        Endless::Harder(by) => commands.save_settings(move |settings| {
            let wished = settings.endless_difficulty.saturating_add_signed(by);
            settings.endless_difficulty = wished.clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end());
        }),
        Endless::Kind(kind) => commands.insert_resource(Wanted(kind)),
        Endless::Resume => {
            if let Some(deal) = progress.endless_deal()
                && let Ok(content) = Content::from_code(&deal.place.board)
            {
                let level = Level::new(&deal.place.level, content);
                commands.trigger(Start(endless_stage(level, deal.difficulty)));
            }
        }
        Endless::Deal { kind, difficulty } => {
            let (number, seed) = ((progress.won_in(ENDLESS) + 1).to_string(), fresh_seed());
            let recipe = match kind {
                LevelKind::Junction => Recipe::Junction { seed, difficulty },
                LevelKind::Station => Recipe::Station { seed, difficulty },
                _ => Recipe::Line { seed, difficulty },
            };
            commands.insert_resource(Dealing(difficulty));
            start_when_made(&mut commands, recipe, move |made| Stage {
                resumes: false,
                ..endless_stage(Level::new(number, made), difficulty)
            });
        }
    }
}

/// The difficulty of the board last asked for.
#[derive(Resource)]
struct Dealing(u8);

/// A board counts as dealt only once it is on stage, since the player may not wait for it.
fn note_deal(start: On<Start>, mut commands: Commands, dealing: If<Res<Dealing>>) {
    if start.0.pack_id == ENDLESS && !start.0.resumes {
        let (place, difficulty) = (start.0.place(), dealing.0.0);
        commands.insert_resource(Wanted(start.0.level.content.kind()));
        commands.save_progress(move |progress| progress.deal_endless(place, difficulty));
    }
}

fn draw(
    words: Res<Words>,
    settings: Res<SavedSettings>,
    progress: Res<SavedProgress>,
    wanted: Res<Wanted>,
) -> Element {
    let (kind, difficulty) = (wanted.0, settings.endless_difficulty);
    let kinds = [
        ("endless-lines", LevelKind::Railway),
        ("endless-junctions", LevelKind::Junction),
        ("endless-stations", LevelKind::Station),
    ];
    let kinds = kinds.map(|(id, offered)| {
        let is_chosen = offered == kind;
        button(words.get(id), Endless::Kind(offered))
            .symbol(if is_chosen { "check" } else { offered.icon() })
            .sized(150.0, 44.0)
            .colour(if is_chosen { MINT } else { SAND })
    });
    let steps = [-1, 1].map(|by| Endless::Harder(by).into());
    let scale = format!("{difficulty} / {}", DIFFICULTIES.end());

    let run = progress.endless_run();
    let figure = |symbol, id, value: u32| {
        let figure = row(6.0)
            .child(icon(symbol, 24.0, BRICK))
            .child(label(value, 28.0, INK));
        column(0.0)
            .child(figure)
            .child(label(words.get(id), 13.0, SLATE))
    };
    let runs = row(40.0)
        .child(figure("flame", "endless-run", run.current))
        .child(figure("trophy", "endless-best", run.best));
    let won = Phrase::new("endless-won").with("count", progress.won_in(ENDLESS));

    let act = |id, symbol, choice| {
        button(words.get(id), choice)
            .symbol(symbol)
            .sized(150.0, 46.0)
    };
    let deal = Endless::Deal { kind, difficulty };
    let is_waiting = progress.endless_deal().is_some();
    let acts = match is_waiting {
        true => vec![
            act("endless-deal", "dice", deal).flat(),
            act("continue", "play", Endless::Resume).primary(),
        ],
        false => vec![act("play", "play", deal).primary()],
    };
    let page = column(16.0)
        .child(centred(words.get("endless-help"), 17.0, INK).wide(440.0))
        .child(row(10.0).wrapping().children(kinds))
        .child(stepper(&words.get("difficulty"), scale, steps).wide(380.0))
        .child(runs)
        .child(paragraph(words.say(&won), 16.0, SLATE))
        .child(
            row(12.0)
                .wrapping()
                .padded(0.0, 6.0)
                .child(back_button(&words))
                .children(acts),
        );
    dialog(words.get("endless"), page)
}
