// The download, and the time from the address to the first screen, beside an empty Bevy app's.

import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { DESKTOP, built, host, launch } from "./rig.js";

const RUNS = 5;
const LINK = "#level=VL1-245595988EW9";

async function megabytes(folder) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => !name.startsWith("licences"));
  const found = await Promise.all(names.map((name) => stat(join(folder, name))));
  return found.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;
}

/** Each run has a browser of its own, so that nothing is cached. */
async function seconds(folder) {
  const [site, times] = [await host(folder), []];
  while (times.length < RUNS) {
    const browser = await launch();
    const page = await browser.newPage(DESKTOP);
    await page.goto(site.address + LINK);
    const shown = await page.waitForFunction(() => document.querySelector("#cover").hidden && performance.now());
    times.push((await shown.jsonValue()) / 1000);
    await browser.close();
  }
  site.close();
  return times.toSorted((a, b) => a - b)[RUNS >> 1];
}

for (const [figure, measure, unit] of [["Download", megabytes, "MB"], ["Address to a playable board", seconds, "s"]]) {
  const [game, empty] = [await measure(built("web")), await measure(built("web-empty/site"))];
  console.log(`| ${figure} | ${game.toFixed(2)} ${unit} | Empty app | ${empty.toFixed(2)} ${unit} | ${(game / empty).toFixed(2)} |`);
}
