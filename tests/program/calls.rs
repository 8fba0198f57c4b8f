//! Calling the program, and what every command promises whoever calls it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{project_file, via_libre};

/// The exit status, the results and the messages.
pub fn outcome(command: &mut assert_cmd::Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [results, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), results, messages)
}

pub struct Run {
    pub status: i32,
    pub results: String,
    pub messages: String,
}

pub fn run_in(folder: &Path, arguments: &[&str]) -> Run {
    let (status, results, messages) = outcome(via_libre().current_dir(folder).args(arguments));
    Run {
        status,
        results,
        messages,
    }
}

pub fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    folder
}

pub fn case(name: &str) -> Vec<u8> {
    fs::read(project_file("tests/cases").join(name)).unwrap()
}

/// The paths of the files in a folder of tests/cases.
pub fn cases_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project_file("tests/cases").join(folder)).unwrap();
    entries
        .map(|entry| entry.unwrap().path().to_str().unwrap().into())
        .collect()
}

#[test]
fn a_closed_pipe_is_no_fault_and_hides_none() {
    let folder = folder_with(&[
        ("a.txt", b"101"),
        ("full.txt", b"111"),
        ("a.ron", include_bytes!("../formats/pack-1.ron")),
        ("stairs.txt", &case("robot/stairs.txt")),
        ("idle.h", b"l"),
    ]);
    for (call, status) in [
        ("solve a.txt a.ron", 0),
        ("solve full.txt", 1),
        ("check a.ron", 0),
        ("check --json a.ron", 0),
        ("import a.txt", 0),
        ("generate --seed 1 --count 1", 0),
        ("slide solve 1,2/0,3", 0),
        ("slide solve 1,1/0,3 1,2/0,3", 2),
        ("slide study 1,2/0,3", 0),
        ("robot trace idle.h", 0),
        ("robot run stairs.txt idle.h", 1),
        ("robot golf stairs.txt --seconds 0", 0),
        ("completions bash", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = Command::new(via_libre().get_program())
            .env("VIA_LIBRE_HOME", folder.path())
            .current_dir(&folder)
            .args(call.split(' '))
            .stdin(Stdio::null())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .status();
        assert_eq!(ended.unwrap().code(), Some(status), "{call}");
    }
}

#[cfg(unix)]
#[test]
fn a_bad_file_is_named_with_its_line_and_no_control_character() {
    let name = "\u{1b}[2J\u{9b}\r.";
    let names = ["txt", "ron"].map(|ending| format!("{name}{ending}"));
    // The second ends in the middle of a character.
    for contents in [&b"\n\x1b[2J\x07"[..], b"\n\xe2\x82"] {
        let folder = folder_with(&[(&names[0], contents), (&names[1], contents)]);
        let [text, pack] = [&*names[0], &*names[1]];
        for (call, line) in [
            (&["solve", text][..], ".txt: line 2"),
            (&["import", text], ".txt: line 2"),
            (&["robot", "trace", text], ".txt: line 2"),
            (&["robot", "golf", text], ".txt: line 2"),
            (&["solve", pack], ".ron:2:1"),
            (&["check", "."], ".ron:2:1"),
        ] {
            let messages = run_in(folder.path(), call).messages;
            let is_raw = messages.contains(|c: char| c.is_control() && c != '\n');
            assert!(messages.contains(line) && !is_raw, "{call:?}: {messages:?}");
        }
    }
}
