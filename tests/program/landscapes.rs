//! A pack's picture that would crash or hang whoever draws it.

use std::fs;

use crate::calls::{folder_with, run_in};

const PACK: &[u8] =
    br#"(format: 1, id: "a", landscape: "a.svg", levels: [Railway(id: "b", rows: ["1.", ".1", ".1"])])"#;

fn svg(inside: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 90">{inside}</svg>"#)
}

fn sheet(attributes: &str) -> String {
    format!(r#"<rect width="160" height="90" {attributes}/>"#)
}

/// Masks that contain each other, on which the renderer overflows its stack.
fn cycle() -> String {
    let masks = [("a", "b"), ("b", "c"), ("c", "a")].map(|(id, next)| {
        format!(
            r#"<mask id="{id}">{}</mask>"#,
            sheet(&format!(r#"fill="white" mask="url(#{next})""#))
        )
    });
    masks.concat() + &sheet(r#"mask="url(#a)""#)
}

/// Writes `a.ron` there, with a picture that crashes whoever draws it.
pub fn write_crashing_pack(folder: &std::path::Path) {
    fs::write(folder.join("a.ron"), PACK).unwrap();
    fs::write(folder.join("a.svg"), svg(&cycle())).unwrap();
}

#[test]
fn a_picture_that_cannot_be_drawn_gets_a_warning_and_the_default_landscape() {
    let tile = r#"<pattern id="a" width="1300" height="1300" patternUnits="userSpaceOnUse"><circle r="9"/></pattern>"#;
    let filter = r#"<filter id="a"><feMorphology operator="dilate" radius="20"/></filter>"#;
    for (inside, why) in [
        (cycle(), "`a.svg` failed"),
        (tile.to_owned() + &sheet(r#"fill="url(#a)""#), "over 1 GB"),
        (
            filter.to_owned() + &sheet(r#"filter="url(#a)""#),
            "over 2.8 seconds to draw",
        ),
    ] {
        let folder = folder_with(&[("a.ron", PACK), ("a.svg", svg(&inside).as_bytes())]);
        for call in [&["check", "a.ron"][..], &["draw", "a.ron", "-o", "b.svg"]] {
            let run = run_in(folder.path(), call);
            let said = run.results + &run.messages;
            assert!(run.status == 0 && said.contains(why), "{call:?}: {said}");
        }
        let picture = fs::read_to_string(folder.path().join("b.svg")).unwrap();
        assert!(picture.contains("#scenery-"));
    }
}

#[test]
fn a_picture_that_is_drawn_in_part_is_shown_with_a_warning() {
    let picture =
        svg(&(sheet(r#"fill="red""#) + r#"<image href="sky.png" width="9" height="9"/>"#));
    let folder = folder_with(&[("a.ron", PACK), ("a.svg", picture.as_bytes())]);
    let run = run_in(folder.path(), &["draw", "a.ron", "-o", "b.svg"]);
    assert!(
        run.status == 0 && run.messages.contains("sky.png"),
        "{}",
        run.messages
    );
    let picture = fs::read_to_string(folder.path().join("b.svg")).unwrap();
    assert!(picture.contains("data:image/png") && !picture.contains("#scenery-"));
}
