mod content;
mod findings;
mod reading;
pub mod samples;
mod stations;
