//! `via-libre lsp`, spoken to as an editor would.

use lsp_server::Message;
use serde_json::{Value, json};

use crate::via_libre;

const URI: &str = "untitled:mine.ron";
const PACK: &str = r#"(format: 1, id: "mine", name: "🚂ñ", theme: "perú",
levels: [Railway(id: "first", rows: ["111..11", "1..1111", "111.11.", "1.11.11"])])"#;

/// The exit status, and all that the server sends. A message with an id is a request.
fn session(messages: &[Value]) -> (i32, Vec<Value>) {
    let opening = [
        json!({"id": 0, "method": "initialize", "params": {"capabilities": {}}}),
        json!({"method": "initialized", "params": {}}),
        json!({"method": "textDocument/didOpen", "params": {
            "textDocument": {"uri": URI, "languageId": "ron", "version": 1, "text": PACK},
        }}),
    ];
    let mut input = Vec::new();
    for message in opening.iter().chain(messages) {
        let message: Message = serde_json::from_value(message.clone()).unwrap();
        message.write(&mut input).unwrap();
    }
    let output = via_libre().arg("lsp").write_stdin(input).output().unwrap();
    let mut sent = &output.stdout[..];
    let sent = std::iter::from_fn(|| Message::read(&mut sent).unwrap());
    let sent = sent.map(|message| json!(message)).collect();
    (output.status.code().unwrap(), sent)
}

fn request(id: u32, method: &str, mut params: Value) -> Value {
    params["textDocument"] = json!({"uri": URI});
    json!({"id": id, "method": format!("textDocument/{method}"), "params": params})
}

fn at(line: u32, character: u32) -> Value {
    json!({"line": line, "character": character})
}

fn response(sent: &[Value], id: u32) -> &Value {
    sent.iter().find(|message| message["id"] == id).unwrap()
}

#[test]
fn a_session_gets_findings_fixes_hints_a_hover_completions_and_an_outline() {
    let all = json!({"start": at(0, 0), "end": at(9, 0)});
    let (status, sent) = session(&[
        request(
            1,
            "codeAction",
            json!({"range": all, "context": {"diagnostics": []}}),
        ),
        request(2, "inlayHint", json!({"range": all})),
        request(3, "hover", json!({"position": at(1, 20)})),
        request(4, "completion", json!({"position": at(0, 47)})),
        request(5, "documentSymbol", json!({})),
        json!({"method": "textDocument/didChange", "params": {
            "textDocument": {"uri": URI, "version": 2},
            "contentChanges": [{"text": PACK.replace("perú", "peru")}],
        }}),
        json!({"id": 6, "method": "shutdown"}),
        json!({"method": "exit"}),
    ]);
    assert_eq!(status, 0);
    let result = |id| &response(&sent, id)["result"];
    let text = |value: &Value| value.as_str().unwrap().to_owned();

    let theme = json!({"start": at(0, 44), "end": at(0, 50)});
    let published = sent.iter().map(|message| &message["params"]["diagnostics"]);
    let published: Vec<_> = published.filter(|found| found.is_array()).collect();
    assert_eq!(
        (&published[0][0]["range"], published[1]),
        (&theme, &json!([]))
    );
    let edit = json!([{"range": theme, "newText": "\"peru\""}]);
    assert_eq!(result(1)[0]["edit"]["changes"][URI], edit);
    assert!(text(&result(2)[0]["label"]).starts_with("minimum 2 · column 4"));
    assert!(text(&result(3)["contents"]["value"]).contains("8 4 3 2 3 6 8"));
    assert_eq!(result(4)[0]["label"], "canada");
    assert_eq!(result(5)[0]["name"], "first");
}

#[test]
fn a_wrong_message_is_refused_and_the_session_goes_on() {
    let (status, sent) = session(&[
        request(1, "rename", json!({})),
        request(2, "hover", json!({"position": "here"})),
        json!({"method": "textDocument/didChange", "params": {}}),
        request(3, "hover", json!({"position": at(99, 99)})),
        json!({"method": "textDocument/didClose", "params": {"textDocument": {"uri": URI}}}),
        request(4, "documentSymbol", json!({})),
    ]);
    let codes = [1, 2, 3, 4].map(|id| response(&sent, id)["error"]["code"].as_i64());
    assert_eq!(codes, [Some(-32601), Some(-32602), None, None]);
    assert_eq!(status, 1, "the input ended with no shutdown");
}

#[test]
#[cfg(unix)]
fn a_picture_that_crashes_the_renderer_is_a_warning() {
    let folder = tempfile::TempDir::new().unwrap();
    crate::landscapes::write_crashing_pack(folder.path());
    let file = folder.path().join("a.ron");
    let text = std::fs::read_to_string(&file).unwrap();
    let (status, sent) = session(&[
        json!({"method": "textDocument/didOpen", "params": {
            "textDocument": {"uri": format!("file://{}", file.display()), "languageId": "ron", "version": 1, "text": text},
        }}),
        request(1, "documentSymbol", json!({})),
        json!({"id": 2, "method": "shutdown"}),
        json!({"method": "exit"}),
    ]);
    let sent = json!(sent).to_string();
    assert!(status == 0 && sent.contains("`a.svg` failed"), "{sent}");
}

#[test]
fn a_burst_of_edits_is_checked_a_few_times_and_what_was_taken_back_is_not_answered() {
    const LAST: u32 = 200;
    let pack = std::fs::read_to_string(crate::project_file("levels/01-canada.ron")).unwrap();
    let keystroke = |version: u32| {
        [
            json!({"method": "textDocument/didChange", "params": {
                "textDocument": {"uri": URI, "version": version},
                "contentChanges": [{"text": format!("{pack}// {version}")}],
            }}),
            request(version, "documentSymbol", json!({})),
            json!({"method": "$/cancelRequest", "params": {"id": version - 1}}),
        ]
    };
    let (_, sent) = session(&Vec::from_iter((2..=LAST).flat_map(keystroke)));
    let checked = sent.iter().map(|message| &message["params"]["version"]);
    let checked = Vec::from_iter(checked.filter_map(Value::as_u64));
    assert!(checked.len() < LAST as usize / 2, "{checked:?}");
    assert_eq!(checked.last(), Some(&LAST.into()));
    assert!(response(&sent, LAST)["result"].is_array());
    for id in 2..LAST {
        let response = response(&sent, id);
        assert!(response["result"].is_array() || response["error"]["code"] == -32800);
    }
}
