// Checks the browser, downloads the game and starts it.

import initUnpacker, { decompress } from "./brotli_dec_wasm.js";
import { showFault, showProgress } from "./cover.js";
import { setModule } from "./errands.js";
import { loadKept } from "./files.js";
import init, { play } from "./game.js";
import { attend, firstScreen } from "./page.js";
import { startAtFirstTouch } from "./sound.js";

/** It is unpacked here, so that a host need know nothing of compression. */
async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new TypeError(`game.bin: status ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      // The rest is starting up.
      showProgress((0.9 * received) / Number(document.body.dataset.bytes));
      onward.enqueue(chunk);
    },
  });
  const [packed] = await Promise.all([new Response(response.body.pipeThrough(counter)).arrayBuffer(), initUnpacker()]);
  return WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (decompress(new Uint8Array(packed))));
}

async function start() {
  if (!globalThis.WebAssembly) return showFault("webAssembly");
  if (!document.createElement("canvas").getContext("webgl2")) return showFault("graphics");
  let module;
  try {
    [module] = await Promise.all([download(), loadKept()]);
  } catch (error) {
    console.error(error);
    return showFault(error instanceof WebAssembly.CompileError ? "old" : "download");
  }
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#game"));
  // A panic in the game is a trap, and a phone may take the graphics from a page that is out of sight.
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showFault("stopped"));
  canvas.addEventListener("webglcontextlost", () => showFault("stopped"));
  setModule(module);
  await init({ module_or_path: module });
  attend(canvas);
  startAtFirstTouch();
  // A link is followed once: a reload goes to the title, where Continue waits.
  const link = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  play(link);
  await firstScreen;
  // A page that is not served securely has none, and a private window may refuse it.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  showFault("stopped");
});
