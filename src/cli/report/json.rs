//! `report --json`.

use std::io::{self, Write};

use serde_json::json;

use super::row::Row;
use crate::cli::output::json_line;
use crate::report::{End, Spot, board_text};

pub fn write(out: &mut impl Write, row: &Row) -> io::Result<()> {
    let (board, study, figures) = (row.board, &row.study, &row.study.figures);
    let spot = |spot: &Spot| json!({"players": spot.players, "moves": spot.moves});
    let tries = row.tries().map(|it| {
        let (end, stars) = match it.tried.end {
            End::Won(stars) => ("won", stars),
            End::Lost => ("lost", None),
            End::Left => ("unfinished", None),
            End::BadStep(..) | End::FalseWin => ("faulty", None),
        };
        json!({
            "player": it.player, "file": it.source, "end": end, "stars": stars,
            "moves": it.moves, "undos": it.tried.undos, "hints": it.tried.hints, "ms": it.tried.ms,
        })
    });
    let object = json!({
        "pack": board.pack, "id": board.level, "kind": board.content.kind().key(),
        "board": board_text(&board.content), "standing": row.standing, "minimum": study.minimum,
        "players": figures.players, "won": figures.won, "stars": figures.stars, "gave_up": figures.gave_up,
        "seconds": figures.seconds, "computed": study.computed, "measured": figures.measured,
        "wrong_turn": study.wrong_turn.as_ref().map(spot), "stop": study.stop.as_ref().map(spot),
        "tries": Vec::from_iter(tries),
    });
    out.write_all(json_line(&object)?.as_bytes())
}
