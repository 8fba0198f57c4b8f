// Runs errands. The first message is the game's compiled module.

import init, { runErrand } from "./game.js";

/** @type {Promise<unknown>} */
let ready;

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    ready = init({ module_or_path: data });
  } else {
    ready.then(() => {
      postMessage("begun");
      postMessage(runErrand(data.entry, data.question));
    }).catch(reportError);
  }
});
