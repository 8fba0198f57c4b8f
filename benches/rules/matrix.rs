//! `via-libre solve` on large matrices of cars, as a whole process, beside `wc` on the same file.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{best_of, report};

const SOLVE: [&str; 2] = [env!("CARGO_BIN_EXE_via-libre"), "solve"];
const WORDS: [&str; 2] = ["wc", "-w"];
const LINES: [&str; 2] = ["wc", "-l"];

pub fn run() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let matrix = |height, width, separator| write_matrix(folder.path(), height, width, separator);

    let square = matrix(5000, 5000, " ");
    let solving = time(SOLVE, &square);
    let figure = "`solve`, a 50 MB matrix of cars";
    report(figure, solving, "`LC_ALL=C wc -w`", time(WORDS, &square));
    report(figure, solving, "`wc -l`, the limit", time(LINES, &square));
    report_memory(figure, peak_megabytes(&square), "the target", 64.0);

    let loose = matrix(4100, 4100, ", ");
    let figure = "`solve`, 50 MB with a comma and a space between cells";
    report(
        figure,
        time(SOLVE, &loose),
        "`LC_ALL=C wc -w`",
        time(WORDS, &loose),
    );

    let base = matrix(2500, 10_000, " ");
    let (base_time, base_memory) = (time(SOLVE, &base), peak_megabytes(&base));
    for (side, height, width) in [("rows", 25_000, 10_000), ("columns", 2500, 100_000)] {
        let larger = matrix(height, width, " ");
        let (figure, baseline) = (format!("`solve`, ten times the {side}"), "2,500 × 10,000");
        report(&figure, time(SOLVE, &larger), baseline, base_time);
        report_memory(&figure, peak_megabytes(&larger), baseline, base_memory);
    }
}

/// Replaces the last matrix. Half of the cells are cars, at random, which no processor can predict.
fn write_matrix(folder: &Path, height: usize, width: usize, separator: &str) -> PathBuf {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Each row is a stretch of this, since drawing every cell would take longer than the benchmark.
    let cells = (0..width + 100_000).map(|_| if random.random() { "1" } else { "0" });
    let cells = Vec::from_iter(cells).join(separator);
    let stride = 1 + separator.len();
    let path = folder.join("matrix.txt");
    let mut file = BufWriter::new(File::create(&path).expect("room for a matrix"));
    writeln!(file, "{height} {width}\n").expect("room for a matrix");
    for _ in 0..height {
        let start = random.random_range(0..100_000) * stride;
        let row = &cells[start..=start + (width - 1) * stride];
        writeln!(file, "{row}").expect("room for a matrix");
    }
    file.flush().expect("room for a matrix");
    path
}

fn call(words: &[&str], file: &Path) -> Output {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).arg(file).env("LC_ALL", "C");
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{words:?}: {error}"));
    assert!(output.status.success(), "{words:?} failed");
    output
}

fn time(words: [&str; 2], file: &Path) -> Duration {
    best_of(5, || call(&words, file))
}

/// Needs GNU time.
pub fn peak_megabytes(file: &Path) -> f64 {
    peak_megabytes_of(SOLVE[1], file)
}

pub fn peak_megabytes_of(command: &str, file: &Path) -> f64 {
    let messages = call(&["time", "-f", "%M", SOLVE[0], command], file).stderr;
    let kilobytes: Result<f64, _> = String::from_utf8_lossy(&messages).trim().parse();
    kilobytes.expect("a number from GNU time") / 1024.0
}

pub fn report_memory(figure: &str, used: f64, baseline: &str, its_use: f64) {
    let ratio = used / its_use;
    println!(
        "| {figure}: peak memory | {used:.1} MB | {baseline} | {its_use:.1} MB | {ratio:.3} |"
    );
}
