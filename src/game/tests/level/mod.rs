//! What surrounds a railway board, and what is drawn on it.

mod award;
mod hints;
mod marks;
mod rehearsal;
mod review;
mod scene;
mod stations;
