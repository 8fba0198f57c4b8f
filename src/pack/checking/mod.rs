//! What is wrong with a pack that reads. `check`, the language server and the editor say the same.

mod checker;
mod level_findings;
mod measure;
mod pack_findings;
mod typed_pack;

pub use checker::{Checked, Checker};
pub use level_findings::Siblings;
pub use measure::Measure;
pub use pack_findings::{Neighbours, head_remarks};
pub use typed_pack::TypedPack;
