//! Files of boards.

use proptest::prelude::*;

use super::*;

fn listed(text: &str) -> Vec<String> {
    let describe = |(line, board): (usize, Result<LargeBoard, BoardError>)| match board {
        Ok(board) => board.to_string(),
        Err(error) => format!("line {line}: {error}"),
    };
    read_file(text).into_iter().map(describe).collect()
}

#[test]
fn every_form_of_one_board_reads_the_same() {
    for text in [
        "3\n1 2 3\n8 0 4\n7 6 5",
        "# a/b\r\n3,3,\r\n\r\n1,2,3 # top\r\n8,0,4\r\n7,6,5\r\n,,",
        "1\t2\t3\r8\t0\t4\r7\t6\t5",
        "3\n1 2 3 8 0 4 7 6 5",
        "1 2 3 8 0 4 7 6 5",
        "1000 1 2 3 8 0 4 7 6 5",
        "7 1 2 3 8 0 4 7 6 5 31",
        "1 2 3/8 0 4/7 6 5 # done",
    ] {
        assert_eq!(listed(text), [RING], "{text}");
    }
}

#[test]
fn rows_are_told_from_size_lines_and_from_lists() {
    assert_eq!(listed("3 2\n1 4\n5 0"), ["3 2/1 4/5 0"]);
    assert_eq!(listed("2 2\n1 3\n2 0"), ["1 3/2 0"]);
    assert_eq!(listed("1 2 3 0\n4 5 6 7"), ["1 2 3 0/4 5 6 7"]);
    assert_eq!(listed("1 2 3 0\n1 2 0 3"), ["1 2/3 0", "1 2/0 3"]);
    assert_eq!(listed("1 2 3 0\n1 2 3 8 0 4 7 6 5"), ["1 2/3 0", RING]);
    assert!(listed("# nothing\n").is_empty());
}

#[test]
fn a_mistyped_board_is_one_fault_on_its_line() {
    let eleven = Vec::from_iter((0..121).map(|tile| tile.to_string())).join(" ");
    for (text, message) in [
        (
            "1 2 3 0\n4 5 6 7\n8 9 9 11",
            "line 3: tile 9 is repeated and 10",
        ),
        ("3\n\n1 2 3\n8 0\n7 6 5", "line 4: the rows differ"),
        ("3\n1 2 3\n8 x 4\n7 6 5", "line 3: row 2 has `x`"),
        (
            "4\n1 2 3\n8 0 4\n7 6 5",
            "line 1: the size line says 4×4, but the board under it is 3×3",
        ),
        ("3\n1 2 3\n4 5 0", "line 1: the size line says 3×3"),
        ("1 2\n3 4\n4 0", "line 3: tile 4 is repeated"),
        ("1 2 3 4 5 6 7 0", "line 1: 8 numbers make no square"),
        (&eleven, "line 1: the board is past the limit of 10×10"),
    ] {
        let found = listed(text);
        assert!(
            found.len() == 1 && found[0].starts_with(message),
            "{found:?}"
        );
    }
    let list = listed("1 2 3 8 0 4 7 6 6\n1 2 3 8 0 4 7 6 5");
    assert!(list[0].starts_with("line 1: tile 6") && list[1] == RING);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(512))]

    #[test]
    fn fuzz_a_file_gives_whole_boards_or_faults_on_its_lines(text in "([0-5]( |\n|,| [#/x])){0,12}|(?s).{0,40}") {
        for (line, board) in read_file(&text) {
            prop_assert!((1..=crate::text::lines(&text).count()).contains(&line));
            match board {
                Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
