//! `via-libre share`, and its zips and links in the other commands.

use std::fs;

use crate::calls::{folder_with, run_in};

const PACK: &[u8] = include_bytes!("../formats/pack-1-country.ron");
const PICTURE: (&str, &[u8]) = (
    "pack-1-country.svg",
    include_bytes!("../formats/pack-1-country.svg"),
);
const SITE: &str = "https://example.org/via-libre/";

#[test]
fn a_zip_and_a_link_open_wherever_the_pack_does() {
    let (designer, friend) = (folder_with(&[("a.ron", PACK), PICTURE]), folder_with(&[]));
    let call = ["share", "a.ron", "-o", "b.zip", "--link", "--site", SITE];
    let shared = run_in(designer.path(), &call);
    assert_eq!((shared.status, &*shared.messages), (0, ""));
    let link = shared.results.trim_end();
    assert!(link.starts_with(&format!("{SITE}#pack=")));
    assert_eq!(run_in(designer.path(), &["check", "."]).status, 0);
    fs::copy(designer.path().join("b.zip"), friend.path().join("b.zip")).unwrap();

    for call in [
        &["solve", "--json"][..],
        &["import"],
        &["share", "--link", "--site", SITE],
    ] {
        let expected = run_in(designer.path(), &[call, &["a.ron"]].concat()).results;
        for pack in ["b.zip", link] {
            let run = run_in(friend.path(), &[call, &[pack]].concat());
            assert_eq!((run.status, &run.results), (0, &expected), "{call:?}");
        }
    }
    for (pack, name) in [("b.zip", "b.zip"), (link, "link")] {
        let run = run_in(friend.path(), &["check", pack]);
        assert!(
            run.results
                .starts_with(&format!("{name}: pack country, 3 levels"))
        );
    }
    assert_eq!(fs::read_dir(friend.path()).unwrap().count(), 1);
}

#[test]
fn a_picture_that_stays_behind_is_warned_of() {
    let noise = (1..4000_u64).map(|n| n.wrapping_pow(9).to_string());
    let large = format!("<svg><!-- {} --></svg>", String::from_iter(noise));
    let folder = folder_with(&[("a.ron", PACK), (PICTURE.0, large.as_bytes())]);
    let run = run_in(folder.path(), &["share", "a.ron", "--link"]);
    assert!(run.status == 0 && run.results.len() < 8000);
    assert!(run.messages.contains("without it") && run.messages.contains("-o NAME.zip"));

    fs::remove_file(folder.path().join(PICTURE.0)).unwrap();
    let run = run_in(folder.path(), &["share", "a.ron", "-o", "a.zip"]);
    assert!(run.status == 0 && run.messages.contains(PICTURE.0));
}

#[test]
fn a_wrong_call_names_its_cause_and_writes_nothing() {
    let folder = folder_with(&[("a.ron", PACK), ("mine.zip", b"mine")]);
    for (call, cause) in [
        ("share a.ron", "--link"),
        ("share a.ron -o mine.zip", "--force"),
        ("share a.ron -o a.ron --force", "end in .zip"),
        ("share b.ron -o b.zip", "b.ron"),
        ("share a.txt --link", "import"),
        ("check mine.zip", "cannot be read as a zip"),
        ("edit new.zip", "cannot read"),
        ("check https://example.org/#pack=1-900-H4sI", "cut short"),
        ("play https://example.org/#pack=1-900-H4sI", "cut short"),
    ] {
        let run = run_in(folder.path(), &Vec::from_iter(call.split(' ')));
        let is_refused = run.status == 2 && run.messages.contains(cause);
        assert!(is_refused, "{call}: {}", run.messages);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read(folder.path().join("mine.zip")).unwrap(), b"mine");
}

#[test]
fn a_zip_of_the_first_format_opens_whole() {
    let zip = include_bytes!("../formats/pack-1-country.zip");
    let folder = folder_with(&[("a.ron", PACK), PICTURE, ("b.zip", zip)]);
    let [loose, zipped] = ["a.ron", "b.zip"].map(|pack| {
        let picture = format!("{pack}.svg");
        let run = run_in(folder.path(), &["draw", pack, "-o", &picture]);
        assert_eq!((run.status, run.messages.as_str()), (0, ""));
        fs::read(folder.path().join(picture)).unwrap()
    });
    assert!(loose == zipped);
}

#[test]
fn the_manuals_countries_are_clean_and_look_the_same_from_their_zips_and_their_links() {
    for pack in ["docs/greece/greece.ron", "docs/portugal/portugal.ron"] {
        assert_travels_whole(&crate::project_file(pack));
    }
}

fn assert_travels_whole(pack: &std::path::Path) {
    let folder = folder_with(&[]);
    let pack = pack.to_str().unwrap();
    let call = ["share", pack, "-o", "a.zip", "--link", "--site", SITE];
    let shared = run_in(folder.path(), &call);
    assert_eq!((shared.status, &*shared.messages), (0, ""));
    let sheets = [pack, "a.zip", shared.results.trim_end()].map(|pack| {
        let checked = run_in(folder.path(), &["check", pack]);
        assert!(
            checked.results.contains("5 levels, clean"),
            "{}",
            checked.messages
        );
        let call = ["draw", pack, "--look", "-o", "a.svg", "--force"];
        assert_eq!(run_in(folder.path(), &call).messages, "");
        fs::read_to_string(folder.path().join("a.svg")).unwrap()
    });
    assert!(sheets[0].matches("data:image/png").count() > 10);
    assert!(sheets.iter().all(|sheet| *sheet == sheets[0]));
}
