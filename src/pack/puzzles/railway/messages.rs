//! Why rows make no board, tracks no junction, or trains no station, ready for translation.

use crate::pack::message::Message;
use crate::railway::{
    BoardError, MAX_JUNCTION_SIDE, MAX_SIDE, MAX_STATION_SIDE, StationError, TrackError,
};

/// English has the error's own words, as it does for a matrix.
pub fn board_message(error: &BoardError) -> Message {
    use BoardError::*;
    let symbol = |id, name, symbol: char| Message::new(id).with(name, format_args!("{symbol:?}"));
    let message = match *error {
        Empty => Message::new("finding-no-cells"),
        TooWide { .. } => Message::new("finding-too-wide").with("limit", MAX_SIDE),
        Ragged {
            found, expected, ..
        } => Message::new("finding-ragged")
            .with("found", found)
            .with("expected", expected),
        UnknownCell { found, .. } => symbol("finding-unknown-cell", "found", found),
        LetterO { found, .. } => symbol("finding-letter-o", "found", found),
        CutShort { length, found, .. } => Message::new("finding-cut-short")
            .with("length", length)
            .with("found", found)
            .with("example", length.to_string().repeat(length)),
        NotRectangle { letter, .. } => symbol("finding-not-rectangle", "letter", letter),
        Gauge(gauge) => Message::new("finding-gauge").with("gauge", gauge),
        GaugeTooWide { gauge, width } => Message::new("finding-gauge-too-wide")
            .with("gauge", gauge)
            .with("width", width),
        CostKey(letter) => symbol("finding-cost-key", "letter", letter),
        StepCost { letter, cost } => {
            symbol("finding-step-cost", "letter", letter).with("cost", cost)
        }
        _ => Message::new("finding-bad-board"),
    };
    let row = error.row().unwrap_or_default() + 1;
    message
        .with("row", row)
        .in_english(error)
        .with_english_fix(error.help())
}

pub fn track_message(error: TrackError) -> Message {
    use TrackError::*;
    let message = match error {
        Count { found } => Message::new("finding-track-count").with("found", found),
        TooLarge { height, width } => Message::new("finding-junction-too-large")
            .with("height", height)
            .with("width", width)
            .with("limit", MAX_JUNCTION_SIDE),
        Outside { track, last } => Message::new("finding-track-outside")
            .with("track", track)
            .with("last", last),
        Repeated(track) => Message::new("finding-track-repeated").with("track", track),
        Overlap { left, right, gauge } => Message::new("finding-tracks-overlap")
            .with("left", left)
            .with("right", right)
            .with("gauge", gauge),
    };
    message.in_english(error).with_english_fix(error.help())
}

pub fn station_message(error: StationError) -> Message {
    use StationError::*;
    let about = |id, track| Message::new(id).with("track", track);
    let message = match error {
        Count { found } => Message::new("finding-train-count").with("found", found),
        TooLarge { height, width } => Message::new("finding-station-too-large")
            .with("height", height)
            .with("width", width)
            .with("limit", MAX_STATION_SIDE),
        Outside { track, last, .. } => about("finding-track-outside", track).with("last", last),
        Repeated { track, .. } => about("finding-track-repeated", track),
        Length { length, .. } => Message::new("finding-train-length").with("length", length),
        OffBoard {
            track, first, last, ..
        } => about("finding-train-off-board", track)
            .with("first", first + 1)
            .with("last", last + 1),
        TooLong { track, .. } => about("finding-train-too-long", track),
        NotAhead { track, .. } => about("finding-stop-not-ahead", track),
        OnTrain { track, cell, .. } => about("finding-on-train", track).with("row", cell.row + 1),
        WideWagon { letter, .. } => Message::new("finding-wide-wagon").with("letter", letter),
    };
    message.in_english(error).with_english_fix(error.help())
}
