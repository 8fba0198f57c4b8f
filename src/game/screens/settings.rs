//! Language, volumes, motion, the size of the interface and full screen.

use bevy::prelude::*;

use crate::game::core::Dialog;
use crate::game::data::{ExportProgress, Save, SavedSettings, Words};
use crate::game::input::Intent;
use crate::game::platform::Page;
use crate::game::ui::*;
use crate::language::Language;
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
    Effects(u8),
    Music(u8),
    InterfaceSize(i8),
    ReducedMotion,
    FullScreen,
}

impl Change {
    fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language => {
                let mut codes = Language::all().iter().map(Language::code);
                if let Some(now) = settings.language.as_deref().and_then(Language::find) {
                    codes.find(|&code| code == now.code());
                }
                settings.language = codes.next().map(String::from);
            }
            Self::Effects(volume) => settings.effects_volume = volume,
            Self::Music(volume) => settings.music_volume = volume,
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

fn draw(
    words: Res<Words>,
    settings: Res<SavedSettings>,
    viewport: Res<Viewport>,
    page: Option<Res<Page>>,
) -> Element {
    let choice = |id, value: String, change: Change| {
        let name = words.get(id);
        let face = label(&value, 18.0, INK);
        let builder = button(format!("{name}: {value}"), change)
            .face(face)
            .sized(if viewport.is_upright() { 150.0 } else { 220.0 }, 42.0)
            .flat();
        row(8.0)
            .child(label(name, 18.0, INK))
            .child(spring())
            .child(builder)
    };
    let switch =
        |id, is_on, change| choice(id, words.get(if is_on { "on" } else { "off" }), change);
    let volume = |id, volume: u8, change: fn(u8) -> Change| {
        let name = words.get(id);
        let width = if viewport.is_upright() { 170.0 } else { 220.0 };
        row(8.0)
            .child(label(&name, 18.0, INK))
            .child(spring())
            .child(slider(&name, volume, 10, change).wide(width))
    };
    let size = stepper(
        &words.get("interface-size"),
        format!("{}%", settings.interface_percent),
        [-1, 1].map(|by| Change::InterfaceSize(by).into()),
    );
    let language = settings.language.as_deref().and_then(Language::find);
    let language = language.map_or_else(|| words.get("system-language"), Language::name);
    // A browser has its own full screen, and no folder in which to find the save.
    let last = match page {
        None => switch("full-screen", settings.full_screen, Change::FullScreen),
        Some(_) => {
            let export = button(words.get("export-progress"), ExportProgress).symbol("down");
            let import = file_button(words.get("import-progress"));
            row(10.0)
                .wrapping()
                .children([export.sized(0.0, 46.0).flat(), import])
        }
    };
    let rows = column(10.0)
        .wide(500.0)
        .aligned(AlignItems::Stretch)
        .child(choice("language", language, Change::Language))
        .child(volume(
            "effects-volume",
            settings.effects_volume,
            Change::Effects,
        ))
        .child(volume("music-volume", settings.music_volume, Change::Music))
        .children((!viewport.is_small()).then_some(size))
        .child(switch(
            "reduced-motion",
            settings.reduced_motion,
            Change::ReducedMotion,
        ))
        .child(last)
        .child(Element::from(back_button(&words)).style(|node| node.margin.top = px(8)));
    dialog(words.get("settings"), rows)
}
