//! Errands run in workers, each with its own instance of this very module, so that the page never waits.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::errand::Errand;
use crate::game::platform::jobs::start_task;
use crate::slide::Solver;

#[wasm_bindgen(raw_module = "./errands.js")]
extern "C" {
    type Trip;
    #[wasm_bindgen(constructor)]
    fn new(entry: usize, question: &[u8]) -> Trip;
    #[wasm_bindgen(method)]
    async fn answer(this: &Trip) -> JsValue;
    #[wasm_bindgen(method)]
    fn end(this: &Trip);
}

/// Dropping a job's task drops this, which stops a worker that is still at it.
struct Underway(Trip);

impl Drop for Underway {
    fn drop(&mut self) {
        self.0.end();
    }
}

type Entry = fn(&[u8]) -> Vec<u8>;

const ONE_MODULE: &str = "both ends of an errand are the same code";

/// The errand runs as a `Job`.
pub fn start_errand<'a, E: Errand>(
    commands: &'a mut Commands,
    errand: E,
    conclude: impl FnOnce(E::Answer, &mut World) + Send + 'static,
) -> EntityCommands<'a> {
    let question = postcard::to_allocvec(&errand).expect(ONE_MODULE);
    let entry: Entry = answer::<E>;
    let begin = move |_: &World, _| async move {
        let trip = Underway(Trip::new(entry as usize, &question));
        let answer = js_sys::Uint8Array::from(trip.0.answer().await).to_vec();
        postcard::from_bytes(&answer).expect(ONE_MODULE)
    };
    start_task(commands, begin, conclude)
}

fn answer<E: Errand>(question: &[u8]) -> Vec<u8> {
    thread_local!(static SOLVER: Solver = Solver::new(None));
    let errand: E = postcard::from_bytes(question).expect(ONE_MODULE);
    postcard::to_allocvec(&SOLVER.with(|solver| errand.run(solver))).expect(ONE_MODULE)
}

/// What a worker calls.
#[wasm_bindgen(js_name = runErrand)]
pub fn run_errand(entry: usize, question: &[u8]) -> Vec<u8> {
    // SAFETY: a function's address is its place in the module's table, which is the same in every instance, and
    // the worker was handed the page's own compiled module.
    let entry = unsafe { std::mem::transmute::<usize, Entry>(entry) };
    entry(question)
}
