// The game's files. Its own are in local storage, a character to a byte; those that the player opens are in memory.
// Kept packs, a designer's pictures and players' reports are in IndexedDB, since they would leave no room for the save.

import { tell } from "./news.js";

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

const REFUSED = "the browser refuses this page its storage";
const FULL = "the browser's storage is full";
const STORE = "kept";

/** The game cannot wait for the database, so this holds all that is in it. @type {Map<string, Uint8Array>} */
const kept = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** The smallest file that there was no room for. */
let tooManyBytes = Infinity;

/** @type {((name: string) => void)[]} */
const watchers = [];

/** @param {string} name */
const isPicture = (name) => /^home\/packs\/(?!.*\.(ron|bak)$)/i.test(name);
/** With no database, a pack's pictures lie beside it. @param {string} name */
const isKept = (name) => /^home\/(kept|inbox)\//.test(name) || (isPicture(name) && Boolean(database));

/** Other tabs hear of each change to the database, so that none takes a name that is in use. @type {BroadcastChannel | undefined} */
let tabs;

/**
 * @param {string} name
 * @param {Uint8Array | undefined} bytes
 */
function note(name, bytes) {
  if (bytes) kept.set(name, bytes);
  else kept.delete(name);
  watchers.forEach((watcher) => watcher(name));
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function readDatabase() {
  const opening = indexedDB.open("via-libre");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const opened = await answer(opening);
  const store = opened.transaction(STORE).objectStore(STORE);
  const [names, contents] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  names.forEach((name, index) => kept.set(String(name), contents[index]));
  database = opened;
  tabs = new BroadcastChannel("via-libre");
  tabs.addEventListener("message", ({ data: [name, bytes] }) => note(name, bytes));
}

/** The game starts even if the database is refused or never answers. It then says so of any pack that it cannot keep. */
export function loadFiles() {
  const loaded = Promise.allSettled([readDatabase(), lookForHolds()]);
  return Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, 10_000))]);
}

function keptStore() {
  if (!database) throw new Error(REFUSED);
  return database.transaction(STORE, "readwrite").objectStore(STORE);
}

/**
 * The database refuses only afterwards. A pack is then opened again, and refused at once, so that the player is told.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function keep(name, bytes) {
  if (bytes.length >= tooManyBytes) throw new Error(FULL);
  const [store, earlier] = [keptStore(), kept.get(name)];
  store.put(bytes, name);
  kept.set(name, bytes);
  // A newer version may have another picture than the one on screen.
  store.transaction.oncomplete = () => {
    watchers.forEach((watcher) => watcher(name));
    tabs?.postMessage([name, bytes]);
  };
  store.transaction.onabort = () => {
    tooManyBytes = bytes.length;
    note(name, earlier);
    if (!name.startsWith("home/kept/")) return tell("not-kept", name.split("/").pop());
    const again = `opened/${name.split("/").pop()}`;
    lent.set(again, bytes);
    tell("file", again);
  };
}

/** The last version of each file that the storage has refused. @type {Map<string, Uint8Array>} */
const unsaved = new Map();
/** Those that were unsaved when the page had to start again. They read as if they had been saved. @type {Map<string, Uint8Array>} */
let inherited = new Map();

export const filesInMemory = () => ({ lent, unsaved: new Map([...inherited, ...unsaved]) });

/**
 * Returns whether any are unsaved.
 * @param {ReturnType<typeof filesInMemory> | undefined} files
 */
export function takeOverFiles(files) {
  files?.lent.forEach((bytes, name) => lent.set(name, bytes));
  inherited = files?.unsaved ?? inherited;
  return inherited.size > 0;
}

/** Storage that is refused reads as empty. The player is told at the first write. */
function storage() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function readFile(name) {
  if (isLent(name)) return lent.get(name);
  // A picture may be in local storage, where 0.3.0 put them all.
  if (kept.has(name)) return kept.get(name);
  if (inherited.has(name)) return inherited.get(name);
  const text = storage()?.getItem(PREFIX + name) ?? null;
  return text === null ? undefined : Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function writeFile(name, bytes) {
  if (isLent(name)) throw new Error("a page cannot write to your disk; download the pack, or save a copy");
  // The bytes are a view of the game's memory.
  if (isKept(name)) return keep(name, bytes.slice());
  const [place, text] = [storage(), Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")];
  unsaved.set(name, bytes.slice());
  if (!place) throw new Error(REFUSED);
  try {
    place.setItem(PREFIX + name, text);
  } catch {
    throw new Error(FULL);
  }
  unsaved.delete(name);
  inherited.delete(name);
}

/** @param {string} name */
export function deleteFile(name) {
  unsaved.delete(name);
  inherited.delete(name);
  if (!isKept(name)) return storage()?.removeItem(PREFIX + name);
  keptStore().delete(name);
  kept.delete(name);
  tabs?.postMessage([name]);
  tooManyBytes = Infinity;
}

export function fileNames() {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...lent.keys(), ...kept.keys(), ...inherited.keys(), ...stored])];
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

/** @param {(name: string) => void} watcher */
export function onFileChanged(watcher) {
  watchers.push(watcher);
  addEventListener("storage", lookForHolds);
  addEventListener("focus", lookForHolds);
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    inherited.delete(key.slice(PREFIX.length));
    watcher(key.slice(PREFIX.length));
  });
}
