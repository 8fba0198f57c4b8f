//! Errands run in workers, each with its own instance of this very module, so that the page never waits.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::errand::{Errand, Errands, ONE_MODULE};
use crate::game::platform::jobs::start_task;

#[wasm_bindgen(raw_module = "./errands.js")]
extern "C" {
    type Trip;
    #[wasm_bindgen(constructor)]
    fn new(entry: usize, question: &[u8], patience: Option<f64>) -> Trip;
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

/// The errand runs as a `Job`.
pub fn start_errand<'a, E: Errand>(
    commands: &'a mut Commands,
    errand: E,
    conclude: impl FnOnce(E::Answer, &mut World) + Send + 'static,
) -> EntityCommands<'a> {
    let question = postcard::to_allocvec(&errand).expect(ONE_MODULE);
    let begin = move |world: &World, _| {
        let trip = Underway(Trip::new(
            world.resource::<Errands>().place_of::<E>(),
            &question,
            E::PATIENCE.map(|patience| patience.as_secs_f64()),
        ));
        async move {
            let answer = trip.0.answer().await;
            match answer.as_string() {
                Some(why) => E::given_up(why == "late"),
                None => postcard::from_bytes(&js_sys::Uint8Array::from(answer).to_vec())
                    .expect(ONE_MODULE),
            }
        }
    };
    start_task(commands, begin, conclude)
}
