//! Offers the player a report of their play, to send to whoever made the levels.

use bevy::prelude::*;

use crate::game::core::{Dialog, Go, Notify, Phrase};
use crate::game::data::{Library, SavedJournal, Source, Words, hand_out};
use crate::game::platform::copy_text;
use crate::game::ui::*;
use crate::pack::file_stem;
use crate::report::{Journal, PlayReport};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, view(Dialog::Report, Layer::Dialog, never, draw))
        .add_observer(offer)
        .add_observer(send);
}

#[derive(Event, Clone, Debug)]
struct OfferReport(Source);

#[derive(Resource)]
struct Offered {
    report: PlayReport,
    /// The pack's name and id. The campaign is reported whole, and has neither.
    pack: Option<(String, String)>,
}

#[derive(Event, Clone, Copy, Debug)]
enum SendReport {
    AsFile,
    AsText,
}

fn report_of(source: &Source, library: &Library, journal: &Journal) -> PlayReport {
    let is_shipped = |source: &Source| source.folder().is_none();
    let is_wanted = |other: &Source| other == source || is_shipped(other) && is_shipped(source);
    let packs = library.packs().filter(|(other, _)| is_wanted(other));
    journal.report(packs.map(|(_, pack)| pack))
}

/// None until some of the pack has been played.
pub fn report_button(
    source: &Source,
    library: &Library,
    journal: &Journal,
    words: &Words,
) -> Option<ButtonBuilder> {
    let is_played = !journal.report(library.get(source)).levels.is_empty();
    let builder = button(words.get("report"), OfferReport(source.clone()));
    is_played.then(|| builder.symbol("chart").sized(46.0, 46.0))
}

fn offer(
    asked: On<OfferReport>,
    mut commands: Commands,
    library: Library,
    journal: Res<SavedJournal>,
    words: Res<Words>,
) {
    let pack = asked.0.folder().and(library.get(&asked.0));
    commands.insert_resource(Offered {
        report: report_of(&asked.0, &library, &journal),
        pack: pack.map(|pack| (clipped(&words.pack_name(pack), 40), pack.id.clone())),
    });
    commands.trigger(Go::Open(Dialog::Report));
}

fn send(way: On<SendReport>, mut commands: Commands, offered: Res<Offered>) {
    match *way {
        SendReport::AsFile => {
            let id = offered.pack.as_ref().map_or("campaign", |(_, id)| id);
            let name = format!("{}-report.json", file_stem(id));
            let bytes = offered.report.to_json().into_bytes();
            commands.queue(|world: &mut World| hand_out(name, bytes, "report-saved", world));
        }
        SendReport::AsText => {
            let word = offered.report.to_word();
            let copied = Phrase::new("report-copied").with("length", word.len());
            let tell = |is_copied, world: &mut World| match is_copied {
                true => world.tell(copied),
                false => world.warn(Phrase::new("report-not-copied")),
            };
            commands.queue(|world: &mut World| copy_text(word, world, tell));
        }
    }
}

fn draw(offered: Res<Offered>, words: Res<Words>) -> Element {
    let levels = &offered.report.levels;
    let tries = levels.iter().map(|it| it.tries.len() + it.dropped as usize);
    let what = match &offered.pack {
        Some((name, _)) => Phrase::new("report-of-pack").with("pack", name.clone()),
        None => Phrase::new("report-of-campaign"),
    };
    let size = Phrase::new("report-size").with("levels", levels.len());
    let size = words.say(&size.with("tries", tries.sum::<usize>()));
    let way = |id, symbol, way: SendReport| {
        let builder = button(words.get(id), way).symbol(symbol);
        builder.sized(0.0, 46.0)
    };
    let ways = row(12.0).wrapping().padded(0.0, 6.0).children([
        back_button(&words),
        way("report-copy", "copy", SendReport::AsText).flat(),
        way("report-save", "save", SendReport::AsFile).primary(),
    ]);
    let what = words.say(&what);
    let page = column(12.0)
        .child(centred(&what, 18.0, INK).wide(480.0).announced(&what))
        .child(label(size, 20.0, INK))
        .child(centred(words.get("report-holds"), 15.0, SLATE).wide(480.0))
        .child(ways);
    dialog(words.get("report-heading"), page)
}
