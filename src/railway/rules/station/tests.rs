use proptest::prelude::*;

use super::*;
use crate::railway::samples::{board, hold_the_signal, play, station, stations, train};
use crate::railway::{Brush, Direction, Edge, Move, Refusal, ask};
use Heading::{Down, Up};

#[test]
fn a_train_goes_when_its_way_is_empty_and_is_solid_where_it_stands() {
    let start = hold_the_signal();
    let shut_in = play(&start, "1 2 right");
    assert_eq!(shut_in.departed(), [Column(1)]);
    let car = shut_in.at(Cell { row: 1, column: 0 }).unwrap();
    let step = Move {
        vehicle: car,
        direction: Direction::Right,
    };
    assert_eq!(shut_in.check(step), Err(Refusal::Train(Column(1))));

    let held = play(&start, "4 3 left, 1 2 right, 2 1 right");
    assert_eq!(held.departed(), [Column(0)]);
    assert!(held.train_at(Cell { row: 2, column: 0 }).is_some());
    assert!(play(&held, "2 2 left, 4 2 right").is_won());
}

#[test]
fn a_wagon_runs_only_up_and_down_and_a_standing_train_frees_its_cells() {
    let start = station("W../.../1..", &[train(2, Up, Some(2), None)], "W");
    assert_eq!(start.departed(), [Column(1)]);
    let start = station("W1./.../1..", &[train(2, Up, Some(2), None)], "W");
    let ways = Vec::from_iter(start.legal_moves().map(|step| step.direction));
    assert_eq!(ways, [Direction::Down, Direction::Right]);
    assert_eq!(
        play(&start, "1 1 down, 1 2 left, 3 1 right").rows(),
        ["1..", "W..", ".1."]
    );
}

#[test]
fn each_fault_names_its_train_and_field() {
    let level = board("AA./.../..1");
    let long = |length, to| Train {
        length,
        ..train(2, Up, None, to)
    };
    for (second, field, cause) in [
        (
            train(4, Up, None, None),
            "track",
            "track 4 is not on the board",
        ),
        (train(1, Up, None, None), "track", "track 1 has two trains"),
        (long(0, None), "length", "1 to 4 cells long, not 0"),
        (long(4, Some(1)), "to", "cannot stand on a board 3 high"),
        (
            train(2, Up, Some(3), None),
            "from",
            "on the board at `from`",
        ),
        (train(2, Down, None, Some(1)), "to", "on the board at `to`"),
        (
            train(2, Down, None, Some(usize::MAX)),
            "to",
            "on the board at `to`",
        ),
        (train(2, Down, Some(3), Some(3)), "to", "not ahead"),
        (train(2, Up, Some(1), Some(2)), "to", "not ahead"),
        (train(3, Down, Some(3), None), "from", "the piece in row 3"),
    ] {
        let error = level
            .with_trains(&[Train::new(Column(0)), second], &[])
            .unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.place(), Some((1, field)));
    }
    let one = [Train::new(Column(0))];
    assert_eq!(
        level.with_trains(&one, &['A']).unwrap_err().cell(),
        Some(Cell::default())
    );
    assert_eq!(
        level.with_trains(&[], &[]),
        Err(StationError::Count { found: 0 })
    );
    assert!(board(&".".repeat(11)).with_trains(&one, &[]).is_err());
}

#[test]
fn what_can_never_leave_a_way_is_named() {
    for (rows, to, stuck) in [
        ("../../#./..", None, Some(2)),
        ("../../W./..", None, Some(2)),
        ("../../W./..", Some(2), None),
        ("#./../W./..", Some(2), Some(2)),
        ("../X./W./..", Some(2), Some(2)),
        ("../X./X./..", Some(3), None),
    ] {
        let level = station(rows, &[train(1, Up, None, to)], "WX");
        let found = level.stuck_on_a_way().map(|(id, _)| level.vehicle(id).row);
        assert_eq!(
            (found, ask(&level).cost().is_none()),
            (stuck, stuck.is_some()),
            "{rows}"
        );
    }
}

#[test]
fn a_mirror_image_has_its_trains_mirrored_and_a_wagon_is_no_car() {
    let key =
        |rows, track, to, wagons| station(rows, &[train(track, Up, None, to)], wagons).canonical();
    assert_eq!(
        key("A../1..", 1, Some(1), "A"),
        key("..B/..1", 3, Some(1), "B")
    );
    assert_ne!(
        key("A../1..", 1, Some(1), "A"),
        key("A../1..", 1, Some(1), "")
    );
    assert_ne!(
        key("A../1..", 1, Some(1), "A"),
        key("A../1..", 1, None, "A")
    );
}

#[test]
fn drafting_keeps_trains_and_wagons() {
    let (start, cell) = (hold_the_signal(), |row, column| Cell { row, column });
    let wagon = Brush::Piece(Kind::Wagon);
    let painted = start.painted(wagon, cell(0, 4), cell(1, 3)).unwrap();
    assert_eq!(
        (&painted.rows()[1][..], painted.wagons()),
        ("1T..A", vec!['A'])
    );
    assert_eq!(painted.trains(), start.trains());
    assert!(painted.as_junction().unwrap().wagons().is_empty());
    assert_eq!(board("..").painted(wagon, cell(0, 0), cell(0, 0)), None);

    let taller = painted.resized(Edge::Top, 1).unwrap();
    assert_eq!(
        (taller.trains()[0].to, taller.wagons()),
        (Some(4), vec!['A'])
    );
    assert_eq!(
        start.resized(Edge::Bottom, -1).unwrap().trains()[0].to,
        None
    );

    let standing = start.end_moved(Column(1), End::From, Some(9)).unwrap();
    assert_eq!(standing.trains()[1].from, Some(2));
    assert_eq!(standing.painted(Brush::Heavy, cell(3, 1), cell(3, 1)), None);
    assert_eq!(start.end_moved(Column(0), End::From, Some(1)), None);
    let turned = start.train_turned(Column(0)).unwrap();
    assert_eq!(turned.trains()[0], train(1, Up, Some(3), None));
    assert_eq!(turned.train_turned(Column(0)), Some(start.clone()));
    assert_eq!(
        start.track_moved(Column(1), Column(4)).unwrap().trains()[1].to,
        Some(0)
    );
    assert_eq!(start.track_toggled(0).unwrap().tracks(), [Column(1)]);
    assert_eq!(board("1.1").as_station().unwrap().tracks(), [Column(1)]);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_a_station_reads_back_and_nothing_drives_onto_a_train(
        mut level in stations(5, 6, 12),
        picks: [prop::sample::Index; 12],
    ) {
        let read = Board::parse(&level.rows(), 1, &level.costs()).unwrap();
        prop_assert_eq!(&read.with_trains(level.trains(), &level.wagons()).unwrap(), &level);
        for pick in picks {
            let moves = Vec::from_iter(level.legal_moves());
            if !moves.is_empty() {
                level.apply(*pick.get(&moves)).unwrap();
            }
            let mut cells = level.pieces().iter().flat_map(Vehicle::cells);
            prop_assert!(cells.all(|cell| level.train_at(cell).is_none()));
        }
    }
}
