//! A railway board, with or without trains.

use super::draft::{Control, Dial, Draft, GeneratorChoices, Score, Shortfall};
use super::tool::{Tool, ToolButton};
use crate::game::data::Words;
use crate::pack::{Content, RailwayLevel};
use crate::railway::{
    Board, Brush, Cell, Column, Kind, PIECES, PieceRow, Quality, Request, generate,
};
use crate::score::Energy;

const MOST_COLUMNS_NAMED: usize = 4;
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
        controls.extend([
            Control::Number(Dial::Gauge, "editor-gauge", Some(board.gauge())),
            Control::Number(Dial::Trains, "editor-trains", trains),
            Control::Number(Dial::Cost, "editor-cost", cost),
            Control::Divider,
            Control::Fill("editor-generate", "dice"),
            Control::Difficulty,
            Control::Generator,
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
            Dial::Rule => None,
        };
        Some(Content::Railway(turned?.into()))
    }

    fn filled(&self, choices: &GeneratorChoices, seed: u64) -> Result<Content, Shortfall> {
        let request = Request {
            seed,
            count: 1,
            size: choices.keeps_size.then(|| self.size()),
            difficulty: choices.difficulty,
            with: choices.with.clone(),
            trains: self.board().has_trains().then(|| self.tracks().len()),
            lean: choices.lean,
        };
        let made = generate(&request, &|| {}).ok().and_then(|mut it| it.pop());
        Ok(Content::Railway(made.ok_or(Shortfall::Board)?.into()))
    }

    fn scores(&self, _: Option<u32>, words: &Words) -> Vec<Score> {
        let Some(quality) = self.known_quality() else {
            return Vec::new();
        };
        let (minimum, best) = (self.solution().minimum(), self.best());
        let mut named = Vec::from_iter(best.iter().take(MOST_COLUMNS_NAMED).map(Column::to_string));
        named.extend((best.len() > MOST_COLUMNS_NAMED).then(|| "…".into()));
        let best = match self.board().has_trains() {
            true => "editor-best-order",
            false => "editor-best",
        };
        let is_level = minimum > Some(Energy(0));
        let runner_up = quality.runner_up.map(|cost| cost.to_string());
        let difficulty = format!("{} / 10", quality.difficulty);
        let grade = words.get(grade(quality));
        vec![
            ("editor-minimum", minimum.map(|cost| cost.to_string())),
            (best, minimum.map(|_| named.join(", "))),
            ("editor-runner-up", runner_up),
            ("difficulty", is_level.then_some(difficulty)),
            ("editor-quality", is_level.then_some(grade)),
        ]
    }
}

fn grade(quality: Quality) -> &'static str {
    match (quality.deep, quality.deceptive, quality.unique) {
        (true, ..) => "editor-deep",
        (_, true, _) => "editor-deceptive",
        (.., true) => "editor-unique",
        _ => "editor-tied",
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
