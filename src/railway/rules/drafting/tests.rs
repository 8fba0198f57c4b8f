use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::railway::samples::junction;

fn board(rows: &str, costs: &[(char, u32)]) -> Board {
    let rows = Vec::from_iter(rows.split('/'));
    Board::parse(&rows, 1, &BTreeMap::from_iter(costs.iter().copied())).unwrap()
}

fn at(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

#[test]
fn a_new_piece_replaces_all_that_it_touches_and_is_spelt_by_its_shape() {
    let start = board("333./1..A/...A", &[]);
    let paint = |brush, one, other| start.painted(brush, one, other);
    let plain = |one, other| paint(Brush::Piece(Kind::Plain), one, other).unwrap();
    assert_eq!(plain(at(0, 1), at(0, 1)), board(".1../1..A/...A", &[]));
    assert_eq!(plain(at(1, 1), at(1, 0)), board("333./22.A/...A", &[]));
    assert_eq!(plain(at(2, 1), at(1, 2)), board("333./1BBA/.BBA", &[]));
    let heavy = board("333./1..A/BB.A", &[('B', 4)]);
    assert_eq!(paint(Brush::Heavy, at(2, 0), at(2, 1)), Some(heavy));
    assert_eq!(paint(Brush::Piece(Kind::Rock), at(2, 0), at(2, 1)), None);
    assert_eq!(paint(Brush::Piece(Kind::Plain), at(2, 3), at(2, 4)), None);
}

#[test]
fn a_piece_moves_only_into_free_cells_and_never_merges_with_a_namesake() {
    let start = board("A..A/#...", &[]);
    let id = start.at(at(0, 3)).unwrap();
    assert_eq!(start.moved(id, at(0, 1)), Some(board("AB../#...", &[])));
    assert_eq!(start.moved(id, at(1, 0)), None);
    assert_eq!(start.moved(id, at(2, 0)), None);
}

#[test]
fn a_cost_changes_one_vehicle_and_brings_a_letter_only_while_it_needs_one() {
    let start = board("H.H.22#", &[('H', 3)]);
    let price =
        |board: &Board, column, cost| board.priced(board.at(at(0, column)).unwrap(), Energy(cost));
    let first = board("A.H.22#", &[('A', 4), ('H', 3)]);
    assert_eq!(price(&start, 0, 4), Some(first));
    let dearer = price(&start, 4, 9).unwrap();
    assert_eq!(dearer.rows(), ["H.H.AA#"]);
    assert_eq!(price(&dearer, 4, 2).as_ref(), Some(&start));
    for (column, cost) in [(0, 0), (0, 100), (6, 2)] {
        assert_eq!(price(&start, column, cost), None);
    }
}

#[test]
fn resizing_drops_what_no_longer_fits_and_narrows_the_gauge() {
    let start = board("1.22/.#..", &[]);
    assert_eq!(start.resized(Edge::Right, -1), Some(board("1../.#.", &[])));
    assert_eq!(start.resized(Edge::Left, -1), Some(board(".22/#..", &[])));
    let taller = board("..../1.22/.#..", &[]);
    assert_eq!(start.resized(Edge::Top, 1), Some(taller));
    assert_eq!(start.resized(Edge::Bottom, -2), None);
    assert_eq!(start.resized(Edge::Right, 29), None);
    let narrowed = start.with_gauge(4).unwrap().resized(Edge::Right, -1);
    assert_eq!(narrowed.unwrap().gauge(), 3);
}

#[test]
fn there_can_be_more_tall_vehicles_than_letters() {
    let mut full = Board::new(8, 32, 1, Vec::new()).unwrap();
    for (row, column) in (0..128).map(|number| (number / 32 * 2, number % 32)) {
        let (top, bottom) = (at(row, column), at(row + 1, column));
        full = full
            .painted(Brush::Piece(Kind::Plain), top, bottom)
            .unwrap();
    }
    let reread = Board::parse(&full.rows(), 1, &full.costs()).unwrap();
    assert_eq!(reread.vehicles().len(), 128);
}

#[test]
fn a_junction_keeps_its_tracks_and_a_painted_track_has_its_train_back() {
    let start = junction(".1.../.....", &[2, 4]);
    let painted = start.painted(Brush::Piece(Kind::Plain), at(1, 3), at(1, 3));
    assert_eq!(painted, Some(junction(".1.../...1.", &[2, 4])));
    assert_eq!(painted.unwrap().waiting().len(), 2);
    let wider = junction("..1.../......", &[3, 5]);
    assert_eq!(start.resized(Edge::Left, 1), Some(wider));
    assert_eq!(start.resized(Edge::Right, -2), None);
    assert_eq!(start.resized(Edge::Bottom, 15), None);
    let narrower = junction("1111", &[1, 2, 4]).resized(Edge::Left, -1);
    assert_eq!(narrower, Some(junction("111", &[1, 3])));
}

#[test]
fn tracks_are_added_moved_and_removed_within_the_rules() {
    let with = |tracks| Some(junction("11.11", tracks));
    let start = board("11.11", &[]).as_junction().unwrap();
    assert_eq!(Some(&start), with(&[2, 4]).as_ref());
    assert_eq!(start.track_toggled(0), with(&[1, 2, 4]));
    assert_eq!(
        start.track_toggled(0).unwrap().track_toggled(1),
        with(&[1, 4])
    );
    assert_eq!(start.track_toggled(1), None);
    assert_eq!(start.track_moved(Column(1), Column(4)), with(&[4, 5]));
    assert_eq!(start.track_moved(Column(1), Column(3)), None);
    let double = with(&[4, 5]).unwrap().with_gauge(2).unwrap();
    assert_eq!(double.tracks(), [Column(1), Column(3)]);
    assert_eq!(double.track_at(2), Some(Column(1)));
    assert_eq!(double.with_gauge(3), None);
}

proptest! {
    #[test]
    fn fuzz_every_draft_reads_back_as_it_was_written(
        changes in prop::collection::vec((0..7_u8, [0..6_usize, 0..6, 0..6, 0..6]), 0..30),
    ) {
        let mut draft = board("A.A../.22.#/B.<.B/B...B", &[('A', 5)]);
        for (choice, [a, b, c, d]) in changes {
            let (one, other) = (at(a, b), at(c, d));
            let edge = [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right][a % 4];
            let changed = match choice {
                0 => draft.painted(Brush::Piece(Kind::Plain), one, other),
                1 => draft.painted(Brush::Heavy, one, other),
                2 => draft.painted(Brush::Piece(Kind::Rock), one, one),
                3 => draft.erased(one),
                4 => draft.at(one).and_then(|id| draft.moved(id, other)),
                5 => draft.at(one).and_then(|id| draft.priced(id, Energy(c as u32))),
                _ => draft.resized(edge, b as isize - 2),
            };
            draft = changed.unwrap_or(draft);
            let reread = Board::parse(&draft.rows(), draft.gauge(), &draft.costs());
            prop_assert_eq!(reread.as_ref(), Ok(&draft));
        }
    }
}
