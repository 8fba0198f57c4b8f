use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::read::Matrix;
use super::*;
use crate::railway::Column;

fn answer(text: impl AsRef<[u8]>) -> String {
    match solve(text.as_ref()) {
        Ok(answer) => answer.to_string(),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, line: usize, cause: &str) {
    let message = answer(text);
    let is_named = message.starts_with(&format!("line {line}: ")) && message.contains(cause);
    assert!(is_named, "{message}");
}

#[test]
fn every_way_of_typing_a_board_reads_the_same() {
    for text in [
        "110\n0.1",
        "2 3\r1 1 0\r\r0 . 1\r",
        "\n\n  1  1\u{a0}0  \n\t0\u{202f}.\u{a0}1\n\n",
        "1\t1\t0\t\t\n\t\t\n0\t.\t1\t",
        "1, 1,\t0,,\n0 ; . ; 1;",
        "\"2\",\"3\",\"\"\n\"\",\" \",\"\"\n\"1\",\" 1\",0\n\"0\"\".\"\"1\"",
        "110,\n\"0.1\"",
        "sep=,\nLevel 3\n\"An odd, quote\n12 of 40\n\n2,3\n110\n0.1",
        "1,\t1,0\n0,.\t,1",
        "sep=;\n1;1;0\n0;.;1",
        "\"SEP=,\"\nThe old bridge\nLevel 3,,\n1,1,0\n0,.,1",
        "Here it is:\n```text\n110\n0.1\n```\n",
        "~~~\n2 3\n110\n0.1\n~~~",
        "1.0, 1., -0.0\n0e0 . 1.000000000000000000e+00",
        "1,0;1,00;0,0\n0,0\t.\t1,0E+00",
        "\"1,0\",\"1,0\",\"0,0\"\n0,.,1;;",
    ] {
        let matrix = read_board(text.as_bytes()).unwrap();
        assert_eq!(matrix.rows, ["110", "0.1"], "{text:?}");
    }
}

#[test]
fn the_size_line_is_never_a_row() {
    assert_eq!(answer("2 2\n1 0\n1 0"), "0 2");
    assert_eq!(answer("2 2\n2 2\n1 1"), "Invalid row 1\nInvalid row 2");
    assert_eq!(answer("1 1\n0"), "0 1");
    assert_eq!(answer("1 0\n0 1"), "1 1 2");
    assert_eq!(answer("1 0\n".repeat(5) + "1 1"), "Invalid row 6");
    assert_refused("1 1\n0 1", 2, "two columns needs a size line");
    assert_refused("1 0\n1 1\n0 1", 1, "looks like a row");
    assert_refused("Title\n\"1\";.;0\n1 3\n101", 2, "looks like a row");
    assert_refused("a\nb\nc\nd\ne\n1 3\n101", 1, "first five lines");
}

#[test]
fn each_fault_names_its_line_and_cause() {
    assert_refused("", 1, "empty");
    assert_refused("(\n    format: 1,", 1, "ends in .ron");
    assert_refused("// My pack.\n(", 1, "ends in .ron");
    assert_refused("3 3", 1, "says 3 rows, but the matrix has 0");
    assert_refused(
        "101\r\n\r\n10\r\n",
        3,
        "2 cells, but the first row (line 1) has 3",
    );
    assert_refused("101\r\r1x1", 3, "unknown cell `x` in column 2");
    assert_refused("101\n1 0 11", 2, "`11` in column 3 has several characters");
    assert_refused("101\n\"1 0 1\"", 2, "several characters");
    assert_refused("101\n1 0 \"1", 2, "unknown cell `\"1`");
    assert_refused("101\n1 \u{1b}[2J 1", 2, "`\\u{1b}[2J`");
    assert_refused("101\n1\u{200b}01", 2, "`\\u{200b}`");
    assert_refused("101\n1 0,,1", 2, "empty cell in column 3");
    assert_refused("101\n1, ;0,1", 2, "empty cell in column 2");
    assert_refused("101\n1,\"\",0,1", 2, "empty cell in column 2");
    assert_refused(",1,0\n1,0,", 1, "empty cell in column 1");
    assert_refused("\t1\t0\n1\t0\t", 1, "empty cell in column 1");
    assert_refused("0000\n\n2220", 3, "length 2");
    assert_refused(b"101\n1\xa00\xa01", 2, "save the file as UTF-8");
    assert_refused(b"1\x000\x00", 1, "save the file as UTF-8");
}

#[test]
fn a_mistyped_first_row_never_passes_for_a_title() {
    for text in [
        "lOl\n101",
        "one 0 one\n1 0 1",
        "nan,nan,nan\n1,0,1",
        "101lll1\n101",
        "l O\n1 0 1",
    ] {
        assert_refused(text, 1, "unknown cell");
    }
    assert_refused("Title\nleft,mid,right\n1,0,1", 2, "unknown cell `left`");
    assert_refused("Title\n1,x,1\n1,0,1", 2, "unknown cell `x`");
    assert_refused("```101\n101\n```", 1, "unknown cell");
    assert_eq!(answer(b"V\xeda\n1 0 1"), "0 2");
}

#[test]
fn a_number_is_a_cell_only_if_it_equals_a_digit() {
    assert_eq!(answer("2.0 2e0 0.0"), "0 3");
    for cell in ["0.5", "0,5", "1e1", "01", "-1.0"] {
        assert_refused(format!("1;0;1\n1;{cell};0"), 2, "in column 2 has several");
    }
    assert_refused("1,0 0,0 1,0", 1, "decimal comma");
}

#[test]
fn what_follows_a_matrix_is_named_for_what_it_is() {
    assert_refused("1 3\n101\n\n2 3\n101\n011", 4, "a second matrix");
    assert_refused("1 3\n101\n12 10", 3, "a second matrix");
    assert_refused("101\n".repeat(5) + "2 3\n101\n011", 6, "a second matrix");
    assert_refused("101\n\n1 3\n101", 1, "a second matrix");
    assert_refused("Bridge\n101\nTunnel\n011", 3, "one matrix");
    assert_refused("```\n101\n```\n```\n011\n```", 4, "one matrix");
    assert_refused("1 2 3/4 0 5", 1, "slide solve");
}

#[test]
fn other_pieces_are_solved_as_a_board() {
    assert_eq!(answer("2 2 0 0\n0 > 1 0\n0 0 0 #"), "1 3");
    assert_eq!(answer("#0\n0#"), "No solution");
    assert_eq!(answer("333\n0#0\n1<1"), "Invalid row 1\nInvalid row 3");
}

#[test]
fn each_limit_is_reached_and_no_more() {
    let wide = |width: usize| format!("0{}\n", "1".repeat(width - 1));
    assert_eq!(answer(wide(100_000)), "0 1");
    assert_refused(wide(100_001), 1, "limit of 100000");
    assert_eq!(answer("01\n".repeat(100_000)), "0 1");
    assert_refused("01\n".repeat(100_001), 100_001, "limit of 100000");
    assert_refused(format!("1 {}", "9".repeat(40)), 1, "limit of 100000");

    let with_rock = |height: usize, width: usize| {
        wide(width).replacen("1\n", "#\n", 1) + &wide(width).repeat(height - 1)
    };
    assert_eq!(answer(with_rock(32, 32)), "0 1");
    assert_refused(with_rock(33, 32), 1, "32 rows");
    assert_refused(with_rock(32, 33), 1, "32 columns");
    assert_refused("01\n".repeat(40) + "0#", 41, "32 rows");

    assert!(read_board(wide(32).repeat(32).as_bytes()).is_ok());
    for text in [wide(33), wide(2).repeat(33), "33 2".into()] {
        let message = read_board(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains("limit of 32"), "{message}");
    }
}

#[test]
fn an_endless_line_is_refused() {
    for byte in [b'1', b' ', 0, 0xff] {
        let message = solve(io::repeat(byte)).unwrap_err().to_string();
        assert!(
            message.starts_with("line 1: the line is longer"),
            "{message}"
        );
    }
}

/// Gives a byte at a time, so that a read ends inside every character and every CRLF.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

/// Rows of cars, on either side of the size of a board.
fn cars() -> impl Strategy<Value = Vec<String>> {
    (1..40usize, 1..40usize).prop_flat_map(|(height, width)| {
        let cells = prop::collection::vec(select(&['1', '1', '1', '0', '.'][..]), width);
        prop::collection::vec(cells.prop_map(String::from_iter), height)
    })
}

fn typed(rows: &[String], separator: &str, quote: &str, end: &str) -> String {
    let row = |row: &String| {
        let cells = row.chars().map(|cell| format!("{quote}{cell}{quote}"));
        Vec::from_iter(cells).join(separator) + end
    };
    let body: String = rows.iter().map(row).collect();
    format!("{} {}{end}{body}", rows.len(), rows[0].len())
}

/// Looks at every gap from every cell.
fn brute_force(rows: &[String]) -> Answer {
    let cost = |row: &String, column: usize| {
        let gaps = row.match_indices(['0', '.']);
        gaps.map(|(gap, _)| gap.abs_diff(column) as u64).min()
    };
    let total = |column| {
        rows.iter()
            .map(|row| cost(row, column))
            .sum::<Option<u64>>()
    };
    let columns = 0..rows[0].len();
    match columns.clone().filter_map(total).min() {
        Some(minimum) => {
            let best = columns.filter(|&column| total(column) == Some(minimum));
            let columns = best.map(Column).collect();
            Answer::Cheapest { minimum, columns }
        }
        None => {
            let full = (0..rows.len()).filter(|&row| cost(&rows[row], 0).is_none());
            Answer::FullRows(full.collect())
        }
    }
}

/// Both readers end without a panic, and agree on whatever is a board.
fn check_bytes(bytes: &[u8]) {
    let solved = solve(bytes).map_err(|error| error.to_string());
    if let Ok(Matrix { board, .. }) = read_board(bytes) {
        assert_eq!(
            solved,
            Ok(Answer::of(&board, &crate::railway::solve(&board)))
        );
    } else if let Err(message) = solved {
        assert!(message.starts_with("line ") && !message.contains(char::is_control));
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_matrix_in_any_layout_agrees_with_brute_force(
        rows in cars(),
        separator in select(&["", " ", ",", ";", "\t", ", ", "  ", "\u{a0}"][..]),
        quote in select(&["", "", "\""][..]),
        end in select(&["\n", "\r", "\r\n", ";;\n", " \n\n"][..]),
        utf16: bool,
    ) {
        let text = typed(&rows, separator, quote, end);
        let bytes = match utf16 {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
            false => text.into_bytes(),
        };
        prop_assert_eq!(solve(Trickle(&bytes)).unwrap(), brute_force(&rows));
    }

    #[test]
    fn fuzz_matrix_with_arbitrary_bytes(bytes: Vec<u8>, text in "[0-3.<>#\"\n\r\t ,;ñ]{0,24}") {
        check_bytes(&bytes);
        check_bytes(text.as_bytes());
    }

    #[test]
    fn fuzz_matrix_with_mutations(rows in cars(), at: Index, cut in 0..3usize, patch in "[ -@\n\r]{0,3}") {
        let mut text = typed(&rows, " ", "", "\n");
        let start = at.index(text.len() - cut);
        text.replace_range(start..start + cut, &patch);
        check_bytes(text.as_bytes());
    }

    #[test]
    fn fuzz_matrix_quick_reading_agrees_with_the_general_one(
        row in "[01.]{1,5}",
        gap in "[ ,;\t\u{a0}\"2]{0,3}",
        quote in "\"?",
        (before, after) in ("[ ,\t\"]?", "[ ,\t\"1]{0,2}"),
    ) {
        let quoted = row.chars().map(|cell| format!("{quote}{cell}{quote}"));
        let line = before + &Vec::from_iter(quoted).join(&gap) + &after;
        let (mut quick, mut general) = (Vec::new(), Vec::new());
        if cells::read_evenly_spaced(line.as_bytes(), &mut quick).is_some() {
            prop_assert_eq!(cells::read_any_layout(&line, &mut general), Ok(()));
            prop_assert_eq!(quick, general);
        }
    }
}
