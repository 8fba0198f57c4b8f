//! A railway board, with or without trains.

use super::draft::{Control, Dial, Draft, GeneratorChoices, Score, Shortfall};
use super::tool::{Tool, ToolButton};
use super::{railway_scores, trains};
use crate::game::data::Words;
use crate::pack::{Content, Measure, RailwayLevel};
use crate::railway::{
    Board, Brush, Cell, Column, Kind, PIECES, Piece, PieceRow, Request, generate, generate_for_idea,
};
use crate::score::Energy;

const PLAIN: Brush = Brush::Piece(Kind::Plain);

impl Draft for RailwayLevel {
    fn tools(&self) -> (Vec<ToolButton>, Tool) {
        let named = |tool: Tool, name, drawing| tool.button(name, name, drawing);
        let of_piece = |row: &PieceRow| match (row.kind, row.sign) {
            (Kind::Plain, _) => vec![
                named(Tool::Dab(row.kind), row.tool, row.art[0]),
                named(Tool::Shape(PLAIN), "vehicle", "vehicles/block-2"),
                named(Tool::Shape(Brush::Heavy), "heavy", "vehicles/heavy-small"),
            ],
            _ if row.stations_only && !self.board().is_station() => Vec::new(),
            (kind, Some(_)) => vec![named(Tool::Dab(kind), row.tool, row.art[0])],
            (kind, None) => vec![named(Tool::Shape(Brush::Piece(kind)), row.tool, row.art[0])],
        };
        let mut tools = vec![named(Tool::Move, "move", "icons/hand")];
        tools.extend(PIECES.iter().flat_map(of_piece).chain([
            named(Tool::Eraser, "eraser", "icons/eraser"),
            named(Tool::Track, "track", "icons/junction"),
            named(Tool::Train, "train", "icons/train"),
            named(Tool::Lock, "lock", "icons/lock"),
        ]));
        (tools, Tool::Dab(Kind::Plain))
    }

    fn stroked(&self, tool: Tool, from: Cell, to: Cell) -> Option<Content> {
        let board = self.board();
        let stroked = match tool {
            Tool::Move => carried(board, from, to),
            Tool::Dab(kind) => board.painted(Brush::Piece(kind), to, to),
            // One cell would be a car, which has a tool of its own.
            Tool::Shape(PLAIN) if to == from => {
                let nose = (from.column + 1).min(board.width() - 1);
                let ends = [nose.saturating_sub(1), nose].map(|column| Cell { column, ..from });
                board.painted(PLAIN, ends[0], ends[1])
            }
            Tool::Shape(brush) => board.painted(brush, from, to),
            Tool::Eraser => board.erased(to),
            Tool::Track => tracked(board, from.column, to.column),
            _ => None,
        };
        Some(Content::Railway(stroked?.into()))
    }

    fn controls(&self, cursor: Cell) -> Vec<Control> {
        let board = self.board();
        let piece = board.at(cursor).map(|id| board.vehicle(id));
        let cost = (piece.filter(|it| it.can_be_priced())).map(|it| it.step_cost.0 as usize);
        let trains = board.has_trains().then(|| board.trains().len());
        let mut controls = Control::sides(board.height(), board.width());
        let gauge = Control::Number(Dial::Gauge, "editor-gauge", Some(board.gauge()));
        controls.extend((!board.is_station()).then_some(gauge));
        controls.extend([
            Control::Number(Dial::Trains, "editor-trains", trains),
            Control::Number(Dial::Cost, "editor-cost", cost),
            Control::Station(board.is_station()),
        ]);
        controls.extend(trains::controls(board, cursor).into_iter().flatten());
        controls.extend([
            Control::Divider,
            Control::Fill("editor-generate", "dice"),
            Control::Difficulty,
            Control::Generator(board.goal()),
        ]);
        controls
    }

    fn turned(&self, dial: Dial, by: isize, cursor: Cell) -> Option<Content> {
        let board = self.board();
        let turned = match dial {
            Dial::Edge(edge) => board.resized(edge, by),
            Dial::Gauge => board.with_gauge(board.gauge().checked_add_signed(by)?),
            Dial::Trains => board.with_trains_changed(by > 0),
            Dial::Cost => {
                let id = board.at(cursor)?;
                let cost = board.vehicle(id).step_cost.0;
                board.priced(id, Energy(cost.checked_add_signed(by as i32)?))
            }
            Dial::Station => trains::converted(board),
            Dial::Mirror => board.mirrored(),
            _ => trains::turned(board, dial, by, cursor),
        };
        Some(Content::Railway(turned?.into()))
    }

    fn filled(&self, choices: &GeneratorChoices, seed: u64) -> Result<Content, Shortfall> {
        let (idea, is_station) = (
            choices.idea_for(self.board().goal()),
            self.board().is_station(),
        );
        let mut with = choices.with.clone();
        if idea.is_some() {
            // The idea's kind of level comes first, and it brings the pieces that it needs.
            with.retain(|piece| is_station || !piece.makes_stations());
        } else if is_station && !with.iter().any(|piece| piece.makes_stations()) {
            with.push(Piece::Stops);
        }
        if is_station || with.iter().any(|piece| piece.makes_stations()) {
            with.retain(|&piece| piece != Piece::Double);
        }
        // One train makes no knot without wagons, so the generator may then add more.
        let least = if with.contains(&Piece::Wagons) && is_station {
            1
        } else {
            2
        };
        let request = Request {
            seed,
            count: 1,
            size: choices.keeps_size.then(|| self.size()),
            difficulty: choices.difficulty,
            with,
            trains: Some(self.tracks().len()).filter(|&count| count >= least && idea.is_none()),
            lean: choices.lean,
        };
        let made = match idea {
            Some(idea) => generate_for_idea(idea, &request, &|| {}),
            None => generate(&request, &|| {}),
        };
        let made = made.ok().and_then(|mut boards| boards.pop());
        Ok(Content::Railway(made.ok_or(Shortfall::Board)?.into()))
    }

    fn scores(&self, measure: Option<&Measure>, words: &Words) -> Vec<Score> {
        railway_scores::scores(self, measure, words).unwrap_or_default()
    }
}

/// The piece at `from` goes as far as the stroke has, or up to the edge.
fn carried(board: &Board, from: Cell, to: Cell) -> Option<Board> {
    let id = board.at(from)?;
    let piece = board.vehicle(id);
    let row = (piece.row + to.row).saturating_sub(from.row);
    let column = (piece.column + to.column).saturating_sub(from.column);
    let row = row.min(board.height() - piece.height);
    let column = column.min(board.width() - piece.width);
    board.moved(id, Cell { row, column })
}

/// A drag moves a track, and a click lays one or takes it up.
fn tracked(base: &Board, from: usize, to: usize) -> Option<Board> {
    match base.track_at(from) {
        Some(track) if to != from => {
            base.track_moved(track, Column((track.0 + to).saturating_sub(from)))
        }
        Some(_) => base.track_toggled(from).or_else(|| Some(base.clone())),
        None if base.has_trains() => base.track_toggled(to),
        // A junction has two tracks at least, so the first brings another.
        None => {
            let junction = base.as_junction()?;
            let nearest = (junction.tracks().iter()).min_by_key(|track| track.0.abs_diff(to))?;
            (junction.track_moved(*nearest, Column(to))).or(Some(junction))
        }
    }
}
