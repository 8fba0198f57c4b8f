//! The one sentence above a board: a hint or a warning, or else the level's note or rule.

use bevy::prelude::*;

use super::layout::{EDGE, banner_area};
use super::lesson::Lessons;
use super::manner::Manner;
use super::meter::Energy;
use super::stage::Stage;
use crate::game::core::{Phase, Phrase, Screen, on_top};
use crate::game::data::Words;
use crate::game::input::{Action, Intent, Keys};
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Stage>
        .or_eager(resource_changed::<Banner>)
        .or_eager(resource_changed::<Offer>)
        .or_eager(state_changed::<Phase>)
        .or_eager(when(|energy: &Energy| {
            (energy.is_rehearsing, energy.spent > 0)
        }))
        .or_eager(Keys::have_changed);
    let withdraw = |mut offer: ResMut<Offer>| offer.0 = None;
    let clear = |mut banner: ResMut<Banner>| banner.0 = None;
    app.init_resource::<Banner>()
        .init_resource::<Offer>()
        .add_systems(OnExit(Screen::Play), clear)
        .add_systems(OnExit(Phase::Playing), withdraw)
        .add_systems(Update, view(Screen::Play, Layer::Interface, changed, draw))
        .add_observer(accept.run_if(on_top(Phase::Playing)));
}

/// A hint or a warning, shown in place of the level's note.
#[derive(Resource, Default)]
pub struct Banner(pub Option<Phrase>);

/// A button beside the banner, which [`Intent::Confirm`] presses: its message and what it does.
#[derive(Resource, Default)]
pub struct Offer(Option<(&'static str, Action)>);

impl Offer {
    pub fn of(id: &'static str, action: impl Into<Action>) -> Self {
        Self(Some((id, action.into())))
    }
}

fn accept(intent: On<Intent>, mut commands: Commands, offer: Res<Offer>) {
    if let (Intent::Confirm, Some((_, action))) = (*intent, offer.0.clone()) {
        commands.queue(move |world: &mut World| action.perform(world));
    }
}

/// Between the sentence and the sides of its ground.
const INSET: f32 = 12.0;

fn draw(
    lessons: Lessons,
    manner: Res<Manner>,
    phase: Res<State<Phase>>,
    energy: Option<Res<Energy>>,
    banner: Res<Banner>,
    offer: Res<Offer>,
    words: Res<Words>,
    viewport: Res<Viewport>,
    keys: Keys,
) -> Element {
    if matches!(phase.get(), Phase::Celebrating | Phase::Won) {
        return block();
    }
    let (area, is_upright) = (banner_area(&viewport), viewport.is_upright());
    let note = match energy {
        Some(energy) if energy.is_rehearsing => Some(words.get("rehearsal-rule")),
        energy => lessons.with_note(energy.is_some_and(|energy| energy.spent > 0), &words),
    };
    let (sentence, ground, ink) = match &banner.0 {
        Some(phrase) => (Some(words.say(phrase)), YELLOW, INK),
        None => (note, INK.with_alpha(0.86), CREAM),
    };

    let sign = manner
        .gauge
        .map(|gauge| gauge_sign(gauge, &words, is_upright));
    let answer = offer.0.clone().map(|(id, action)| {
        let answer = button(words.get(id), action).sized(0.0, 38.0);
        match viewport.is_small() {
            true => (answer.unfocusable().into(), 110.0),
            false => (
                answer.shortcut(keys.shortcut(Intent::Confirm)).into(),
                190.0,
            ),
        }
    });
    // An upright window has no room for both.
    let sign = sign.filter(|_| !is_upright || answer.is_none());
    let beside: f32 = (sign.iter().chain(&answer))
        .map(|(_, width)| width + EDGE)
        .sum();
    let room = Within {
        width: area.width() - 2.0 * INSET - beside,
        lines: if is_upright { 3 } else { 2 },
        least: 12.0,
    };
    let pill = sentence.map(|sentence| {
        row(0.0)
            .padded(INSET, 3.0)
            .rounded(12.0)
            .colour(ground)
            .announced(&sentence)
            .child(
                with_code(caption(sentence, if is_upright { 15.0 } else { 16.0 }, ink)).with(room),
            )
    });
    row(EDGE)
        .at(area)
        .children(sign.map(|(sign, _)| sign))
        .children(pill)
        .children(answer.map(|(answer, _)| answer))
}

/// With the most width that it takes.
fn gauge_sign(gauge: usize, words: &Words, is_upright: bool) -> (Element, f32) {
    const TRACK: f32 = 18.0;
    let name = words.say(&Phrase::new("gauge").with("gauge", gauge));
    let tracks = (0..gauge).map(|_| picture("track/rails").sized(TRACK, TRACK));
    let (frame, size, width) = match is_upright {
        true => (column(2.0), 11.0, 84.0),
        false => (row(6.0), 14.0, 116.0 + TRACK * gauge as f32),
    };
    let sign = (frame.padded(6.0, 4.0).rounded(10.0).colour(CREAM))
        .style(|node| node.flex_shrink = 0.0)
        .child(row(0.0).children(tracks))
        .child(label(name, size, INK));
    (sign, width)
}
