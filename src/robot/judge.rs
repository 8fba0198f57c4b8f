//! The level files of Herbert Online Judge, as people type and save them.

use super::field::{Field, FieldError, FieldFault, ROBOT, SIDE, tile_of};
use super::lines;
use crate::text::UNDECODED;

/// Reads the rows, then maybe a line with the byte limit.
pub fn read_judge_file(text: &str) -> Result<(Field, Option<u32>), FieldError> {
    let text = &spaced(text);
    let (numbers, mut rows): (Vec<usize>, Vec<&str>) = (1..)
        .zip(lines(text).map(|(_, line)| line))
        .filter(|(_, line)| !line.trim().is_empty())
        .unzip();
    let on_its_line = |error: FieldError| error.on_lines(&numbers);
    let is_row = |line: &str| line.trim().starts_with(|c| tile_of(c).is_some());
    let is_number = |line: &str| line.trim().chars().all(|c| c.is_ascii_digit());
    let has_room_for_limit = rows.len() == SIDE + 1;
    let limit = rows.pop_if(|last| is_number(last) || (has_room_for_limit && !is_row(last)));
    let field = Field::parse(&rows).map_err(on_its_line)?;
    let read_limit = |line: &str| {
        let fault = if line.contains(UNDECODED) {
            FieldFault::Letter(UNDECODED)
        } else {
            FieldFault::Limit
        };
        let bytes = line.trim().parse().ok().filter(|&bytes| bytes > 0);
        bytes.ok_or_else(|| on_its_line(fault.at(Some(SIDE), None)))
    };
    Ok((field, limit.map(read_limit).transpose()?))
}

/// Whether the text is meant as a field, sound or not, rather than as a railway matrix.
pub fn looks_like_field(text: &str) -> bool {
    // A matrix may have a row of dots, or a title such as "xox", but never a long row with these letters.
    lines(&spaced(text)).any(|(_, line)| {
        let letters = || line.chars().filter(|letter| !letter.is_whitespace());
        letters().all(|letter| tile_of(letter).is_some())
            && letters().count() > SIDE / 2
            && line.contains([ROBOT, 'o'])
    })
}

/// With spaces for what a spreadsheet adds. An empty cell leaves its row short, which is refused.
fn spaced(text: &str) -> String {
    text.replace([',', ';', '"'], " ")
}
