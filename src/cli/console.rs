//! The Windows download is linked to have no console, so that a double click opens none.

use std::os::windows::io::AsRawHandle;
use std::{io, thread};

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: isize, text: *const u16, title: *const u16, style: u32) -> i32;
}

const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
const MB_ICONERROR: u32 = 0x10;

/// While it is held, a panic is not silent.
pub struct Console;

/// Takes up the terminal that the program was started from, if any.
pub fn join_terminal() -> Console {
    AttachConsole(ATTACH_PARENT_PROCESS);
    Console
}

impl Drop for Console {
    fn drop(&mut self) {
        if thread::panicking() {
            show_if_unseen(
                "error: the game has crashed; its log, which a terminal shows, says why",
            );
        }
    }
}

/// With nowhere to print, the program would end without a word.
pub fn show_if_unseen(error: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
        let (text, title) = (wide(error), wide("Vía Libre"));
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
