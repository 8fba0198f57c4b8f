//! Language, volumes, motion, the size of the interface and full screen.

use bevy::prelude::*;

use super::back_button;
use crate::game::input::Intent;
use crate::game::saving::{Save, SavedSettings};
use crate::game::state::Dialog;
use crate::game::theme::*;
use crate::game::words::{LANGUAGES, Words};
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        view(
            Dialog::Settings,
            Layer::Dialog,
            resource_changed::<SavedSettings>,
            draw,
        ),
    )
    .add_observer(|change: On<Change>, mut commands: Commands| {
        let change = *change;
        commands.save_settings(move |settings| change.apply(settings));
    })
    .add_observer(|intent: On<Intent>, mut commands: Commands| {
        if *intent == Intent::FullScreen {
            commands.trigger(Change::FullScreen);
        }
    });
}

#[derive(Event, Clone, Copy, Debug)]
enum Change {
    Language,
    Effects(i8),
    Music(i8),
    InterfaceSize(i8),
    ReducedMotion,
    FullScreen,
}

impl Change {
    fn apply(self, settings: &mut Settings) {
        let turn = |volume: &mut u8, by| *volume = volume.saturating_add_signed(by).min(10);
        match self {
            Self::Language => {
                let now = LANGUAGES
                    .iter()
                    .position(|(code, _)| Some(*code) == settings.language.as_deref());
                let next = LANGUAGES.get(now.map_or(0, |now| now + 1));
                settings.language = next.map(|(code, _)| (*code).into());
            }
            Self::Effects(by) => turn(&mut settings.effects_volume, by),
            Self::Music(by) => turn(&mut settings.music_volume, by),
            Self::InterfaceSize(by) => {
                let percent = settings
                    .interface_percent
                    .saturating_add_signed(i16::from(by) * 10);
                settings.interface_percent = percent.clamp(70, 120);
            }
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::FullScreen => settings.full_screen ^= true,
        }
    }
}

fn draw(words: Res<Words>, settings: Res<SavedSettings>) -> Element {
    let choice = |id, value: String, change: Change| {
        let name = words.get(id);
        let face = label(&value, 18.0, INK);
        let push = button(format!("{name}: {value}"), change)
            .face(face)
            .sized(220.0, 42.0)
            .flat();
        row(8.0)
            .child(label(name, 18.0, INK))
            .child(spring())
            .child(push)
    };
    let switch =
        |id, is_on, change| choice(id, words.get(if is_on { "on" } else { "off" }), change);
    let scale = |id, percent: u16, change: fn(i8) -> Change| {
        stepper(
            &words.get(id),
            format!("{percent}%"),
            [-1, 1].map(|by| change(by).into()),
        )
    };
    let language = LANGUAGES
        .iter()
        .find(|(code, _)| Some(*code) == settings.language.as_deref());
    let language =
        language.map_or_else(|| words.get("system-language"), |(_, name)| (*name).into());
    let rows = column(12.0)
        .wide(500.0)
        .aligned(AlignItems::Stretch)
        .child(choice("language", language, Change::Language))
        .child(scale(
            "effects-volume",
            u16::from(settings.effects_volume) * 10,
            Change::Effects,
        ))
        .child(scale(
            "music-volume",
            u16::from(settings.music_volume) * 10,
            Change::Music,
        ))
        .child(scale(
            "interface-size",
            settings.interface_percent,
            Change::InterfaceSize,
        ))
        .child(switch(
            "reduced-motion",
            settings.reduced_motion,
            Change::ReducedMotion,
        ))
        .child(switch(
            "full-screen",
            settings.full_screen,
            Change::FullScreen,
        ))
        .child(Element::from(back_button(&words)).style(|node| node.margin.top = px(8)));
    dialog(words.get("settings"), rows)
}
