// The download, and the time from the address to a playable board, beside an empty Bevy app's.

import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser } from "./browser.js";
import { Host } from "./host.js";
import { built } from "./scene.js";
import { spy } from "./spy.js";

const RUNS = Number(process.env.RUNS ?? 7);
const LINK = "#level=VL1-245595988EW9";
const DEVICE = { size: [1280, 720], ratio: 1, isLively: true };
const SITES = [built("web"), built("web-empty/site")];

async function megabytes(folder) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => !name.startsWith("licences"));
  const found = await Promise.all(names.map((name) => stat(join(folder, name))));
  return found.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;
}

/** The clock stops when the cover has lifted and the graphics have drawn all that they were given. */
function timeStart() {
  seen.started = new Promise((resolve) => {
    new MutationObserver(() => {
      if (!document.querySelector("#cover").hidden) return;
      const graphics = document.querySelector("#game").getContext("webgl2");
      graphics.readPixels(0, 0, 1, 1, graphics.RGBA, graphics.UNSIGNED_BYTE, new Uint8Array(4));
      resolve([performance.now() / 1000, seen.log.some((line) => line.includes("level started"))]);
    }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
}

/** Each run has a browser of its own, so that nothing is cached. */
async function seconds(folder) {
  const host = await Host.of(folder, `(${spy})(${JSON.stringify(DEVICE)}); (${timeStart})();`);
  const browser = await Browser.launch("chromium", DEVICE);
  // The browser's own start is over by then.
  await sleep(2000);
  await browser.go(host.address + LINK);
  const [time, hasBoard] = await browser.run(() => seen.started);
  await browser.close();
  host.close();
  if (folder === SITES[0] && !hasBoard) throw new Error("the cover lifted before there was a board");
  return time;
}

function report(figure, unit, [game, empty]) {
  console.log(`| ${figure} | ${game.toFixed(2)} ${unit} | Empty app | ${empty.toFixed(2)} ${unit} | ${(game / empty).toFixed(2)} |`);
}

report("Download", "MB", await Promise.all(SITES.map(megabytes)));
// They take turns, so that a busy spell slows both.
const times = SITES.map(() => []);
for (let run = 0; run < RUNS; run += 1) {
  for (const [index, site] of SITES.entries()) times[index].push(await seconds(site));
  console.error(times.map((its) => its[run].toFixed(2)).join(" s against "), "s");
}
report("Address to a playable board", "s", times.map((its) => its.toSorted((a, b) => a - b)[RUNS >> 1]));
