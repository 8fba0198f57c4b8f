//! Which part is open, and what its buttons do to the pack.

use bevy::prelude::*;

use crate::game::core::{Notify, Sound};
use crate::game::editor::actions::refusal;
use crate::game::editor::state::{Session, Tab};
use crate::pack::{Item, Part, TEMPOS};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PartAtHand(Part::Cars))
        .add_observer(open)
        .add_observer(change);
}

/// The one that [`Tab::Part`] shows.
#[derive(Resource, Deref)]
pub struct PartAtHand(Part);

#[derive(Event, Clone, Debug)]
pub struct OpenPart(pub Part);

#[derive(Event, Clone, Debug)]
pub struct ChangePart(pub Part, pub How);

#[derive(Clone, Debug)]
pub enum How {
    Add(Item),
    /// Adds it, or takes it out if the pack has it.
    Toggle(Item),
    Remove(Item),
    Empty,
    LeaveToTheme,
    /// Makes the tempo so many steps faster.
    Hasten(isize),
}

/// In beats a minute.
const TEMPO_STEP: i16 = 4;

fn open(open: On<OpenPart>, mut at_hand: ResMut<PartAtHand>, mut tab: ResMut<Tab>) {
    (at_hand.0, *tab) = (open.0, Tab::Part);
}

fn change(change: On<ChangePart>, mut session: ResMut<Session>, mut commands: Commands) {
    let ChangePart(part, how) = change.clone();
    let tempo = session.country().music().tempo;
    let outcome = session.change(|document, _| {
        let has = |item| (document.head().style.get(part)).is_some_and(|it| it.contains(item));
        match &how {
            How::Toggle(item) if has(item) => document.remove_from_part(part, item),
            How::Add(item) | How::Toggle(item) => document.add_to_part(part, item.clone())?,
            How::Remove(item) => document.remove_from_part(part, item),
            How::Empty => document.clear_part(part, true),
            How::LeaveToTheme => document.clear_part(part, false),
            How::Hasten(by) => {
                let tempo = tempo.saturating_add_signed(*by as i16 * TEMPO_STEP);
                let tempo = tempo.clamp(*TEMPOS.start(), *TEMPOS.end());
                document.add_to_part(part, Item::Word(tempo.to_string()))?;
            }
        }
        Ok(())
    });
    if let Err(why) = outcome {
        commands.warn(refusal(&why));
        commands.write_message(Sound(Effect::Refusal));
    }
}
