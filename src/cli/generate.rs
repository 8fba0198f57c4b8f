//! `via-libre generate`.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::{self, Destination, Failure, Status};
use crate::pack::{self, Content, Level, Pack, RailwayLevel};
use crate::railway::{self, Board, GenerateError, Idea, MAX_SIDE, Piece, Request};

#[derive(clap::Args)]
pub struct Args {
    /// The same seed and flags give the same pack on any machine
    #[arg(long, value_name = "N")]
    seed: u64,
    /// How many levels to make
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=pack::MAX_LEVELS as i64))]
    count: u16,
    /// Rows and columns, such as 6x9 [default: to suit the difficulty]
    #[arg(long, value_name = "RxC", value_parser = read_size)]
    size: Option<(usize, usize)>,
    /// From 3 every level is deceptive, or a knot if it is a station; from 7 a junction, or a level with tall vehicles, is deep
    #[arg(long, value_name = "1..10", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=10))]
    difficulty: u8,
    /// What every level has besides cars, with commas between
    #[arg(long, value_name = "PIECES", value_delimiter = ',', ignore_case = true)]
    with: Vec<Piece>,
    /// How many trains: 2 to 4 make junctions; a station has 1 to 4 [default: none, or to suit a station]
    #[arg(long, value_name = "1..4", value_parser = clap::value_parser!(u8).range(1..=4))]
    trains: Option<u8>,
    /// Leave no idle piece: each one changes the minimum, or the best lines or orders
    #[arg(long)]
    lean: bool,
    /// Make lean levels that need this idea, of its kind and with its pieces; `via-libre ideas` lists them
    #[arg(long, value_name = "NAME", value_parser = idea_names(), hide_possible_values = true)]
    idea: Option<Idea>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    args.destination.check()?;
    let request = Request {
        seed: args.seed,
        count: args.count.into(),
        size: args.size,
        difficulty: args.difficulty,
        with: args.with,
        trains: args.trains.map(usize::from),
        lean: args.lean,
    };
    let progress = output::progress("Generating", args.count.into());
    progress.tick();
    let on_level = || progress.inc(1);
    let boards = match args.idea {
        Some(idea) => railway::generate_for_idea(idea, &request, &on_level),
        None => railway::generate(&request, &on_level),
    };
    drop(progress);
    let boards = boards.map_err(|error| match error {
        GenerateError::TooFew { .. } => Failure::with_status(Status::Unsolved, error),
        _ => Failure::new(error),
    })?;
    note_other_ratings(&boards, request.difficulty);

    let mut pack_id = pack_id(&request, &boards[0]);
    pack_id.extend(args.idea.map(|idea| format!("-{}", idea.name())));
    let levels = boards.into_iter().enumerate().map(|(index, board)| {
        let content = Content::Railway(RailwayLevel::new(board));
        let mut level = Level::new(format!("level-{}", index + 1), content);
        level.teaches = args.idea.map(|idea| idea.name().into());
        level
    });
    args.destination
        .write(&Pack::new(pack_id, levels.collect()))?;
    Ok(Status::Done)
}

fn idea_names() -> impl TypedValueParser<Value = Idea> {
    PossibleValuesParser::new(Idea::all().map(Idea::name)).try_map(Idea::try_from)
}

fn read_size(text: &str) -> Result<(usize, usize), String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    };
    let sides = text.split_once(['x', 'X', '×']);
    (sides.and_then(|(rows, columns)| side(rows).zip(side(columns))))
        .ok_or_else(|| format!("write rows and columns as in 6x9, each from 1 to {MAX_SIDE}"))
}

/// Progress is kept by id, so the id holds all that decides the boards.
fn pack_id(request: &Request, board: &Board) -> String {
    let (seed, difficulty) = (request.seed, request.difficulty);
    let mut id = format!(
        "seed-{seed}-difficulty-{difficulty}-{}x{}",
        board.height(),
        board.width()
    );
    let pieces = Piece::ALL
        .iter()
        .filter(|piece| request.with.contains(piece));
    for piece in pieces.filter_map(clap::ValueEnum::to_possible_value) {
        id.extend(["-", piece.get_name()]);
    }
    id.extend(request.trains.map(|trains| format!("-{trains}-trains")));
    id.extend(request.lean.then_some("-lean"));
    id
}

fn note_other_ratings(boards: &[Board], wanted: u8) {
    let rating = |board| railway::assess(board, &railway::solve(board)).difficulty;
    let others = Vec::from_iter(boards.iter().map(rating).filter(|&found| found != wanted));
    if let Some(furthest) = others.iter().max_by_key(|found| found.abs_diff(wanted)) {
        output::say(format_args!(
            "note: {} of {} levels miss difficulty {wanted}, the furthest at {furthest}; \
             another size or other pieces may suit it better",
            others.len(),
            boards.len()
        ));
    }
}
