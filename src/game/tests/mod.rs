//! The real plugins, without a window, driven by the events that a window would send.

mod campaign;
mod desktop;
mod editor;
mod frame;
mod harness;
mod input;
mod level;
mod railway;
mod random;
mod reload;
mod resting;
mod saves;
mod screens;
mod side;
