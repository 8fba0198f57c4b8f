//! The scene for a finished country: the train draws in, gains a carriage, and a postcard arrives.

use bevy::prelude::*;

use super::train::{CARRIAGE, LOCOMOTIVE, ROLLING, Train, earned_carriages};
use crate::game::core::{Go, Phrase, Screen, Sound};
use crate::game::data::{Library, SavedJournal, Words};
use crate::game::level::{Origin, Stage};
use crate::game::screens::keepsakes::{country_of, medal_count, postcard, star_count, view_of};
use crate::game::screens::report::report_button;
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::{Country, Pack};
use crate::scene::postcard;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let fanfare = |mut sounds: MessageWriter<Sound>| {
        sounds.write(Sound(Effect::Postcard));
    };
    app.add_systems(OnEnter(Screen::Arrival), fanfare)
        .add_systems(
            Update,
            (
                view(Screen::Arrival, Depth::Landscape, never, scenery),
                view(Screen::Arrival, Layer::Interface, never, draw),
            ),
        );
}

/// The pack of the level last played, unless its file has gone.
pub fn played_pack<'a>(stage: &Stage, library: &'a Library) -> Option<&'a Pack> {
    match &stage.origin {
        Origin::Pack(address) => library.get(&address.source),
        _ => None,
    }
}

fn played_country(stage: &Stage, library: &Library) -> Option<Country> {
    match &stage.origin {
        Origin::Pack(address) => library.journey().listing(&address.source).map(country_of),
        _ => None,
    }
}

fn scenery(stage: Res<Stage>, library: Library, viewport: Res<Viewport>) -> Figure {
    let Some(country) = played_country(&stage, &library) else {
        return group();
    };
    let (size, cover) = (
        viewport.size,
        (viewport.size / postcard::SIZE).max_element(),
    );
    // It keeps its bottom edge, where the rail is.
    let corner = (size - postcard::SIZE * cover) * Vec2::new(0.5, 1.0);
    let view = Rect::from_corners(corner, corner + postcard::SIZE * cover);
    let train = Train {
        scale: (0.45 * cover).min(size.x / 740.0),
    };
    let front = Vec2::new(
        (size.x / 2.0 + (LOCOMOTIVE + CARRIAGE / 2.0) * train.scale).min(size.x * 0.96),
        corner.y + postcard::RAIL * cover,
    );
    let mut earlier = earned_carriages(&library.journey());
    if let Some(place) = earlier.iter().position(|earlier| *earlier == country) {
        earlier.remove(place);
    }
    let change = |tween, seconds| Motion::new(tween, seconds).after(ROLLING * 0.55);
    // The company's carriage holds the place, and is seen only while the scene plays.
    let gone = Pose {
        alpha: Some(0.0),
        ..default()
    };
    let stand_in = train.carriage(None, LOCOMOTIVE).with(gone);
    let gained = train.carriage(Some(&country), LOCOMOTIVE);
    let whole = (train.rolling_to(front))
        .children(train.carriages(&earlier, LOCOMOTIVE + CARRIAGE))
        .child(stand_in.entering(change(Tween::Fade, 0.5)))
        .child(gained.entering(change(Tween::Pop, 0.5)))
        .children(train.locomotive());
    group().child(sprite(view_of(&country), view)).child(whole)
}

fn draw(
    stage: Res<Stage>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
    journal: Res<SavedJournal>,
) -> Element {
    const WIDTH: f32 = 330.0;
    let news = played_pack(&stage, &library).map(|pack| {
        let tally = library.journey().tally(pack);
        let heading = Phrase::new("arrival").with("pack", words.pack_name(pack));
        let score = row(18.0)
            .child(star_count(tally, 17.0, INK))
            .child(medal_count(tally, 17.0, INK));
        let told = column(4.0)
            .child(label_within(&words.say(&heading), [16.0, 28.0], WIDTH, INK))
            .child(centred(words.get("arrival-gifts"), 15.0, SLATE).wide(WIDTH))
            .child(score);
        let posted = postcard(played_country(&stage, &library), 180.0)
            .with(UiTransform::from_rotation(Rot2::degrees(-4.0)))
            .entering(Motion::new(Tween::Pop, 0.45).after(ROLLING * 0.8));
        let slot = postcard(None, 180.0).child(posted);
        let lines = if viewport.is_upright() { column } else { row };
        card(lines(16.0)).padded(20.0, 16.0).child(slot).child(told)
    });
    let next_pack = match &stage.origin {
        Origin::Pack(at) => library.after(at).filter(|next| next.source != at.source),
        _ => None,
    };
    let onward = match next_pack.and_then(|next| library.get(&next.source)) {
        Some(pack) => Phrase::new("next-stop").with("pack", clipped(&words.pack_name(pack), 16)),
        None => Phrase::new("next"),
    };
    // The campaign's is offered at its end.
    let report = match &stage.origin {
        Origin::Pack(at) if at.source.folder().is_some() => {
            report_button(&at.source, &library, &journal, &words)
        }
        _ => None,
    };
    let map = symbol_button("map", words.get("map"), Go::To(Screen::Map)).sized(46.0, 46.0);
    let onward = button(words.say(&onward), Go::NextLevel).sized(150.0, 46.0);
    column(0.0)
        .fill()
        .padded(0.0, 16.0)
        .children(news)
        .child(spring())
        .child(
            (row(10.0).wrapping().child(map.colour(CREAM)))
                .children(report)
                .child(onward.primary()),
        )
}
