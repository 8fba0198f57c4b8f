//! The manual's recipe for a new language, followed for a made-up one.

use include_dir::{Dir, DirEntry, File};

use crate::assets::ASSETS;
use crate::explain::Explainer;
use crate::language::{Language, PRETENDED};
use crate::pack::Pack;
use crate::railway::insight::ladder;
use crate::railway::samples::board;

/// The made-up language is English with this in front of every message.
const ACCENT: &str = "¤";

fn translated(file: &File) -> DirEntry<'static> {
    let lines = file.contents_utf8().unwrap().lines().map(|line| {
        let is_message = line.starts_with(char::is_lowercase) || line.contains(".fix =");
        line.replacen('=', &format!("= {ACCENT}"), is_message.into())
    });
    let path = format!("text/tlh/{}", file.path().file_name().unwrap().display());
    let text = Vec::from_iter(lines).join("\n");
    DirEntry::File(File::new(path.leak(), text.leak().as_bytes()))
}

#[test]
fn a_translated_copy_of_the_english_folder_is_all_that_a_language_needs() {
    let english = ASSETS.get_dir("text/en").unwrap().files();
    let copy = Dir::new("text/tlh", Vec::from_iter(english.map(translated)).leak());
    let mut folders = ASSETS.get_dir("text").unwrap().entries().to_vec();
    folders.push(DirEntry::Dir(copy));
    let all = Language::all_in(Box::leak(Box::new(Dir::new("text", folders.leak()))));
    PRETENDED.with(|pretended| assert!(pretended.set(all.leak()).is_ok()));

    let offered = Language::all().iter().find(|it| it.code() == "tlh");
    let mut said = vec![
        offered.unwrap().name(),
        Language::of("tlh-QO").say("story", []),
    ];
    let board = board("111..11/1..1111/111.11./1.11.11");
    let explainer = Explainer::of("tlh");
    said.extend(ladder(&board).iter().map(|it| explainer.hint(&board, it)));
    let ragged = r#"(format: 1, id: "a", levels: [Railway(id: "b", rows: ["1.", "1"])])"#;
    let report = Pack::parse("a.ron", ragged.as_bytes()).unwrap_err();
    let finding = report.in_language("tlh").findings()[0].clone();
    said.extend([finding.cause, finding.fix]);
    assert!(said.len() > 4);
    assert!(said.iter().all(|it| it.starts_with(ACCENT)), "{said:#?}");
}
