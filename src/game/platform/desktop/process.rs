//! What each system needs to be told about a program with a window.

/// Once a large block has been freed, glibc would keep every later one for good, and each size of window has its own.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn prepare_process() {
    use std::ffi::c_int;
    const M_MMAP_THRESHOLD: c_int = -3;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
}

/// As Cargo builds it, the program has a console, for its commands. One that was opened for the game alone is closed.
#[cfg(windows)]
pub fn prepare_process() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetConsoleProcessList(list: &mut [u32; 2], length: u32) -> u32;
        safe fn FreeConsole() -> i32;
    }
    if GetConsoleProcessList(&mut [0; 2], 2) == 1 {
        FreeConsole();
    }
}

#[cfg(not(any(windows, all(target_os = "linux", target_env = "gnu"))))]
pub fn prepare_process() {}
