//! The real plugins, without a window, driven by the events that a window would send.

mod access;
mod campaign;
mod desktop;
mod editor;
mod harness;
mod holding;
mod journey;
mod layout;
mod modes;
mod pointer;
mod railway;
mod random;
mod reload;
mod resting;
mod robot;
mod saves;
mod slide;
