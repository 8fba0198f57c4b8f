use glam::{Vec2, vec2};
use proptest::prelude::*;

use super::*;
use crate::assets::ASSETS;
use crate::pack::{Country, THEMES};
use crate::railway::samples::{hold_the_signal, junction, station, stations, train};
use crate::railway::{Board, Cell, Column, Heading, Kind, PIECES, Train, Vehicle, solve};
use crate::score::Energy;

fn name(placed: &Placed) -> &str {
    match &placed.shape {
        Shape::Art(art) => &art.name,
        _ => "",
    }
}

fn places(pictures: &[Placed], wanted: &str) -> Vec<Bounds> {
    let found = pictures
        .iter()
        .filter(|placed| name(placed).starts_with(wanted));
    found.map(|placed| placed.bounds).collect()
}

fn is_built_in(name: &str) -> bool {
    name.is_empty() || ASSETS.contains(format!("art/{name}.svg"))
}

#[test]
fn every_route_runs_unbroken_from_the_railhead_up_its_column_to_the_station() {
    for (rows, columns) in [(1, 1), (2, 3), (6, 9), (12, 4), (32, 32)] {
        let board = Board::new(rows, columns, 1, Vec::new()).unwrap();
        let cells = Bounds::cells(0, 0, rows, columns);
        for room in [vec2(1200.0, 470.0), vec2(400.0, 720.0)] {
            let plan = TrackPlan::new(&board, room, room.x);
            for column in 0..columns {
                let route = plan.route(column);
                assert!(route.point(0.0).distance(plan.railhead().0) < 0.01);
                assert!(
                    route
                        .point(route.length())
                        .distance(plan.onward().point(0.0))
                        < 0.01
                );
                let steps = 0..(route.length() * 10.0) as usize;
                let points = Vec::from_iter(steps.map(|step| route.point(step as f32 / 10.0)));
                assert!(
                    points
                        .array_windows()
                        .all(|[one, next]| one.distance(*next) < 0.101)
                );
                let is_inside = |point: &&Vec2| cells.including(**point).size == cells.size;
                let on_board = Vec::from_iter(points.iter().filter(is_inside));
                assert!(on_board.len() + 1 >= rows * 10);
                assert!(
                    on_board
                        .iter()
                        .all(|point| (point.x - column as f32 - 0.5).abs() < 0.01)
                );
            }
        }
    }
}

#[test]
fn a_stopping_train_shows_its_outline_until_it_stands_in_it() {
    let start = hold_the_signal();
    let berths = [Bounds::cells(2, 0, 2, 1), Bounds::cells(0, 1, 2, 1)];
    let before = [ways(&start, &[]), still_trains(&start, &[])].concat();
    assert_eq!(places(&before, "track/outline"), berths);
    assert_eq!(places(&before, "track/exit"), []);

    let end = start.after_all(solve(&start).moves()).unwrap();
    let after = [
        ways(&end, end.departed()),
        still_trains(&end, end.departed()),
    ]
    .concat();
    for live in ["track/outline", "track/way", "track/berth", "track/rails"] {
        assert!(
            !places(&before, live).is_empty() && places(&after, live).is_empty(),
            "{live}"
        );
    }
    assert_eq!(train_bounds(&end, Column(0)), Some(berths[0]));
}

#[test]
fn a_wagons_rails_run_as_far_as_it_could() {
    let board = station("#1/../W./W./../#.", &[Train::new(Column(1))], "W");
    let rails = places(&ways(&board, &[]), "track/siding");
    assert_eq!(rails, [1, 2, 3, 4].map(|row| Bounds::cells(row, 0, 1, 1)));
}

#[test]
fn no_train_has_a_costs_colour_and_no_signal_touches_its_neighbour() {
    let car = Vehicle::new(Kind::Plain, Cell::default(), 1, 1);
    for cost in 1..=7 {
        let paint = paint(&Vehicle {
            step_cost: Energy(cost),
            ..car
        })
        .to_be_bytes();
        for livery in LIVERIES.map(u32::to_be_bytes) {
            let apart = |channel: usize| u32::from(livery[channel].abs_diff(paint[channel]));
            assert!(
                (1..4).map(apart).sum::<u32>() > 100,
                "{livery:x?} {paint:x?}"
            );
        }
    }
    let trains = still_trains(&junction("1111.", &[1, 2, 3, 4]), &[]);
    let signals = places(&trains, "track/signal-stop");
    assert_eq!(signals.len(), 4);
    assert!(
        signals
            .array_windows()
            .all(|[one, next]| !one.overlaps(*next))
    );
}

#[test]
fn every_row_of_the_piece_table_has_its_drawings() {
    assert!(
        PIECES
            .iter()
            .flat_map(|row| row.art)
            .all(|name| is_built_in(name))
    );
}

#[test]
fn each_stop_has_a_land_of_its_own_that_keeps_off_the_railway() {
    let (view, board) = (
        vec2(16.0, 9.0),
        Bounds::around(vec2(8.0, 4.5), vec2(8.0, 9.0)),
    );
    for theme in THEMES {
        let mut seen = Vec::new();
        for stop in 0..12 {
            let country = &Country::of_theme(theme);
            let setting = Setting { country, stop };
            let look = (setting.landmarks(), setting.hour(), setting.weather());
            assert!(!seen.contains(&look), "{theme} {stop}");
            seen.push(look);
            let land = land(setting, view, &[board]);
            assert!(
                land.iter().all(|placed| is_built_in(name(placed))),
                "{theme} {stop}"
            );
            assert!(!places(&land, "landmarks/").is_empty());
            let standing =
                ["landmarks/", "scenery/tree", "scenery/house"].map(|kind| places(&land, kind));
            assert!(
                standing
                    .concat()
                    .iter()
                    .all(|prop| !prop.overlaps(board.grown(-0.2)))
            );
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(64))]

    #[test]
    fn a_standing_trains_cars_fill_its_cells_and_a_waiting_one_is_in_view(board in stations(5, 5, 6)) {
        let plan = TrackPlan::new(&board, vec2(800.0, 600.0), 800.0);
        prop_assert!(railway(&board, &plan, &Country::default()).back_to_front().all(|placed| is_built_in(name(placed))));
        for train in board.trains() {
            let run = &train_runs(&board, &plan, train.track)[0];
            let engine = run.cars(0.0).next().unwrap().bounds.grown(-0.01);
            let room = plan.shown().including(engine.min()).including(engine.max());
            prop_assert!(room.size.distance(plan.shown().size) < 0.001);
            for (progress, cells) in [(0.0, board.start(train)), (1.0, board.stop(train))] {
                let Some(cells) = cells.map(Bounds::from) else { continue };
                let cars = run.cars(progress).map(|car| car.bounds);
                let all = cars.reduce(|all, car| all.including(car.min()).including(car.max())).unwrap();
                prop_assert!(all.min().distance(cells.min()) + all.max().distance(cells.max()) < 0.001);
            }
        }
    }
}

#[test]
fn the_letter_at_a_stop_never_covers_a_cost() {
    let stopping = train(2, Heading::Down, None, Some(2));
    for (rows, wagons) in [
        (".../.W./.W./...", "W"),
        (".../.T./.T./...", ""),
        (".../TT./TT./...", ""),
    ] {
        let board = station(rows, &[stopping], wagons);
        let sign = super::ways::stop_sign(&board, &board.trains()[0]).unwrap();
        let (_, piece) = board.vehicles().next().unwrap();
        let figure = Bounds::around(footprint(piece).centre, Vec2::splat(0.3));
        assert!(sign.bounds.centre.y.round() == figure.centre.y, "{rows}");
        assert!(!sign.bounds.overlaps(figure), "{rows}");
    }
}
