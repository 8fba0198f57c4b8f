//! One reported board, with what the solver and its pack have to say of it.

use std::collections::HashMap;
use std::time::Duration;

use crate::cli::output::{self, Status, say};
use crate::link::{Link, NO_SITE, site_address};
use crate::pack::{Pack, SHIPPED, Solver};
use crate::report::{End, Pile, Reported, Standing, Study, Tried};
use crate::text::{counted, printable, shortened};

pub struct Row<'a> {
    pub board: &'a Reported,
    /// Unknown without the pack.
    pub standing: Option<Standing>,
    /// Whether the reports have another board under the same ids.
    pub has_rival: bool,
    pub study: Study,
}

pub struct OneTry<'a> {
    pub board: &'a Reported,
    pub source: &'a str,
    /// From 1, as is the try's number among that player's.
    pub player: usize,
    pub number: usize,
    pub moves: &'a str,
    pub tried: &'a Tried,
}

/// A stranger's text, for a terminal.
pub fn shown(text: &str) -> String {
    printable(&shortened(text, 60)).into_owned()
}

/// Pack by pack, each in its own order if that is known. A pack that was given goes before the campaign's.
pub fn rows<'a>(
    pile: &'a Pile,
    packs: &[Pack],
    level: Option<&str>,
    solver: &Solver,
    patience: Duration,
) -> Vec<Row<'a>> {
    let boards = pile.boards();
    let shipped = SHIPPED.files();
    let shipped = shipped.filter_map(|file| Pack::parse("", file.contents()).ok());
    let shipped = shipped.filter(|pack| boards.iter().any(|board| board.pack == pack.id));
    let shipped = Vec::from_iter(shipped);
    let mut places = vec![None; boards.len()];
    for (index, pack) in packs.iter().chain(&shipped).enumerate() {
        let found = pile.placed_in(&pack.id, &pack.levels);
        for ((place, found), board) in places.iter_mut().zip(found).zip(boards) {
            *place = place.or(found.filter(|_| index < packs.len() || board.pack == pack.id));
        }
    }
    let (mut first_met, mut counts) = (HashMap::new(), HashMap::new());
    for (index, board) in boards.iter().enumerate() {
        first_met.entry((&board.pack, None)).or_insert(index);
        (first_met.entry((&board.pack, Some(&board.level)))).or_insert(index);
        *counts.entry((&board.pack, &board.level)).or_insert(0) += 1;
    }
    let mut chosen = Vec::from_iter(boards.iter().zip(places));
    chosen.retain(|(board, _)| level.is_none_or(|id| id == board.level));
    chosen.sort_by_key(|&(board, place)| {
        let place = place.map(|(index, standing)| (index.unwrap_or(usize::MAX), standing));
        let [pack, level] = [None, Some(&board.level)].map(|it| first_met[&(&board.pack, it)]);
        (pack, place, level)
    });
    let bar = output::progress("Replaying", chosen.len() as u64);
    let rows = bar.wrap_iter(chosen.into_iter()).map(|(board, place)| Row {
        board,
        standing: place.map(|(_, standing)| standing),
        has_rival: counts[&(&board.pack, &board.level)] > 1,
        study: Study::of(board, solver, patience),
    });
    rows.collect()
}

impl Row<'_> {
    /// The level's id, marked if this is not its board now.
    pub fn name(&self) -> String {
        let mark = match self.standing {
            Some(Standing::Changed) => " (changed since)".into(),
            Some(Standing::Removed) => " (removed since)".into(),
            None if self.has_rival => {
                format!(" (board {:04x})", self.board.content.fingerprint() as u16)
            }
            _ => String::new(),
        };
        shown(&self.board.level) + &mark
    }

    pub fn tries(&self) -> impl Iterator<Item = OneTry<'_>> {
        let players = (1..).zip(self.board.plays.iter().zip(&self.study.tries));
        players.flat_map(move |(player, (play, tries))| {
            let tries = (1..).zip(play.played.tries.iter().zip(tries));
            tries.map(move |(number, (written, tried))| OneTry {
                board: self.board,
                source: &play.source,
                player,
                number,
                moves: &written.moves,
                tried,
            })
        })
    }

    /// Names the play that is left out.
    pub fn complain(&self) -> Status {
        let (name, mut status) = (self.name(), Status::Done);
        let late = self.board.plays.len() - self.study.tries.len();
        if late > 0 {
            let players = counted(late, "player");
            say(format_args!(
                "{name}: there was no time for {players}; allow more with --seconds"
            ));
            status = Status::Unsolved;
        }
        for it in self.tries().filter(|it| !it.tried.end.is_sound()) {
            let (source, number, end) = (it.source, it.number, it.end());
            say(format_args!(
                "error: {source}: try {number} at {name} is left out: {end}"
            ));
            status = Status::BadInput;
        }
        status
    }
}

impl OneTry<'_> {
    pub fn end(&self) -> String {
        match &self.tried.end {
            End::Won(Some(stars)) => format!("won with {}", counted(stars, "star")),
            End::Won(None) => "won".into(),
            End::Lost => "lost".into(),
            End::Left => "unfinished".into(),
            End::BadStep(number, step) => {
                format!("step {number}, `{}`, does not replay", shown(step))
            }
            End::FalseWin => "it is said to win, and does not".into(),
        }
    }

    /// One that plays it in the game.
    pub fn link(&self) -> Option<String> {
        let has_moves = self.tried.moves > 0 && self.tried.end.is_sound();
        let code = self.board.content.code().filter(|_| has_moves)?;
        let link = Link::Replay(code, self.moves.into());
        Some(link.at(site_address().as_deref().unwrap_or(NO_SITE)))
    }
}
