//! One page of a pack's levels, with their stars.

use bevy::prelude::*;

use super::bookmark::{PAGE, TurnPage};
use crate::game::data::{LevelAddress, Library, Source, Words};
use crate::game::level::Enter;
use crate::game::puzzles::shuffle_button;
use crate::game::ui::*;
use crate::pack::{Line, Pack};

const TILE: Vec2 = Vec2::new(114.0, 90.0);
const GAP: f32 = 10.0;
const ACROSS: f32 = 4.0;

pub(super) fn draw(
    library: &Library,
    source: &Source,
    pack: &Pack,
    marked: usize,
    words: &Words,
) -> Element {
    let journey = library.journey();
    let open = journey.open_levels(source);
    let first = marked / PAGE * PAGE;
    let tiles = pack
        .levels
        .iter()
        .enumerate()
        .skip(first)
        .take(PAGE)
        .map(|(index, level)| {
            let record = journey.record(pack, level);
            let name = words.level_name(level);
            let foot = match record {
                Some(record) => star_row(record.stars, 19.0),
                None if open[index] => icon("play", 17.0, INK),
                None => icon("lock", 17.0, SLATE),
            };
            let medal = record.filter(|record| record.unaided).map(|_| {
                picture("icons/medal").at(Rect::from_center_size(
                    Vec2::new(TILE.x - 15.0, 16.0),
                    Vec2::splat(24.0),
                ))
            });
            let ink = if open[index] { INK } else { SLATE };
            let room = Within {
                width: TILE.x - 8.0,
                lines: 3,
                least: 12.0,
            };
            let title = caption(&name, 12.0, ink).with((room, bevy::text::LineHeight::Px(13.0)));
            let face = column(0.0)
                .sized(TILE.x, TILE.y)
                .child(label(index + 1, 19.0, ink))
                .child(row(0.0).sized(TILE.x - 8.0, 38.0).child(title))
                .child(foot.style(|node| node.margin = UiRect::bottom(px(4))))
                .children(medal);
            let source = source.clone();
            button(
                format!("{} {name}", index + 1),
                Enter(LevelAddress { source, index }),
            )
            .face(face)
            .sized(TILE.x, TILE.y)
            .colour(if record.is_some() { MINT } else { YELLOW })
            .enabled(open[index])
            .first(index == marked)
        });

    let tally = journey.tally(pack);
    let score = row(6.0).child(star(true, 20.0)).child(label(
        format!("{} / {}", tally.stars, tally.possible_stars()),
        16.0,
        SLATE,
    ));
    let name = label_within(&words.pack_name(pack), [18.0, 27.0], 364.0, INK);
    let heading = row(8.0)
        .child(symbol_button(
            "arrow-left",
            words.get("previous-page"),
            TurnPage::Back,
        ))
        .child(spring())
        .child(column(0.0).child(name).child(score))
        .child(spring())
        .child(symbol_button(
            "arrow-right",
            words.get("next-page"),
            TurnPage::Forward,
        ));
    let pages = pack.levels.len().div_ceil(PAGE);
    let legend =
        row(6.0)
            .child(emblem("medal", 22.0))
            .child(paragraph(words.get("unaided"), 14.0, SLATE));
    let foot = row(12.0)
        .child(back_button(words))
        .child(spring())
        .children((pages > 1).then(|| label(format!("{} / {pages}", first / PAGE + 1), 15.0, INK)))
        .child(match pack.line {
            Line::Yard => shuffle_button(words).into(),
            _ => legend,
        });
    let rows = pack.levels.len().clamp(12, PAGE).div_ceil(ACROSS as usize) as f32;
    let grid = row(GAP)
        .sized(
            ACROSS * (TILE.x + GAP) - GAP + 4.0,
            rows * (TILE.y + GAP) - GAP,
        )
        .style(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.justify_content = JustifyContent::Start;
            node.align_content = AlignContent::Start;
        })
        .children(tiles);
    card(column(14.0))
        .aligned(AlignItems::Stretch)
        .padded(20.0, 18.0)
        .rounded(24.0)
        .child(heading)
        .child(grid)
        .child(foot)
}
