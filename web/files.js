// The game's files. Its own are in local storage, a character to a byte; those that the player opens are in memory.

const PREFIX = "via-libre:";
/** Past any limit of the game's, which then says what is wrong. */
const MOST_LENT_BYTES = 64 << 20;

/** @type {Map<string, Uint8Array>} */
const lent = new Map();

/** @param {File} file */
export async function lend(file) {
  const name = `opened/${file.name}`;
  lent.set(name, new Uint8Array(await file.slice(0, MOST_LENT_BYTES).arrayBuffer()));
  return name;
}

/** @param {string} name */
export const isLent = (name) => name.startsWith("opened/");

function storage() {
  try {
    return localStorage;
  } catch {
    throw new Error("the browser refuses this page its storage");
  }
}

/** @param {string} name */
export function readFile(name) {
  if (isLent(name)) return lent.get(name);
  const text = storage().getItem(PREFIX + name);
  return text === null ? undefined : Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function writeFile(name, bytes) {
  if (isLent(name)) throw new Error("a page cannot write to your disk; download the pack, or save a copy");
  const [place, text] = [storage(), Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")];
  try {
    place.setItem(PREFIX + name, text);
  } catch {
    throw new Error("the browser's storage is full");
  }
}

/** @param {string} name */
export function deleteFile(name) {
  storage().removeItem(PREFIX + name);
}

export function fileNames() {
  const names = [...lent.keys()];
  try {
    const ours = Object.keys(storage()).filter((key) => key.startsWith(PREFIX));
    return names.concat(ours.map((key) => key.slice(PREFIX.length)));
  } catch {
    // Reading the save has told the player already.
    return names;
  }
}

/** How to let go of each file that this tab holds. @type {Map<string, (value?: unknown) => void>} */
const holds = new Map();
/** The game cannot wait for the browser's answer, so it is asked for ahead. @type {string[]} */
let heldElsewhere = [];

async function lookForHolds() {
  const found = await navigator.locks?.query().catch(() => undefined);
  const names = (found?.held ?? []).map(({ name }) => name?.slice(PREFIX.length) ?? "");
  heldElsewhere = names.filter((name) => !holds.has(name));
}

/** @param {string} name */
export function takeHold(name) {
  if (holds.has(name) || heldElsewhere.includes(name)) return false;
  const done = new Promise((resolve) => holds.set(name, resolve));
  navigator.locks?.request(PREFIX + name, () => done).catch(() => {});
  return true;
}

/** @param {string} name */
export function letGo(name) {
  holds.get(name)?.();
  holds.delete(name);
}

/** @param {(name: string) => void} tell */
export function onFileChanged(tell) {
  lookForHolds();
  addEventListener("storage", lookForHolds);
  addEventListener("focus", lookForHolds);
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && tell(key.slice(PREFIX.length)));
}
