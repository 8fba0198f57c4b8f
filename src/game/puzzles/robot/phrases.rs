//! What the parser and a run have to say, ready for translation.

use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::pack::RobotLevel;
use crate::robot::{
    Cell, Grey, Halt, MAX_CHARACTERS, MAX_NUMBER, ProgramError, ProgramFault, Tile, Verdict,
};
use crate::text::printable;

pub fn error(error: &ProgramError, words: &Words) -> Phrase {
    if let Some(typo) = error.fault.typo() {
        return Phrase::verbatim(words.explainer().typo(typo));
    }
    Phrase::new("h-error")
        .with("line", error.line)
        .with("column", error.column)
        .with("fault", words.say(&fault(error.fault)))
}

pub fn fault(fault: ProgramFault) -> Phrase {
    use ProgramFault::*;
    let about =
        |id, name: char| Phrase::new(id).with("name", printable(&name.to_string()).to_string());
    match fault {
        TooLong => Phrase::new("h-too-long").with("limit", MAX_CHARACTERS),
        Empty => Phrase::new("h-empty"),
        NoMainLine => Phrase::new("h-no-main-line"),
        NotADefinition => Phrase::new("h-not-a-definition"),
        Unexpected(name) => about("h-unexpected", name),
        ReservedName(name) => about("h-reserved-name", name),
        DefinedTwice(name) => about("h-defined-twice", name),
        ParameterDue => Phrase::new("h-parameter-due"),
        RepeatedParameter(name) => about("h-repeated-parameter", name),
        UnknownProcedure(name) => about("h-unknown-procedure", name),
        UnknownParameter(name) => about("h-unknown-parameter", name),
        Unclosed => Phrase::new("h-unclosed"),
        ArgumentCount {
            name,
            expected,
            given,
        } => about("h-argument-count", name)
            .with("expected", expected)
            .with("given", given),
        NumberOutOfRange => Phrase::new("h-out-of-range").with("limit", MAX_NUMBER.unsigned_abs()),
        TermDue => Phrase::new("h-term-due"),
        MisplacedNumber => Phrase::new("h-misplaced-number"),
        UsedBothWays(name) => about("h-used-both-ways", name),
        NumberDue(name) => about("h-number-due", name),
        CommandsDue(name) => about("h-commands-due", name),
    }
}

pub fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Solved => Phrase::new("survey-solved"),
        Verdict::SteppedOnGrey(_) => Phrase::new("survey-grey"),
        Verdict::Halted { halt, pads_left } => match halt {
            Halt::Ended => Phrase::new("survey-ended"),
            Halt::OutOfSteps => Phrase::new("survey-endless"),
            Halt::NumberOutOfRange(number) => Phrase::new("survey-overflow")
                .with("number", number.to_string())
                .with("limit", MAX_NUMBER.unsigned_abs()),
        }
        .with("pads", pads_left),
    }
}

/// The pads still to press, and what a grey one does here.
pub fn progress(pads: usize, level: &RobotLevel) -> Phrase {
    let has_grey = Cell::all().any(|cell| level.field.tile(cell) == Tile::Grey);
    let id = match level.grey {
        _ if !has_grey => "survey-pads",
        Grey::Fails => "survey-pads-grey-fails",
        Grey::Resets => "survey-pads-grey-resets",
    };
    Phrase::new(id).with("pads", pads)
}
