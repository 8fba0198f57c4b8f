//! Sharing a level as a code or a link.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use chrono::{Datelike, NaiveDate};

use super::daily::{DailyBoard, PlayDaily};
use super::packless::packless_stage;
use crate::game::core::{Dialog, Frame, Launch, Notify, Phrase, Screen, on_top};
use crate::game::data::{Library, Receive, ReportsPasted, Words, packs_are_read};
use crate::game::input::{Edit, Intent};
use crate::game::level::{Origin, Stage, Start, WatchMoves, link_to, share};
use crate::game::platform::{Page, Site, Today, paste_text, typed_pack_path};
use crate::game::ui::*;
use crate::link::Link;
use crate::opening::Opening;
use crate::pack::{Content, Level, Pack};
use crate::railway::CodeError;
use crate::report::holds_report;
use crate::save::SHARED;

pub(super) fn plugin(app: &mut App) {
    let is_browsing = on_top(Screen::Title).or_else(on_top(Screen::Map));
    // Any sooner, coming to the title would count as not waiting for a board that is being made.
    // The player's packs come first, since one may have the linked board.
    let has_arrived = (in_state(Screen::Title).and_then(packs_are_read)).and_then(run_once);
    app.add_systems(Update, view(Dialog::Code, Layer::Dialog, never, draw))
        .add_systems(
            Update,
            open_address.run_if(has_arrived).in_set(Frame::Arrange),
        )
        .add_observer(copy_link)
        .add_observer(copy.run_if(in_state(Screen::Play)))
        .add_observer(open_pasted.run_if(is_browsing))
        .add_observer(use_field.run_if(in_state(Dialog::Code)));
}

#[derive(Component)]
struct CodeField;

fn copy(intent: On<Intent>, stage: Res<Stage>, mut commands: Commands) {
    if *intent == Intent::Copy
        && let Some(code) = stage.level.content.code()
    {
        info!("level code {code}");
        share(code, &mut commands);
    }
}

#[derive(Event, Clone, Debug)]
pub struct CopyLink;

fn copy_link(_: On<CopyLink>, stage: Res<Stage>, site: Res<Site>, mut commands: Commands) {
    if let Some(link) = link_to_stage(&stage, &site) {
        info!("level link {link}");
        share(link, &mut commands);
    }
}

/// A daily board's link leads to its day, so that a friend's win counts for their streak.
pub fn link_to_stage(stage: &Stage, site: &Site) -> Option<String> {
    match DailyBoard::of_mode(&stage.pack_id) {
        Some(board) => Some(board.link(stage.level.id.clone()).at(site.0.as_ref()?)),
        None => link_to(&stage.level.content, site),
    }
}

/// A board that one of the player's packs has is shown in that pack's country.
pub fn shared_stage(level: Level, library: &Library) -> Stage {
    let (content, board) = (&level.content, level.content.fingerprint());
    let has_it = |pack: &Pack| (pack.levels.iter()).any(|it| it.content.fingerprint() == board);
    // Their own come after the game's.
    let home = library.packs().filter(|(_, pack)| has_it(pack)).last();
    let country = home.map(|(source, pack)| pack.country(source.file(), content));
    let origin = Origin::Alone {
        heading: Phrase::new("open-code"),
        name: Phrase::new("shared-level"),
        next: None,
        menu: None,
    };
    let stage = packless_stage(SHARED, level, origin);
    Stage {
        country: country.unwrap_or(stage.country),
        ..stage
    }
}

fn open_address(launch: Res<Launch>, mut commands: Commands) {
    if let Opening::Link(address) = &launch.0 {
        commands.run_system_cached_with(open, address.clone());
    }
}

fn open(In(text): In<String>, mut commands: Commands, today: Res<Today>, library: Library) {
    if holds_report(&text) {
        return commands.trigger(ReportsPasted(text));
    }
    if let Some(file) = typed_pack_path(&text) {
        return commands.trigger(Receive(file));
    }
    let (board, date) = match Link::find(&text) {
        Some(Link::Daily(date)) => (DailyBoard::Line, date),
        Some(Link::DailyJunction(date)) => (DailyBoard::Junction, date),
        Some(Link::DailyStation(date)) => (DailyBoard::Station, date),
        Some(Link::Level(code)) => return open_code(code, &library, &mut commands),
        Some(Link::Replay(code, moves)) => {
            return open_replay(&code, moves, &library, &mut commands);
        }
        None => return open_code(text, &library, &mut commands),
    };
    match date.parse::<NaiveDate>() {
        // A friend to the east may be a day ahead.
        Ok(date) if (date - today.date).num_days() > 1 => {
            commands.warn(Phrase::new("link-too-early"))
        }
        Ok(date) if date.year() > 0 => commands.trigger(PlayDaily(board, date)),
        _ => commands.warn(Phrase::new("link-no-date")),
    }
}

fn open_code(code: String, library: &Library, commands: &mut Commands) {
    match Content::from_code(&code) {
        Ok(content) => {
            let id = content.code().unwrap_or(code);
            commands.trigger(Start(shared_stage(Level::new(id, content), library)));
        }
        Err(cause) => commands.warn(Phrase::new(match cause {
            CodeError::Newer => "code-newer",
            _ => "code-unreadable",
        })),
    }
}

fn open_replay(code: &str, moves: String, library: &Library, commands: &mut Commands) {
    match Content::from_code(code) {
        Ok(content) if !moves.is_empty() => {
            let id = content.code().unwrap_or_default();
            commands.trigger(WatchMoves(
                shared_stage(Level::new(id, content), library),
                moves,
            ));
        }
        Err(CodeError::Newer) => commands.warn(Phrase::new("code-newer")),
        _ => commands.warn(Phrase::new("watch-cut-short")),
    }
}

fn open_pasted(intent: On<Intent>, mut commands: Commands) {
    if *intent == Intent::Paste {
        paste_text(&mut commands, |text, world| {
            world.commands().run_system_cached_with(open, text);
            world.flush();
        });
    }
}

fn use_field(
    intent: On<Intent>,
    mut commands: Commands,
    field: Single<(Entity, &EditableText), With<CodeField>>,
    mut focus: ResMut<InputFocus>,
) {
    match *intent {
        Intent::Confirm => commands.run_system_cached_with(open, field.1.value().to_string()),
        Intent::Paste => {
            focus.set(field.0, FocusCause::Navigated);
            commands.trigger(Edit(TextEdit::SelectAll));
            commands.trigger(Edit(TextEdit::Paste));
        }
        _ => {}
    }
}

/// Keeps what was typed when the dialog is drawn again.
fn draw(
    words: Res<Words>,
    page: Option<Res<Page>>,
    field: Option<Single<&EditableText, With<CodeField>>>,
) -> Element {
    let typed = field.map_or(String::new(), |field| field.value().to_string());
    let paste = button(words.get("paste"), Intent::Paste)
        .symbol("copy")
        .sized(0.0, 46.0)
        .flat();
    let play = button(words.get("play"), Intent::Confirm)
        .symbol("play")
        .sized(150.0, 46.0)
        .colour(YELLOW);
    let file = page.map(|_| file_button(words.get("open-pack")));
    let page = column(18.0)
        .child(centred(words.get("code-help"), 17.0, INK).wide(520.0))
        .child(
            text_field(&typed, 18.0)
                .wide(520.0)
                .with((CodeField, FirstFocus)),
        )
        .child(
            row(12.0)
                .wrapping()
                .child(back_button(&words))
                .children(file)
                .child(paste)
                .child(play),
        );
    dialog(words.get("open-code"), page)
}
