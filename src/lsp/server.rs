//! The conversation with the editor.

use std::collections::HashMap;
use std::error::Error;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument, Exit,
    Notification as Notice, PublishDiagnostics,
};
use lsp_types::request::{
    CodeActionRequest, Completion, DocumentSymbolRequest, HoverRequest, InlayHintRequest,
    Request as Question,
};
use lsp_types::*;
use serde_json::{Value, json};

use super::inbox::read_ahead;
use super::open_file::OpenFile;
use crate::pack::Solver;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Answers until the editor ends the session, and returns whether it asked for a shutdown first.
pub fn serve(connection: Connection, solver: Solver) -> Fallible<bool> {
    let (connection, cancelled) = read_ahead(connection);
    let (id, client) = connection.initialize_start()?;
    let about = json!({"name": "via-libre", "version": env!("CARGO_PKG_VERSION")});
    connection.initialize_finish(
        id,
        json!({"capabilities": capabilities(), "serverInfo": about}),
    )?;
    let formats = &client["capabilities"]["textDocument"]["hover"]["contentFormat"];
    let takes_markdown = (formats.as_array()).is_some_and(|all| all.contains(&json!("markdown")));
    let mut server = Server {
        connection,
        solver,
        files: HashMap::new(),
        markup: match takes_markdown {
            true => MarkupKind::Markdown,
            false => MarkupKind::PlainText,
        },
    };
    while let Ok(message) = server.connection.receiver.recv() {
        match message {
            // An editor asks after each keystroke, and takes that back at the next.
            Message::Request(request) if cancelled.ids().remove(&request.id) => {
                let code = ErrorCode::RequestCanceled as i32;
                let response = Response::new_err(request.id, code, "cancelled".into());
                server.connection.sender.send(response.into())?;
            }
            Message::Request(request) => {
                // Findings are quick, and must not wait behind an answer that is not.
                server.publish_changed()?;
                if server.connection.handle_shutdown(&request)? {
                    return Ok(true);
                }
                let response = server.answer(request);
                server.connection.sender.send(response.into())?;
            }
            Message::Notification(notice) if notice.method == Exit::METHOD => break,
            Message::Notification(notice) => {
                if let Err(error) = server.take_note(notice) {
                    server.log(&*error)?;
                }
            }
            Message::Response(_) => {}
        }
        if server.connection.receiver.is_empty() {
            cancelled.ids().clear();
            server.publish_changed()?;
        }
    }
    Ok(false)
}

fn capabilities() -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::FULL),
        save: Some(true.into()),
        ..Default::default()
    };
    ServerCapabilities {
        text_document_sync: Some(sync.into()),
        code_action_provider: Some(true.into()),
        hover_provider: Some(true.into()),
        inlay_hint_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(vec!["\"".into(), "(".into()]),
            ..Default::default()
        }),
        ..Default::default()
    }
}

struct Server {
    connection: Connection,
    solver: Solver,
    files: HashMap<Url, OpenFile>,
    markup: MarkupKind,
}

impl Server {
    fn answer(&self, Request { id, method, params }: Request) -> Response {
        let file = |document: &TextDocumentIdentifier| self.files.get(&document.uri);
        let result = match method.as_str() {
            HoverRequest::METHOD => reply::<HoverRequest>(params, |asked| {
                let at = asked.text_document_position_params;
                file(&at.text_document)?.hover(at.position, &self.solver, self.markup.clone())
            }),
            InlayHintRequest::METHOD => reply::<InlayHintRequest>(params, |asked| {
                Some(file(&asked.text_document)?.inlay_hints(asked.range, &self.solver))
            }),
            CodeActionRequest::METHOD => reply::<CodeActionRequest>(params, |asked| {
                let document = &asked.text_document;
                Some(file(document)?.quick_fixes(&document.uri, asked.range))
            }),
            Completion::METHOD => reply::<Completion>(params, |asked| {
                let at = asked.text_document_position;
                file(&at.text_document)?.completions(at.position)
            }),
            DocumentSymbolRequest::METHOD => reply::<DocumentSymbolRequest>(params, |asked| {
                Some(file(&asked.text_document)?.outline())
            }),
            _ => {
                let cause = format!("{method} is not offered");
                return Response::new_err(id, ErrorCode::MethodNotFound as i32, cause);
            }
        };
        match result {
            Ok(result) => Response::new_ok(id, result),
            Err(error) => Response::new_err(id, ErrorCode::InvalidParams as i32, error.to_string()),
        }
    }

    fn take_note(&mut self, Notification { method, params }: Notification) -> Fallible<()> {
        match method.as_str() {
            DidOpenTextDocument::METHOD => {
                let opened = read::<DidOpenTextDocument>(params)?.text_document;
                self.hold(opened.uri, opened.text, opened.version);
            }
            DidChangeTextDocument::METHOD => {
                let mut changed = read::<DidChangeTextDocument>(params)?;
                let VersionedTextDocumentIdentifier { uri, version } = changed.text_document;
                match changed.content_changes.pop() {
                    Some(change) if change.range.is_none() => self.hold(uri, change.text, version),
                    Some(_) => return Err("a change must hold the file's whole text".into()),
                    None => {}
                }
            }
            // Another pack's `after` may name the one that was saved.
            DidSaveTextDocument::METHOD => self.files.values_mut().for_each(OpenFile::look_again),
            DidCloseTextDocument::METHOD => {
                let uri = read::<DidCloseTextDocument>(params)?.text_document.uri;
                self.files.remove(&uri);
                let cleared = PublishDiagnosticsParams::new(uri, Vec::new(), None);
                tell::<PublishDiagnostics>(&self.connection, cleared)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn hold(&mut self, uri: Url, text: String, version: i32) {
        let file = OpenFile::new(&uri, text, version, self.files.remove(&uri));
        self.files.insert(uri, file);
    }

    fn publish_changed(&mut self) -> Fallible<()> {
        for (uri, file) in self.files.iter_mut().filter(|(_, file)| !file.is_published) {
            file.is_published = true;
            let (found, version) = (file.diagnostics(), Some(file.version));
            let findings = PublishDiagnosticsParams::new(uri.clone(), found, version);
            tell::<PublishDiagnostics>(&self.connection, findings)?;
        }
        Ok(())
    }

    fn log(&self, error: &dyn Error) -> Fallible<()> {
        let entry = LogMessageParams {
            typ: MessageType::ERROR,
            message: error.to_string(),
        };
        tell::<notification::LogMessage>(&self.connection, entry)
    }
}

fn read<N: Notice>(params: Value) -> serde_json::Result<N::Params> {
    serde_json::from_value(params)
}

fn reply<Q: Question>(
    params: Value,
    answer: impl FnOnce(Q::Params) -> Q::Result,
) -> serde_json::Result<Value> {
    serde_json::to_value(answer(serde_json::from_value(params)?))
}

fn tell<N: Notice>(connection: &Connection, params: N::Params) -> Fallible<()> {
    let notification = Notification::new(N::METHOD.into(), params);
    Ok(connection.sender.send(notification.into())?)
}
