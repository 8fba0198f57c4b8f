//! Benchmarks of naming a level's ideas, and of making levels for one.

use via_libre::internals::railway::{
    Idea, fresh_for_idea, generate, generate_for_idea, ideas_of, solve,
};

use super::railway::{campaign, request};
use super::{best_of, report};

pub fn run() {
    let levels = campaign();
    let timed = (levels.iter()).map(|level| (best_of(3, || ideas_of(level)), level));
    let (time, level) = timed.max_by_key(|&(time, _)| time).expect("some levels");
    report(
        "The ideas of the slowest shipped level",
        time,
        "solving it",
        best_of(3, || solve(level)),
    );

    let two = request(2, 3, &[]);
    let (time, idea) = slowest(|idea| generate_for_idea(idea, &two, &|| {}).expect("two levels"));
    let plain = best_of(1, || generate(&idea.completed(two.clone()), &|| {}));
    let figure = format!("Generate two levels of the slowest idea, {idea:?}");
    report(&figure, time, "the same with any idea or none", plain);

    for won in [0, 9] {
        let (time, idea) = slowest(|idea| fresh_for_idea(idea, 1, won).expect("a level"));
        let figure = format!("The slowest notebook board after {won} wins, {idea:?}");
        report(&figure, time, "that baseline", plain);
    }
}

fn slowest<T>(work: impl Fn(Idea) -> T) -> (std::time::Duration, Idea) {
    let timed = Idea::all().map(|idea| (best_of(1, || work(idea)), idea));
    timed.max().expect("some ideas")
}
