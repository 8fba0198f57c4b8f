//! Draws a picture in another process of this program, whose crash or hang ends nothing else.
//!
//! The picture goes to its standard input, and its frame is an argument. It answers with a line of JSON, and then
//! the pixels.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc;
use std::{env, mem, process, thread};

use super::allowance::{OVERDRAWN, limit_memory};
use super::painting::{Frame, Painting};
use super::unfit::{PATIENCE, Unfit};

const ARGUMENT: &str = "--paint-picture";

type Answer = Result<Painting, Unfit>;

pub fn draw_in_child(bytes: &[u8], frame: Option<Frame>) -> Answer {
    ask(bytes, frame).unwrap_or(Err(Unfit::Failed))
}

fn ask(bytes: &[u8], frame: Option<Frame>) -> io::Result<Answer> {
    let mut command = Command::new(env::current_exe()?);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let frame = serde_json::to_string(&frame)?;
    command.args([ARGUMENT, &frame]).stderr(Stdio::null());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = child
        .stdin
        .take()
        .zip(child.stdout.take())
        .expect("both are piped");
    let (sender, answers) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || {
            let sent = input.write_all(bytes);
            drop(input);
            drop(sender.send(sent.and_then(|()| hear(output))));
        });
        let answer = answers.recv_timeout(PATIENCE);
        // One that has closed its output has ended, and keeps its status.
        drop(child.kill());
        match (answer, child.wait()?.code()) {
            (_, Some(OVERDRAWN)) => Ok(Err(Unfit::Greedy)),
            (Ok(answer), _) => answer,
            (Err(_), _) => Ok(Err(Unfit::Slow)),
        }
    })
}

fn hear(output: impl Read) -> io::Result<Answer> {
    let (mut output, mut line) = (BufReader::new(output), String::new());
    output.read_line(&mut line)?;
    let (mut answer, length): (Answer, usize) = serde_json::from_str(&line)?;
    if let Ok(painting) = &mut answer {
        painting.pixels = vec![0; length];
        output.read_exact(&mut painting.pixels)?;
    }
    Ok(answer)
}

/// Does the child's part, if this process is one.
pub fn serve_as_painter() -> Option<ExitCode> {
    env::args_os().nth(1).filter(|first| first == ARGUMENT)?;
    // Its parent may be gone, and unable to end it.
    thread::spawn(|| {
        thread::sleep(2 * PATIENCE);
        process::exit(1);
    });
    limit_memory();
    Some(paint().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn paint() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let frame = serde_json::from_str(&env::args().nth(2).unwrap_or_default())?;
    let mut answer = Painting::drawn_here(&bytes, frame);
    let pixels = answer.as_mut().map(|drawn| mem::take(&mut drawn.pixels));
    let pixels = pixels.unwrap_or_default();
    let mut output = io::stdout().lock();
    writeln!(
        output,
        "{}",
        serde_json::to_string(&(answer, pixels.len()))?
    )?;
    output.write_all(&pixels)?;
    output.flush()
}
