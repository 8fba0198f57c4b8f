//! A yard shuffled to the size and depth that the player chooses.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Dialog, Go, Phrase};
use crate::game::data::{SavedProgress, Words};
use crate::game::level::{Current, Origin, Stage, start_when_made};
use crate::game::platform::{Errand, Workshop, fresh_seed};
use crate::game::ui::*;
use crate::pack::Country;
use crate::pack::{Content, Level};
use crate::save::SHUFFLED;
use crate::slide::{Board, Puzzle, shuffle};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Order>;
    app.insert_resource(Order { size: 2, depth: 10 })
        .add_systems(Update, view(Dialog::Shuffle, Layer::Dialog, changed, draw))
        .add_observer(choose);
}

/// Each goal, with the greatest depth on offer: all that a small yard has, or all that is quick to prove.
const SIZES: [(&str, usize); 6] = [
    ("1 2 3/4 5 0", 20),
    ("1 2 3 4/5 6 7 0", 36),
    ("1 2 3/4 5 6/7 8 0", 30),
    ("1 2 3 4/5 6 7 8/9 10 11 0", 40),
    ("1 2 3 4 5/6 7 8 9 10/11 12 13 14 0", 40),
    ("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", 40),
];
const DEPTH_STEP: isize = 2;

#[derive(Resource)]
struct Order {
    /// An index into [`SIZES`].
    size: usize,
    depth: usize,
}

impl Order {
    fn goal(&self) -> Board {
        SIZES[self.size].0.parse().expect("each size is a board")
    }
}

#[derive(Event, Clone, Copy, Debug)]
enum Shuffle {
    Larger(isize),
    Deeper(isize),
    AsOrdered,
    /// Like the one just won, which may have been resumed from a save.
    Again,
}

pub fn shuffle_button(words: &Words) -> ButtonBuilder {
    button(words.get("shuffle"), Go::Open(Dialog::Shuffle))
        .symbol("dice")
        .sized(0.0, 46.0)
        .flat()
}

pub fn shuffled_stage(level: Level) -> Stage {
    Stage {
        pack_id: SHUFFLED.into(),
        country: Country::of_theme(level.content.theme(None)),
        origin: Origin::Alone {
            heading: Phrase::new("shuffle-heading"),
            name: Phrase::new("shuffle-name").with("number", level.id.clone()),
            next: Some(Shuffle::Again.into()),
            menu: None,
        },
        level,
        resumes: true,
    }
}

fn choose(
    choice: On<Shuffle>,
    mut commands: Commands,
    mut order: ResMut<Order>,
    last: Option<Res<Current<Puzzle>>>,
) {
    match (*choice, last) {
        (Shuffle::Larger(by), _) => {
            order.size = order.size.saturating_add_signed(by).min(SIZES.len() - 1);
        }
        (Shuffle::Deeper(by), _) => order.depth = order.depth.saturating_add_signed(by),
        (Shuffle::Again, Some(last)) => {
            commands.run_system_cached_with(deal, (last.start().goal(), last.minimum().0 as usize));
        }
        _ => commands.run_system_cached_with(deal, (order.goal(), order.depth)),
    }
    order.depth = (order.depth).clamp(DEPTH_STEP.unsigned_abs(), SIZES[order.size].1);
}

#[derive(Serialize, Deserialize)]
pub struct Deal {
    goal: Board,
    depth: usize,
    seed: u64,
}

impl Errand for Deal {
    type Answer = Option<Content>;

    fn run(self, _: &Workshop) -> Self::Answer {
        Some(Content::Slide(shuffle(self.goal, self.depth, self.seed)))
    }
}

fn deal(
    In((goal, depth)): In<(Board, usize)>,
    mut commands: Commands,
    progress: Res<SavedProgress>,
) {
    let id = (progress.won_in(SHUFFLED) + 1).to_string();
    let seed = fresh_seed();
    start_when_made(&mut commands, Deal { goal, depth, seed }, |made| {
        shuffled_stage(Level::new(id, made))
    });
}

fn draw(order: Res<Order>, words: Res<Words>) -> Element {
    let size = format!("{} × {}", order.goal().height(), order.goal().width());
    let sizes = [-1, 1].map(|by| Shuffle::Larger(by).into());
    let depths = [-DEPTH_STEP, DEPTH_STEP].map(|by| Shuffle::Deeper(by).into());
    let play = button(words.get("play"), Shuffle::AsOrdered).symbol("dice");
    let buttons = [back_button(&words), play.sized(180.0, 46.0).primary()];
    let page = column(16.0)
        .child(centred(words.get("shuffle-help"), 17.0, INK).wide(440.0))
        .child(stepper(&words.get("shuffle-size"), size, sizes).wide(420.0))
        .child(stepper(&words.get("shuffle-depth"), order.depth, depths).wide(420.0))
        .child(row(12.0).padded(0.0, 4.0).children(buttons));
    dialog(words.get("shuffle"), page)
}
