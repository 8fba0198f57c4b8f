//! What released seeds gave, which every later version must give too.

use crate::slide::shuffle;

#[test]
fn the_yard_is_shuffled_as_it_was() {
    for (goal, depth, seed, board) in [
        ("1 2 3/4 5 0", 20, 1, "4 3 2/1 5 0"),
        ("1 2 3 4/5 6 7 0", 12, 2, "1 4 0 7/5 6 3 2"),
        ("1 2 3/4 5 6/7 8 0", 10, 3, "1 6 2/5 3 8/4 7 0"),
        (
            "1 2 3 4/5 6 7 8/9 10 11 0",
            16,
            4,
            "1 4 6 11/5 2 0 7/9 10 3 8",
        ),
        (
            "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0",
            20,
            5,
            "3 9 0 7/1 2 4 6/10 5 11 8/13 14 15 12",
        ),
    ] {
        let shuffled = shuffle(goal.parse().unwrap(), depth, seed);
        assert_eq!(shuffled.board().to_string(), board);
    }
}
