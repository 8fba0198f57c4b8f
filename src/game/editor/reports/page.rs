//! The Reports tab: the level at hand, the whole pack, and the ways to bring reports in.

use bevy::prelude::*;

use super::forgetting::{Forgetting, ways_to_forget};
use super::level_part::level_part;
use super::studies::{Found, Reports, Studies};
use super::tries::ChosenPlayer;
use crate::game::core::Phrase;
use crate::game::data::{ReportsPasted, Words};
use crate::game::editor::actions::Request;
use crate::game::editor::layout::{INSET, Layout, choice, one_line};
use crate::game::editor::panel::{heading, page, rule, sentence, way_out};
use crate::game::editor::state::{Session, Tab};
use crate::game::platform::{Page, paste_text};
use crate::game::ui::*;
use crate::report::Standing;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Studies>
        .or_eager(resource_changed::<ChosenPlayer>)
        .or_eager(resource_changed::<Forgetting>)
        .or_eager(when(Session::index));
    page(app, Tab::Reports, "reports", changed, draw);
    app.add_observer(|_: On<PasteReports>, mut commands: Commands| {
        paste_text(&mut commands, |text, world| {
            world.trigger(ReportsPasted(text))
        });
    });
}

#[derive(Event, Clone, Debug)]
struct PasteReports;

/// In the table, around the level at hand.
const MOST_ROWS: usize = 40;
const COLUMN: f32 = 40.0;

fn draw(
    reports: Reports,
    (chosen, asked): (Res<ChosenPlayer>, Res<Forgetting>),
    (words, tab, viewport): (Res<Words>, Res<Tab>, Res<Viewport>),
    page: Option<Res<Page>>,
) -> Vec<Element> {
    if *tab != Tab::Reports {
        return Vec::new();
    }
    let note = |text| sentence("info", SLATE, text);
    let open = page.map(|_| file_button(words.get("editor-open-reports")).sized(0.0, 36.0));
    let paste = way_out(words.get("editor-paste-report"), "paste", PasteReports);
    let ways = open.map(Element::from).into_iter().chain([paste]);
    let (all, count) = (reports.all(), reports.inbox.boards().len());
    if count == 0 {
        let title = heading(&words.get("editor-reports"));
        let parts = [title].into_iter().chain(ways);
        return Vec::from_iter(parts.chain([note(words.get("editor-reports-help"))]));
    }
    let mut parts = Vec::new();
    for found in reports.at_hand() {
        parts.extend(level_part(&found, &chosen, &words));
        parts.push(rule());
    }
    if parts.is_empty() {
        parts.extend([note(words.get("editor-unreported")), rule()]);
    }
    let placed = Vec::from_iter(all.into_iter().filter(|it| it.index.is_some()));
    let width = Layout::of(&viewport).page.width() - 3.0 * INSET;
    parts.extend((!placed.is_empty()).then(|| table(&placed, width, &reports.session, &words)));
    if placed.len() < count {
        let others = Phrase::new("editor-reports-elsewhere").with("count", count - placed.len());
        parts.push(note(words.say(&others)));
    }
    parts.extend(ways);
    parts.extend(ways_to_forget(&reports, &asked, &words));
    parts
}

fn table(all: &[Found], width: f32, session: &Session, words: &Words) -> Element {
    let name_width = width - 3.0 * COLUMN - 16.0;
    let line = |name: Element, cells: [String; 3], sizes, colour| {
        let cell = |text: String| {
            let text = label_within(&text, sizes, COLUMN, colour);
            row(0.0).wide(COLUMN).child(text)
        };
        (row(0.0).child(name.wide(name_width).child(spring()))).children(cells.map(cell))
    };
    let titles = [
        "editor-won",
        "editor-computed.short",
        "editor-measured.short",
    ];
    let title = row(0.0).child(label(words.get("editor-levels"), 11.0, SLATE));
    let head = line(title, titles.map(|id| words.get(id)), [8.0, 11.0], SLATE);
    let at_hand = all.partition_point(|it| it.index < Some(session.index()));
    let shown = all.iter().skip(at_hand.saturating_sub(MOST_ROWS / 2));
    let rows = shown.take(MOST_ROWS).filter_map(|found| {
        let index = found.index?;
        let name = words.level_name(&session.document().levels()[index]);
        let is_changed = found.standing == Standing::Changed;
        let room = name_width - if is_changed { 17.0 } else { 0.0 };
        let title = row(3.0)
            .children(is_changed.then(|| icon("warning", 14.0, BRICK)))
            .child(one_line(&name, 13.0, room - 3.0, INK));
        let figure = |value: Option<u8>| value.map_or("–".into(), |it| it.to_string());
        let cells = match found.study {
            Some(study) => [
                format!("{}/{}", study.figures.won, study.figures.players),
                figure(study.computed),
                figure(study.figures.measured),
            ],
            None => ["…"; 3].map(String::from),
        };
        let face = line(title, cells, [9.0, 14.0], INK);
        let builder = button(name, Request::Select(index)).face(face);
        Some(choice(builder.sized(0.0, 30.0), index == session.index()))
    });
    (column(5.0).aligned(AlignItems::Stretch).child(head)).children(rows)
}
