//! The end of a try: the celebration's timing, and the stars.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::{BAR, EDGE, small_tool, tool};
use super::progression::Award;
use super::stage::{Origin, Stage};
use crate::game::core::{Frame, Go, Phase, Phrase, Screen, Sound};
use crate::game::data::{Library, SavedSettings, Words};
use crate::game::input::Intent;
use crate::game::ui::*;
use crate::pack::Content;
use crate::score::Stars;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Won), chime).add_systems(
        Update,
        (
            follow_cues
                .run_if(in_state(Screen::Play))
                .in_set(Frame::React),
            view(Phase::Won, Layer::Award, never, award),
            view(Phase::Warning, Layer::Award, never, warning),
        ),
    );
}

/// What a puzzle does on entering [`Phase::Celebrating`], besides what it shows.
pub struct Celebration {
    pub seconds: f32,
    /// Each with the second at which it sounds.
    pub sounds: Vec<(f32, Effect)>,
}

impl Celebration {
    pub fn begin(self, commands: &mut Commands) {
        let sounds = self
            .sounds
            .into_iter()
            .map(|(second, effect)| (second, Some(effect)));
        for (second, effect) in sounds.chain([(self.seconds, None)]) {
            commands.spawn((Cue::new(second, effect), DespawnOnExit(Phase::Celebrating)));
        }
    }
}

/// A sound to come or, without one, the end of the celebration.
#[derive(Component)]
struct Cue {
    delay: Duration,
    effect: Option<Effect>,
    began: Option<Duration>,
}

impl Cue {
    fn new(second: f32, effect: Option<Effect>) -> Self {
        Self {
            delay: Duration::from_secs_f32(second),
            effect,
            began: None,
        }
    }
}

fn follow_cues(
    mut commands: Commands,
    mut cues: Query<(Entity, &mut Cue)>,
    time: Res<Time<Real>>,
    settings: Res<SavedSettings>,
) {
    for (entity, mut cue) in &mut cues {
        commands.write_message(RequestRedraw);
        let age = time.elapsed() - *cue.began.get_or_insert(time.elapsed());
        let still = cue.effect.is_none() && settings.reduced_motion;
        if age
            >= if still {
                cue.delay.min(STILL_PAUSE)
            } else {
                cue.delay
            }
        {
            commands.entity(entity).despawn();
            match cue.effect {
                Some(effect) => drop(commands.write_message(Sound(effect))),
                None => commands.set_state(Phase::Won),
            }
        }
    }
}

/// With reduced motion, long enough to see the finished board.
const STILL_PAUSE: Duration = Duration::from_millis(700);

fn landing(star: u32) -> f32 {
    0.2 + 0.26 * star as f32
}

fn chime(mut commands: Commands, award: Res<Award>) {
    let chimes = [Effect::Star1, Effect::Star2, Effect::Star3];
    for (star, effect) in (0..award.stars.count()).zip(chimes) {
        commands.spawn((
            Cue::new(landing(star), Some(effect)),
            DespawnOnExit(Phase::Won),
        ));
    }
}

fn award(
    award: Res<Award>,
    stage: Res<Stage>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let (scale, widest) = if viewport.is_sideways() {
        (0.6, 600.0)
    } else {
        (1.0, 500.0)
    };
    let width = (viewport.size.x * 0.82).min(widest);
    let next_pack = match &stage.origin {
        Origin::Pack(address) => library
            .after(address)
            .filter(|next| next.source != address.source),
        _ => None,
    };
    let next_stop = next_pack
        .and_then(|next| library.get(&next.source))
        .map(|pack| {
            let phrase = Phrase::new("next-stop").with("pack", words.pack_name(pack));
            row(8.0).child(icon("train", 26.0, INK)).child(label_within(
                &words.say(&phrase),
                [14.0, 19.0],
                width - 34.0,
                INK,
            ))
        });
    let stars = (0..Stars::ALL.count()).map(|place| {
        let size = if place == 1 { 96.0 } else { 76.0 } * scale;
        let lit = star(true, size).entering(Motion::new(Tween::Pop, 0.3).after(landing(place)));
        star(false, size).children((place < award.stars.count()).then_some(lit))
    });
    let medal = award.is_unaided.then(|| {
        row(8.0)
            .child(emblem("medal", 28.0))
            .child(label(words.get("unaided"), 17.0, INK))
    });
    let heading = match stage.level.content {
        Content::Railway(_) => "won-railway",
        Content::Slide(_) => "won-slide",
        Content::Robot(_) => "won-robot",
    };
    let review = matches!(stage.level.content, Content::Railway(_)).then(|| {
        let phase = if award.is_unaided {
            Phase::Review
        } else {
            Phase::Warning
        };
        tool("book", words.get("review"), Go::Phase(phase), &viewport)
    });
    let idea = words.text(stage.level.idea.as_ref()).map(|idea| {
        let room = Within {
            width: width - 68.0,
            lines: 6,
            least: 14.0,
        };
        row(12.0)
            .wide(width)
            .padded(14.0, 12.0)
            .rounded(12.0)
            .colour(YELLOW.mix(&CREAM, 0.7))
            .announced(&idea)
            .child(icon("idea", 28.0, INK))
            .child(paragraph(idea, 17.0, INK).with(room).wide(room.width))
    });
    let (way, symbol) = stage.way_back();
    let back = small_tool(symbol, words.get(way), Go::Back);
    let others = [back, retry(&words, &viewport)].into_iter().chain(review);
    let buttons = row(EDGE)
        .children(others.map(ButtonBuilder::flat))
        .child(next(&words));
    let summary = words.say(&award.summary);
    let content = column(14.0 * scale)
        .child(row(6.0).aligned(AlignItems::End).children(stars))
        .child(centred(&summary, 17.0, INK).wide(width).announced(&summary))
        .children(medal)
        .children(idea)
        .children(next_stop)
        .child(buttons.padded(0.0, 8.0));
    dialog(words.get(heading), content)
}

pub fn retry(words: &Words, viewport: &Viewport) -> ButtonBuilder {
    tool("restart", words.get("retry"), Intent::Restart, viewport)
}

pub fn next(words: &Words) -> ButtonBuilder {
    button(words.get("next"), Go::NextLevel)
        .symbol("play")
        .sized(140.0, BAR)
        .primary()
}

fn warning(words: Res<Words>) -> Element {
    let show = button(words.get("review-show"), Go::Phase(Phase::Review));
    let keep = button(words.get("review-keep"), Intent::Back);
    let question = (words.get("review-question"), words.get("review-warning"));
    question_dialog(question, [show.flat(), keep.primary()])
}
