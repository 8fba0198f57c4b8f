// What the scenes share.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

export const built = (name) => fileURLToPath(new URL(`../../target/${name}`, import.meta.url));
export const sample = (name) => readFile(new URL(`../../tests/formats/${name}`, import.meta.url), "utf8");

/** The smallest with a desktop's layout. */
export const DESKTOP = { size: [864, 486], ratio: 1 };
export const PHONE = { size: [360, 640], ratio: 3.5, largestTexture: 4096 };

/** Places on the desktop. */
export const AT = {
  play: [432, 405],
  firstCar: [393, 275],
  firstGap: [304, 275],
  editor: [425, 19],
  settings: [500, 19],
  export: [365, 327],
  import: [500, 327],
  exportNow: [385, 296],
  pause: [844, 20],
  copyLink: [287, 260],
  packTab: [777, 62],
  download: [770, 95],
  look: [770, 284],
  ground: [770, 177],
  ownPack: [200, 280],
};

export const scenes = [];

/**
 * A test, which `act` plays with a `Player`. Its options are a `device`, a function to `prepare` each page with, and
 * `notIn`, which gives the reason for each browser that cannot run it.
 */
export function scene(name, ...rest) {
  const [act, options] = rest.toReversed();
  scenes.push({ name, device: DESKTOP, ...options, act });
}

export const pack = (id, rows = ["1.", ".1"], more = "") =>
  `(format: 1, id: "${id}", ${more} levels: [Railway(id: "one", rows: ${JSON.stringify(rows)})])`;
/** Moves the car under the cursor, which wins the usual pack's board. */
export const MOVE = "Space Right";

export async function startPack(player, id, rows) {
  await player.drop({ [`${id}.ron`]: pack(id, rows) });
  await player.hears(`level started pack=${id}`);
  await player.rest();
}

export async function winPack(player, id) {
  await startPack(player, id);
  await player.keys(MOVE);
  await player.hears(`level won pack=${id} level=one stars=3`);
}

/** From the title to the editor, on a new pack. */
export async function startEditing(player, name) {
  await player.mouse(AT.editor);
  await player.keys([...name, "Enter"].join(" "));
}

export function refuseStorage() {
  Object.defineProperty(globalThis, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
}
