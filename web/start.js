// Checks the browser, and starts the game.

import { followHistory } from "./back.js";
import { canvas, canvasSize, keepWithinLimit, openGraphics } from "./canvas.js";
import { acceptPastes } from "./clipboard.js";
import { firstScreen, showFault } from "./cover.js";
import { setModule } from "./errands.js";
import { loadFiles } from "./files.js";
import init, { play } from "./game.js";
import { takeKeys } from "./keys.js";
import { program } from "./program.js";
import { startAgain, takeOpening } from "./restart.js";
import { startAtFirstTouch } from "./sound.js";
import { acceptDrops } from "./transfer.js";

/** A page that is not served securely has no service worker, and a private window or a frame may be refused one. */
async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register("offline.js");
  await registration?.update();
}

async function start() {
  if (!globalThis.WebAssembly) return showFault("webAssembly");
  const graphics = openGraphics();
  if (!graphics) return showFault("graphics");
  keepWithinLimit(graphics);
  let module;
  try {
    [module] = await Promise.all([program, loadFiles()]);
  } catch (error) {
    console.error(error);
    return showFault(error instanceof WebAssembly.CompileError ? "old" : "download");
  }
  setModule(module);
  await init({ module_or_path: module });
  // The link stays in the address for the next try.
  if (graphics.isContextLost()) return startAgain();
  canvas.addEventListener("webglcontextlost", startAgain);
  // A panic in the game is a trap. A frame may meet lost graphics before the page is told of them.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError && !graphics.isContextLost()) showFault("stopped");
  });
  const { link, whereabouts } = takeOpening();
  for (const listen of [acceptDrops, acceptPastes, followHistory, startAtFirstTouch, takeKeys]) listen();
  const [width, height] = canvasSize();
  play(width, height, link, whereabouts);
  await firstScreen;
  keepForOffline().catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  showFault("stopped");
});
