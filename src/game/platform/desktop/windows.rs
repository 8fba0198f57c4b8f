//! How Windows says that the program must end. winit ignores a log-out, and `ctrlc` answers a closing console at once.

use std::sync::OnceLock;
use std::{io, thread};

type Procedure = extern "system" fn(window: isize, message: u32, usize, isize) -> isize;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn CreateWindowExA(
        extended_style: u32,
        class: *const std::ffi::c_char,
        title: usize,
        style: u32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        parent: isize,
        menu: isize,
        instance: isize,
        parameter: usize,
    ) -> isize;
    fn SetWindowLongPtrA(window: isize, index: i32, procedure: Procedure) -> isize;
    fn DefWindowProcA(window: isize, message: u32, first: usize, second: isize) -> isize;
    safe fn GetMessageA(message: &mut [u64; 6], window: isize, first: u32, last: u32) -> i32;
}

const GWLP_WNDPROC: i32 = -4;
const WM_ENDSESSION: u32 = 0x16;

static END: OnceLock<fn()> = OnceLock::new();

/// `end` is called on another thread than the game's, and Windows waits for it.
pub fn listen_for_the_end(end: fn()) -> io::Result<()> {
    END.get_or_init(|| end);
    thread::Builder::new().spawn(keep_a_hidden_window)?;
    match SetConsoleCtrlHandler(hear_console, 1) {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

extern "system" fn hear_console(_event: u32) -> i32 {
    END.wait()();
    1
}

/// Only windows hear of a log-out, and the game's own cannot run a frame while it answers.
fn keep_a_hidden_window() {
    // SAFETY: the class is the system's, its name ends in a zero, and the window is this thread's alone.
    unsafe {
        let window = CreateWindowExA(0, c"STATIC".as_ptr(), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        SetWindowLongPtrA(window, GWLP_WNDPROC, hear_session);
    }
    while GetMessageA(&mut [0; 6], 0, 0, 0) > 0 {}
}

extern "system" fn hear_session(window: isize, message: u32, first: usize, second: isize) -> isize {
    // With a zero, the log-out has been called off.
    if message == WM_ENDSESSION && first != 0 {
        END.wait()();
    }
    // SAFETY: the arguments are as Windows gave them.
    unsafe { DefWindowProcA(window, message, first, second) }
}
