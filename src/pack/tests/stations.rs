use proptest::prelude::*;

use super::samples::STATIONS;
use crate::pack::*;
use crate::railway::samples::stations;
use crate::railway::{Column, Heading, Train};
use crate::score::Energy;

fn parse(text: &str) -> Pack {
    Pack::parse("a.ron", text.as_bytes()).unwrap()
}

#[test]
fn stations_open_with_every_field_and_are_written_back() {
    let pack = parse(STATIONS);
    let [hold, airlock, standing] = [0, 1, 2].map(|it| pack.levels[it].content.railway().unwrap());
    let first = Train {
        heading: Heading::Down,
        to: Some(3),
        ..Train::new(Column(0))
    };
    assert_eq!(hold.board().trains()[0], first);
    assert_eq!(hold.solution().minimum(), Some(Energy(8)));
    assert_eq!(airlock.board().wagons(), ['W']);
    let train = standing.board().trains()[0];
    assert_eq!((train.length, train.from), (1, Some(2)));
    assert!(pack.in_order && pack.levels[2].depot);
    assert_eq!(pack.levels[0].teaches.as_deref(), Some("hold"));
    let written = pack.to_ron();
    assert!(written.contains(&STATIONS[pack.levels[0].span().unwrap()]));
    assert_eq!(parse(&written), pack);
}

#[test]
fn a_station_that_the_solver_gave_up_on_is_an_error_that_says_so() {
    // Reaching the solver's limit would take seconds, so its answer is put in.
    let mut solved =
        serde_json::json!(parse(STATIONS).levels[0].content.railway().unwrap().solve());
    solved[0]["answer"] = "GaveUp".into();
    let pack = parse(STATIONS);
    let station = pack.levels[0].content.railway().unwrap();
    station.learn(serde_json::from_value(solved).unwrap());
    let said = pack.unplayable(0).unwrap().brief();
    assert!(
        said.starts_with("a.ron:10:13: the station is too hard for the solver"),
        "{said}"
    );
}

proptest! {
    #![proptest_config(crate::seeded::seeded(200))]

    #[test]
    fn fuzz_a_station_reads_back_as_it_was_written(board in stations(5, 5, 8)) {
        let pack = Pack::new("p", vec![Level::new("a", Content::Railway(board.clone().into()))]);
        let read = parse(&pack.to_ron()).levels.remove(0).content;
        prop_assert_eq!(read.kind(), LevelKind::Station);
        prop_assert_eq!(read.fingerprint(), pack.levels[0].content.fingerprint());
        prop_assert_eq!(read.railway().unwrap().board().canonical(), board.canonical());
    }
}
