//! A virtual X screen, and a program running on it. The desktop benchmark shares this file.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a fault takes this long; it turns a hang into a failure.
const GIVE_UP: Duration = Duration::from_secs(120);
/// The colour of the game's cards.
pub const CREAM: [u8; 3] = [0xfc, 0xf7, 0xec];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// 1280×720, which the game's window fills.
pub struct Screen {
    _server: Process,
    display: String,
    /// The player's files, and the screen's pixels.
    pub folder: TempDir,
}

pub struct Running {
    process: Process,
    log: Receiver<String>,
}

impl Screen {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1280x720x24",
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is needed; scripts/test installs it");
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.unwrap().unwrap());
        Self {
            _server: server,
            display,
            folder,
        }
    }

    pub fn launch(&self, command: &mut Command) -> Running {
        let mut process = command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LANGUAGE", "en")
            .env("VIA_LIBRE_HOME", self.folder.path())
            .current_dir(self.folder.path())
            .stderr(Stdio::piped())
            .spawn()
            .map(Process)
            .unwrap();
        let (sender, log) = mpsc::channel();
        let lines = BufReader::new(process.0.stderr.take().unwrap()).lines();
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Running { process, log }
    }

    /// Runs xdotool commands, such as `mousemove 10 10 click 1 key h`.
    pub fn xdotool(&self, commands: &str) {
        let mut xdotool = Command::new("xdotool");
        let status = xdotool
            .env("DISPLAY", &self.display)
            .args(commands.split_whitespace())
            .status();
        assert!(
            status
                .expect("xdotool is needed; scripts/test installs it")
                .success()
        );
    }

    /// With no window manager, nothing else hands the game the keyboard.
    pub fn focus(&self) {
        self.xdotool("search --sync --class via-libre windowfocus --sync");
    }

    /// Xvfb keeps the screen in a file: a header, a colour table, then rows of blue, green, red and padding.
    pub fn pixel(&self, x: u64, y: u64) -> [u8; 3] {
        let mut file = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let from_end = ((720 - y) * 1280 - x) * 4;
        file.seek(SeekFrom::End(-from_end.cast_signed())).unwrap();
        let mut pixel = [0; 3];
        file.read_exact(&mut pixel).unwrap();
        pixel.reverse();
        pixel
    }

    #[track_caller]
    pub fn await_pixel(&self, x: u64, y: u64, is_wanted: impl Fn([u8; 3]) -> bool) {
        let began = Instant::now();
        while !is_wanted(self.pixel(x, y)) {
            assert!(
                began.elapsed() < GIVE_UP,
                "({x}, {y}) stays {:02x?}",
                self.pixel(x, y)
            );
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Running {
    /// Reads the log up to the next line that holds `words`, and returns that line.
    #[track_caller]
    pub fn await_log(&self, words: &str) -> String {
        let mut passed = Vec::new();
        while let Ok(line) = self.log.recv_timeout(GIVE_UP) {
            if line.contains(words) {
                return line;
            }
            passed.push(line);
        }
        panic!(
            "process {} never logged {words:?}, only {passed:#?}",
            self.id()
        );
    }

    pub fn id(&self) -> u32 {
        self.process.0.id()
    }
}
