//! RON taken apart into slices of the file, so that every value knows its place, and written tidily again.

mod brackets;
mod comments;
mod errors;
mod flaw;
mod form;
mod node;
mod record;
mod remark;
mod source;
mod tidy;
mod tokens;

pub use comments::{Comment, anchored_comments};
pub use errors::syntax_error;
pub use flaw::Flaw;
pub use form::{Form, MAX_FLAWS};
pub use node::Node;
pub use record::{Record, Spot};
pub use remark::{Origin, Remark};
pub use source::Source;
pub use tidy::*;
pub use tokens::{Token, code_in, comments_in, marks, span_in, tokens};
