mod findings;
mod reading;
pub mod samples;
