mod edits;
mod files;
mod history;
mod paste;
mod samples;
