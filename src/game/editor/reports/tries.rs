//! One player's tries at a board, each of which can be replayed.

use bevy::prelude::*;

use super::studies::Found;
use crate::game::core::Phrase;
use crate::game::data::{Inbox, Words};
use crate::game::editor::actions::trial_stage;
use crate::game::editor::layout::one_line;
use crate::game::editor::panel::{PAGE_WIDTH, carousel, sentence};
use crate::game::editor::state::Session;
use crate::game::level::WatchMoves;
use crate::game::ui::*;
use crate::report::{End, Study, Tried, clock};
use crate::text::{printable, shortened};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenPlayer>()
        .add_observer(|turn: On<TurnPlayer>, mut chosen: ResMut<ChosenPlayer>| chosen.0 += turn.1)
        .add_observer(replay);
}

/// It goes round the players of whichever board is shown.
#[derive(Resource, Default)]
pub struct ChosenPlayer(isize);

/// The board's place in the inbox tells its buttons from another's.
#[derive(Event, Clone, Debug)]
struct TurnPlayer(#[expect(dead_code)] usize, isize);

/// A board's place in the inbox, and moves to show on it.
#[derive(Event, Clone, Debug)]
pub struct Replay(pub usize, pub String);

/// On the board that was played, which the level may no longer have.
fn replay(asked: On<Replay>, mut commands: Commands, inbox: Res<Inbox>, session: Res<Session>) {
    if let Some(board) = inbox.boards().get(asked.0) {
        let mut stage = trial_stage(&session);
        if stage.level.content.fingerprint() != board.content.fingerprint() {
            stage.level.content = board.content.clone();
        }
        commands.trigger(WatchMoves(stage, asked.1.clone()));
    }
}

pub fn tries(found: &Found, study: &Study, chosen: &ChosenPlayer, words: &Words) -> Vec<Element> {
    let Some(player) = chosen.0.checked_rem_euclid(study.tries.len() as isize) else {
        return Vec::new();
    };
    let (player, count) = (player as usize, study.tries.len());
    let play = &found.board.plays[player];
    let title = Phrase::new("editor-player").with("number", player + 1);
    let title = words.say(&title.with("count", count));
    let mut parts = vec![carousel(title, &play.source, |by| {
        TurnPlayer(found.number, by)
    })];
    let tries = play.played.tries.iter().zip(&study.tries[player]);
    for (index, (written, tried)) in tries.enumerate() {
        let name = words.say(&Phrase::new("editor-try-number").with("number", index + 1));
        let fault = match &tried.end {
            End::BadStep(number, step) => Phrase::new("editor-bad-step")
                .with("number", *number)
                .with("step", printable(&shortened(step, 24)).into_owned()),
            End::FalseWin => Phrase::new("editor-false-win"),
            _ => {
                let face = face(&name, tried, found.board.content.par().is_some(), words);
                let builder = button(name, Replay(found.number, written.moves.clone())).face(face);
                parts.push(
                    builder
                        .sized(0.0, 42.0)
                        .flat()
                        .enabled(tried.moves > 0)
                        .into(),
                );
                continue;
            }
        };
        let fault = words.say(&fault.with("try", name));
        parts.push(sentence("warning", BRICK, fault));
    }
    parts
}

fn face(name: &str, tried: &Tried, is_program: bool, words: &Words) -> Element {
    let width = PAGE_WIDTH - 44.0;
    let said = |id, colour| label(words.get(id), 12.0, colour);
    let end = match tried.end {
        End::Won(Some(stars)) => star_row(stars, 14.0),
        End::Won(None) => said("editor-try-won", INK),
        End::Lost => said("editor-try-lost", BRICK),
        _ => said("editor-try-left", SLATE),
    };
    let time = label(clock((u64::from(tried.ms) + 500) / 1000), 12.0, SLATE);
    let length = if is_program { "bytes" } else { "moves" };
    let counts = [
        (length, tried.moves),
        ("undos", tried.undos),
        ("hints", tried.hints),
    ];
    let counts = counts.into_iter().filter(|&(it, n)| n > 0 || it == length);
    let counts = counts.map(|(what, count)| {
        let phrase = Phrase::new("editor-try-count").with("what", what.to_owned());
        words.say(&phrase.with("count", count))
    });
    let counts = Vec::from_iter(counts).join(" · ");
    let top = row(6.0).wide(width);
    let texts = column(0.0)
        .aligned(AlignItems::Start)
        .child(top.children([label(name, 13.0, INK), end, spring(), time]))
        .child(one_line(&counts, 11.0, width, SLATE));
    let ink = if tried.moves > 0 { INK } else { KERB };
    row(8.0).child(icon("play", 16.0, ink)).child(texts)
}
