use super::samples::{Edit, board, document, edited};
use crate::pack::tests::samples::COUNTRY;
use crate::pack::*;

#[test]
fn a_step_knows_what_it_changed_and_where() {
    use Changed::*;
    let before = document(COUNTRY);
    #[rustfmt::skip]
    let steps: [(Edit, _, _, _); 9] = [
        (|it| it.set_author("Another"), PackField("author"), None, None),
        (|it| it.set_board(1, board(&["1."])), LevelField("rows"), Some("double"), Some([1, 1])),
        (|it| it.set_siding(2, true), LevelField("siding"), Some("crates"), Some([2, 2])),
        (|it| it.set_level_id(2, "yard").unwrap(), LevelField("id"), Some("yard"), Some([2, 2])),
        (|it| it.add(3).unwrap(), Added(1), Some("level-4"), Some([2, 3])),
        (|it| it.delete(0).unwrap(), Deleted(1), Some("two-trains"), Some([0, 0])),
        (|it| it.reorder(0, 2), Moved, Some("two-trains"), Some([0, 2])),
        (|it| it.reorder(2, 0), Moved, Some("crates"), Some([2, 0])),
        (|_| (), Layout, None, None),
    ];
    for (edit, what, level, indices) in steps {
        let expected = Change {
            what,
            level: level.map(String::from),
            indices,
            from_disk: false,
        };
        assert_eq!(edited(&before, edit).change_since(&before), expected);
    }
    let theirs = document(&COUNTRY.replace("Go round", "Go").replace("Ana", "Another"));
    let change = theirs.succeeding(&before).change_since(&before);
    assert_eq!(
        (change.what, change.indices, change.from_disk),
        (Several(2), Some([2, 2]), true)
    );
}
