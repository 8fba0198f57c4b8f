//! Settings that a person has edited.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

fn after(text: &str, change: impl FnOnce(&mut Settings)) -> String {
    let folder = Folder::new();
    folder.write("settings.ron", text);
    folder.open().0.update(change);
    String::from_utf8(folder.read("settings.ron")).unwrap()
}

#[test]
fn a_slip_is_named_and_costs_no_other_setting() {
    for (slip, named) in [
        (&b"music_volum: 1"[..], "music_volum"),
        (b"music_volume: \"low\"", "float"),
        (b"language: es", "string"),
        (b"effects_volume: 2", "effects_volume"),
        (b"keys: {\"undo\": \"\xd1\"}", "UTF-8"),
        (
            b"keys: {\"undo\": \"U\", \"undo\": \"V\"}",
            "repeated key \"undo\"",
        ),
    ] {
        let folder = Folder::new();
        let text = [b"(effects_volume: 2,\r\n", slip, b",\r\nfull_screen: true)"].concat();
        folder.write("settings.ron", &text);
        let (store, Some(Notice::Ignored { cause, .. })) = folder.open::<Settings>() else {
            panic!("{named} passed, or was taken for damage");
        };
        assert!(
            cause.starts_with("line 2: ") && cause.contains(named),
            "{cause}"
        );
        let others = Settings {
            effects_volume: 2,
            full_screen: true,
            ..Settings::default()
        };
        assert_eq!((store.get(), folder.read("settings.ron")), (&others, text));
    }
}

const MINE: &str = r#"// Mine (for the laptop).
(
    window_size: (800, 600), // small
    /* too loud */ music_volum: 1,
    keys: {
        // For my left hand.
        "undo": "/",
    },
    language: Some("es") // last
)
// The end :)
"#;

#[test]
fn a_write_changes_only_what_has_changed() {
    for line_end in ["\n", "\r\n"] {
        let mine = MINE.replace('\n', line_end);
        let resized = after(&mine, |it| it.window_size = (900, 700));
        assert_eq!(resized, mine.replace("(800, 600)", "(900, 700)"));
        let added = MINE.replace(" // last\n", ", // last\n    full_screen: true,\n");
        let full = after(&mine, |it| it.full_screen = true);
        assert_eq!(full, added.replace('\n', line_end));
    }
    assert!(after(MINE, |it| it.keys.clear()).contains("keys: // For my left hand.\n    {},"));
    assert_eq!(
        after("() // bare", |it| it.music_volume = 0),
        "(\n    music_volume: 0,\n) // bare"
    );
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_settings_that_can_be_read_can_be_changed_in_place(at: Index, cut in 0..6usize, patch in r#"[ -~\n\rñ]{0,3}"#) {
        let mut text = Vec::from_iter(MINE.chars());
        let start = at.index(text.len() - cut);
        text.splice(start..start + cut, patch.chars());
        let text = String::from_iter(text);
        if let Ok((mut settings, _)) = Settings::read(&text) {
            (settings.window_size, settings.full_screen) = ((901, 701), true);
            settings.keys.insert("redo".into(), "//".into());
            let written = settings.written_into(&text);
            prop_assert_eq!(Settings::read(&written.unwrap()).unwrap().0, settings);
        }
    }
}
