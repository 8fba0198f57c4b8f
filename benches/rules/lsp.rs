//! The language server: from an edit to its findings and hints, against opening the pack.

use std::thread;

use lsp_server::{Connection, Message};
use serde_json::{Value, json};
use via_libre::internals::pack::{Content, Level, Pack, RailwayLevel, SHIPPED};
use via_libre::internals::{lsp, railway, slide};

use crate::{best_of, report};

const LEVELS: usize = 200;
const URI: &str = "untitled:bench.ron";

pub fn run() {
    let (client, connection) = Connection::memory();
    let server = thread::spawn(|| lsp::serve(connection, slide::Solver::new(None)).is_ok());
    let send = |message: Value| {
        let message: Message = serde_json::from_value(message).expect("it is a message");
        client.sender.send(message).expect("the server listens");
    };
    send(json!({"id": 0, "method": "initialize", "params": {"capabilities": {}}}));
    client.receiver.recv().expect("the server answers");
    send(json!({"method": "initialized", "params": {}}));

    // Findings are sent before the answer to any request.
    let hints = || {
        let [start, end] = [0, u32::MAX].map(|line| json!({"line": line, "character": 0}));
        let params = json!({"textDocument": {"uri": URI}, "range": {"start": start, "end": end}});
        send(json!({"id": 1, "method": "textDocument/inlayHint", "params": params}));
        let answer = (client.receiver.iter()).find(|sent| matches!(sent, Message::Response(_)));
        let count = json!(answer)["result"].as_array().map_or(0, Vec::len);
        assert!(count >= LEVELS - 1, "only {count} levels have a hint");
    };
    let edit = |text: &str| {
        send(json!({"method": "textDocument/didChange", "params": {
            "textDocument": {"uri": URI, "version": 1}, "contentChanges": [{"text": text}],
        }}));
        hints();
    };

    let mut pack = campaign();
    let opening = best_of(1, || {
        let file = json!({"uri": URI, "languageId": "ron", "version": 0, "text": pack.to_ron()});
        send(json!({"method": "textDocument/didOpen", "params": {"textDocument": file}}));
        hints();
    });
    let texts = Vec::from_iter((0..10).map(|seed| {
        let board = railway::fresh_board(seed, 6).expect("the generator makes one");
        pack.levels[LEVELS / 2].content = Content::Railway(RailwayLevel::new(board));
        pack.to_ron()
    }));
    let unclosed = |text: &String| text.replace("\"level-100\",", "\"level-100,");
    for (figure, texts) in [
        ("A changed board in a pack of 200", texts.clone()),
        ("A lost quote in it", texts.iter().map(unclosed).collect()),
    ] {
        let mut versions = texts.iter();
        let time = best_of(texts.len(), || versions.next().map(|text| edit(text)));
        report(figure, time, "Opening it", opening);
    }
    send(json!({"method": "exit"}));
    assert!(server.join().expect("the server does not panic"));
}

/// The countries' levels, from the last, and over again if they are too few.
fn campaign() -> Pack {
    let packs = SHIPPED
        .files()
        .map(|file| Pack::parse("shipped.ron", file.contents()));
    let mut levels = Vec::from_iter(packs.flatten().flat_map(|pack| pack.levels));
    levels.retain(|level| matches!(level.content, Content::Railway(_)));
    let numbered = |(number, level): (usize, &Level)| {
        let mut level = level.clone();
        (level.id, level.siding, level.depot) = (format!("level-{number}"), false, false);
        level
    };
    let levels = levels.iter().rev().cycle().take(LEVELS);
    Pack::new("bench", levels.enumerate().map(numbered).collect())
}
