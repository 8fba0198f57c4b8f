//! Endless play: one generated board after another.

use bevy::prelude::*;

use super::packless::{is_junction, packless_stage};
use crate::game::core::{Dialog, Phrase};
use crate::game::data::{Save, SavedProgress, SavedSettings, Words};
use crate::game::input::Action;
use crate::game::level::{Origin, Stage, Start, read_code, start_when_made};
use crate::game::platform::fresh_seed;
use crate::game::puzzles::Recipe;
use crate::game::ui::*;
use crate::pack::Level;
use crate::railway::DIFFICULTIES;
use crate::save::ENDLESS;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<SavedSettings>.or_eager(resource_changed::<WantsJunctions>);
    app.init_resource::<WantsJunctions>()
        .add_systems(Update, view(Dialog::Endless, Layer::Dialog, changed, draw))
        .add_observer(choose)
        .add_observer(note_deal);
}

#[derive(Resource, Default)]
struct WantsJunctions(bool);

#[derive(Event, Clone, Copy, Debug)]
enum Endless {
    Harder(i8),
    Junctions(bool),
    /// Back to the board that was dealt last.
    Resume,
    Deal {
        is_junction: bool,
        difficulty: u8,
    },
}

pub fn endless_stage(level: Level, difficulty: u8) -> Stage {
    let another = Endless::Deal {
        is_junction: is_junction(&level.content),
        difficulty,
    };
    let origin = Origin::Alone {
        heading: Phrase::new("endless-heading").with("difficulty", u32::from(difficulty)),
        name: Phrase::new("endless-name").with("number", level.id.clone()),
        next: Some(another.into()),
        menu: Some(Dialog::Endless),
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
        Endless::Junctions(are_wanted) => commands.insert_resource(WantsJunctions(are_wanted)),
        Endless::Resume => {
            if let Some(deal) = progress.endless_deal()
                && let Ok(content) = read_code(&deal.place.board)
            {
                let level = Level::new(&deal.place.level, content);
                commands.trigger(Start(endless_stage(level, deal.difficulty)));
            }
        }
        Endless::Deal {
            is_junction,
            difficulty,
        } => {
            let (number, seed) = ((progress.won_in(ENDLESS) + 1).to_string(), fresh_seed());
            let recipe = match is_junction {
                true => Recipe::Junction { seed, difficulty },
                false => Recipe::Line { seed, difficulty },
            };
            commands.insert_resource(Dealing(difficulty));
            start_when_made(&mut commands, recipe, move |made| {
                endless_stage(Level::new(number, made), difficulty)
            });
        }
    }
}

/// The difficulty of the board last asked for.
#[derive(Resource)]
struct Dealing(u8);

/// A board counts as dealt only once it is on stage, since the player may not wait for it.
fn note_deal(start: On<Start>, mut commands: Commands, dealing: If<Res<Dealing>>) {
    if start.0.pack_id == ENDLESS {
        let (place, difficulty) = (start.0.place(), dealing.0.0);
        commands.insert_resource(WantsJunctions(is_junction(&start.0.level.content)));
        commands.save_progress(move |progress| progress.deal_endless(place, difficulty));
    }
}

fn draw(
    words: Res<Words>,
    settings: Res<SavedSettings>,
    progress: Res<SavedProgress>,
    wants_junctions: Res<WantsJunctions>,
) -> Element {
    let (is_junction, difficulty) = (wants_junctions.0, settings.endless_difficulty);
    let kinds = [
        ("endless-lines", "train", false),
        ("endless-junctions", "junction", true),
    ];
    let kinds = kinds.map(|(id, symbol, kind)| {
        let is_chosen = kind == is_junction;
        button(words.get(id), Endless::Junctions(kind))
            .symbol(if is_chosen { "check" } else { symbol })
            .sized(165.0, 44.0)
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
    let deal = Endless::Deal {
        is_junction,
        difficulty,
    };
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
        .child(row(10.0).children(kinds))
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
