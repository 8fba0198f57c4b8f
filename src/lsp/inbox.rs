//! The editor's messages, read while the server works, so that it can tell what is already out of date.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use lsp_server::{Connection, Message, RequestId};
use lsp_types::notification::{Cancel, Notification};

/// The requests that the editor has taken back.
#[derive(Clone, Default)]
pub struct Cancelled(Arc<Mutex<HashSet<RequestId>>>);

impl Cancelled {
    pub fn ids(&self) -> MutexGuard<'_, HashSet<RequestId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The same connection, with a queue. That of `Connection::stdio` holds nothing, and so always looks empty.
pub fn read_ahead(Connection { sender, receiver }: Connection) -> (Connection, Cancelled) {
    let (inlet, queue) = Connection::memory();
    let cancelled = Cancelled::default();
    let noted = cancelled.clone();
    thread::spawn(move || {
        for message in receiver {
            if let Message::Notification(notice) = &message
                && notice.method == Cancel::METHOD
            {
                let id = serde_json::from_value::<RequestId>(notice.params["id"].clone());
                noted.ids().extend(id);
            } else if inlet.sender.send(message).is_err() {
                break;
            }
        }
    });
    let receiver = queue.receiver;
    (Connection { sender, receiver }, cancelled)
}
