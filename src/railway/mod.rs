//! The railway puzzle: clear a line through the parked vehicles.

pub mod matrix;
