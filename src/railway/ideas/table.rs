//! Every idea. A new one is a row here, its test, and its two messages in `assets/text/*/ideas.ftl`.

use super::case::{Case, Verdict};
use super::{holds, junctions, railways, stations};
use crate::railway::Goal::{self, AnyLine, Junction, Station};
use crate::railway::Piece::{self, *};

pub struct Row {
    pub name: &'static str,
    pub goal: Goal,
    pub test: fn(&Case) -> Verdict,
    /// The pieces and the number of trains that the generator makes it from.
    pub with: &'static [Piece],
    pub trains: usize,
    /// A level code.
    pub example: &'static str,
}

const fn row(
    name: &'static str,
    goal: Goal,
    test: fn(&Case) -> Verdict,
    with: &'static [Piece],
    trains: usize,
    example: &'static str,
) -> Row {
    Row {
        name,
        goal,
        test,
        with,
        trains,
        example,
    }
}

/// Within a kind, a later idea says more about a level than an earlier one.
#[rustfmt::skip]
pub const IDEAS: &[Row] = &[
    row("mirage", AnyLine, railways::mirage, &[Tall], 0, "VL1-341T3KGE01DBM"),
    row("queue", AnyLine, railways::queue, &[], 0, "VL1-241AAJN0QNR0"),
    row("fullest", AnyLine, railways::fullest, &[Long, Tall], 0, "VL1-14742WFYXZ"),
    row("staircase", AnyLine, railways::staircase, &[Tall], 0, "VL1-347BS00Y920E4KZ"),
    row("out-of-sight", AnyLine, railways::out_of_sight, &[Tall, Rocks], 0, "VL1-347K3FKSJ00Q9AC"),
    row("long-way-round", AnyLine, railways::long_way_round, &[Long, Double], 0, "VL1-16BJ03GHGDT"),
    row("worth-its-weight", AnyLine, railways::worth_its_weight, &[Tall, Heavy], 0, "VL1-347J3KRGCY437BH07F27"),
    row("two-birds", AnyLine, railways::two_birds, &[Tall], 0, "VL1-443S52Y9WKSKSG40JN3J"),
    row("spent-track", Junction, junctions::spent_track, &[Long, Tall], 2, "VL2J-137214PNYS"),
    row("hard-one-first", Junction, junctions::hard_one_first, &[Long], 2, "VL2J-133H1GH458"),
    row("there-and-back", Junction, junctions::there_and_back, &[Long, Tall], 2, "VL2J-14773HA4F7YA"),
    row("block-on-purpose", Junction, junctions::block_on_purpose, &[Long, Tall], 2, "VL2J-2351BS0PBKX9"),
    row("favour", Junction, junctions::favour, &[Long, Tall], 2, "VL2J-140W70R3NWT"),
    row("no-way-back", Junction, junctions::no_way_back, &[Tall, OneWay], 2, "VL2J-237J038REEHZ"),
    row("shuttle", Junction, junctions::shuttle, &[Long, Tall], 3, "VL2J-337K005SMQ3VZ"),
    row("wall", Station, stations::wall, &[Long, Stops], 2, "VL2S-130HC5450Z5MS"),
    row("tuck-in", Station, stations::tuck_in, &[Long, Tall, Stops], 2, "VL2S-332S00B198TKA9DT"),
    row("cross-first", Station, stations::cross_first, &[Long, Stops], 2, "VL2S-2304887AAM84M44"),
    row("open-road", Station, stations::open_road, &[Long, Tall, Stops], 2, "VL2S-335MP012H5J0N68Y"),
    row("pick-a-side", Station, stations::pick_a_side, &[Long, Tall, Stops], 2, "VL2S-2525G01C2JG50RJC0"),
    row("borrow", Station, stations::borrow, &[Long, Tall, Stops], 2, "VL2S-130JS29180G9RM"),
    row("drawbridge", Station, stations::drawbridge, &[Long, Tall, Stops], 2, "VL2S-3341101GGS80T7Y6"),
    row("give-way", Station, stations::give_way, &[Long, Wagons], 1, "VL2S-2305GTAMB0J0761R"),
    row("airlock", Station, stations::airlock, &[Long, Wagons], 1, "VL2S-3309MNA20420KGTB"),
    row("hold", Station, holds::hold, &[Long, Stops], 2, "VL2S-234G40R9A4GMYN"),
    row("wrong-holder", Station, holds::wrong_holder, &[Long, Tall, Stops], 2, "VL2S-235S420KH59AHY0F9"),
    row("put-back", Station, holds::put_back, &[Long, Tall, Stops], 2, "VL2S-232B091GM590WXFJ"),
    row("relay", Station, holds::relay, &[Long, Tall, Stops], 2, "VL2S-3309C2WH1GJMGS31Z"),
    row("arrow-hold", Station, holds::arrow_hold, &[Long, OneWay, Stops], 2, "VL2S-241E82RNNCAA0G80WH"),
    row("wagon-hold", Station, holds::wagon_hold, &[Long, Stops, Wagons], 2, "VL2S-231MN804GS8J05RGH"),
];
