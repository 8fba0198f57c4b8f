mod edits;
mod files;
mod history;
mod merge;
mod paste;
mod recovery;
mod samples;
