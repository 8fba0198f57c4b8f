//! The card that a notice is written on.

use bevy::prelude::*;

use super::queue::{Foremost, Shown};
use super::room::{Obstacle, Surroundings, best_place, harm};
use crate::game::core::{Frame, Phrase, Screen};
use crate::game::data::Words;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Foremost>.or_eager(resource_changed::<CardPlace>);
    let systems = (
        find_place.in_set(Frame::Measure),
        lasting_view(Layer::Notice, changed, draw),
    );
    app.init_resource::<CardPlace>()
        .add_systems(Update, systems.run_if(not(in_state(Screen::Loading))));
}

#[derive(Component)]
pub struct Toast;

#[derive(Resource, Default, PartialEq)]
struct CardPlace(Rect);

/// It is a strip or a block, whichever the screen has room for.
const WIDTHS: [f32; 5] = [900.0, 640.0, 408.0, 290.0, 210.0];
const TYPE: f32 = 15.0;
const LINE: f32 = 18.0;
const PADDING: Vec2 = Vec2::new(10.0, 6.0);
/// The room for the symbol, and for the count of those that wait.
const SYMBOL: f32 = 28.0;
const COUNT: f32 = 58.0;

/// The width that is not for the text.
fn trimmings(shown: &Shown) -> f32 {
    2.0 * PADDING.x + SYMBOL + if shown.waiting > 0 { COUNT } else { 0.0 }
}

/// The size of a card up to `width` across that holds the whole text.
fn size(shown: &Shown, width: f32, ruler: &mut Ruler) -> Vec2 {
    let setting = Setting {
        font: regular_font(TYPE),
        spacing: default(),
        breaks: LineBreak::WordOrCharacter,
        has_code: true,
    };
    let (text, room) = (
        clipped(&shown.text, MOST_CHARACTERS),
        width - trimmings(shown),
    );
    let (lines, widest) = ruler.measure(&text, &setting, room).unwrap_or((1, room));
    // With a little to spare, so that rounding cannot move a word to another line.
    let room = room.min(widest + 2.0);
    Vec2::new(
        room + trimmings(shown),
        lines as f32 * LINE + 2.0 * PADDING.y,
    )
}

/// A card stays where it is for as long as no place is clearly better.
fn find_place(
    foremost: Res<Foremost>,
    surroundings: Surroundings,
    viewport: Res<Viewport>,
    mut ruler: Ruler,
    mut place: ResMut<CardPlace>,
    mut known: Local<Vec<Obstacle>>,
) {
    let Some(shown) = &foremost.0 else { return };
    let (obstacles, is_new) = (
        surroundings.obstacles(),
        foremost.is_changed() || viewport.is_changed(),
    );
    let (was, harm_now) = (
        std::mem::replace(&mut *known, obstacles),
        harm(place.0, &known),
    );
    if !is_new && (harm_now <= harm(place.0, &was) || harm_now == 0.0) {
        return;
    }
    let widths = WIDTHS.into_iter().filter(|&width| width < viewport.size.x);
    let sizes = Vec::from_iter(widths.map(|width| size(shown, width, &mut ruler)));
    // A narrow card may be taller than the window. The widest is the last resort.
    let sizes = (sizes.iter()).filter(|size| size.y < viewport.size.y || **size == sizes[0]);
    let places = sizes.map(|&size| best_place(size, viewport.size, &known));
    let best = places.min_by(|one, other| harm(*one, &known).total_cmp(&harm(*other, &known)));
    if let Some(best) = best.filter(|&best| is_new || harm(best, &known) < 0.8 * harm_now) {
        place.set_if_neq(CardPlace(best));
    }
}

fn draw(foremost: Res<Foremost>, place: Res<CardPlace>, words: Res<Words>) -> Element {
    let Some(shown) = &foremost.0 else {
        return block();
    };
    let room = Within {
        width: place.0.width() - trimmings(shown),
        lines: ((place.0.height() - 2.0 * PADDING.y) / LINE).round() as usize,
        least: 11.0,
    };
    let text = with_code(paragraph(&shown.text, TYPE, CREAM))
        .with((room, bevy::text::LineHeight::Px(LINE)));
    let waiting = (shown.waiting > 0).then(|| {
        let count = words.say(&Phrase::new("notices-waiting").with("count", shown.waiting));
        row(0.0)
            .wide(COUNT)
            .child(label_within(&count, [9.0, 13.0], COUNT - 4.0, YELLOW))
    });
    let symbol = block().wide(SYMBOL).child(icon(shown.symbol, 20.0, YELLOW));
    // In a row, a text would keep the height that it has before it wraps.
    let frame = column(0.0).aligned(AlignItems::Stretch);
    let frame = frame.style(|node| (node.width, node.flex_shrink) = (px(room.width), 0.0));
    row(0.0)
        .at(place.0)
        .rounded(12.0)
        .colour(INK)
        .bordered(1.0, SLATE)
        .with(Toast)
        .child(symbol)
        .child(frame.child(text))
        .children(waiting)
}
