//! The real plugins, without a window, driven by the events that a window would send.

mod access;
mod campaign;
mod desktop;
mod editor;
mod frame;
mod harness;
mod hints;
mod holding;
mod journey;
mod keys;
mod layout;
mod links;
mod marks;
mod modes;
mod notices;
mod pointer;
mod railway;
mod random;
mod reload;
mod resting;
mod review;
mod robot;
mod saves;
mod scene;
mod slide;
mod touch;
