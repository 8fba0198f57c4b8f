// The page around the game: its keys and address, the clipboard, and files coming in and going out.

import { uncover } from "./cover.js";
import { lend, onNotKept } from "./files.js";

/** @type {(name: string) => void} */
let tellOfFile = () => {};
/** What Ctrl+V has just brought, which needs no permission. @type {string | undefined} */
let pasted;
/** @type {(value?: unknown) => void} */
let haveFirstScreen;
export const firstScreen = new Promise((resolve) => (haveFirstScreen = resolve));

/** @param {KeyboardEvent} event */
function isTheBrowsers({ key, ctrlKey, metaKey, altKey }) {
  const isChord = ctrlKey || metaKey;
  return altKey || key === "F11" || key === "F12" || (isChord && /^[vrl0-9]$/i.test(key));
}

/** @param {HTMLCanvasElement} canvas */
export function attend(canvas) {
  canvas.addEventListener("keydown", (event) => isTheBrowsers(event) || event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("paste", (event) => (pasted = event.clipboardData?.getData("text")));
  // The game may have had no use for it, and its Paste button must not find it later.
  addEventListener("pointerdown", () => (pasted = undefined));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
}

export function announceFirstScreen() {
  // Two frames on, it has been drawn.
  requestAnimationFrame(() => requestAnimationFrame(() => haveFirstScreen(uncover())));
}

export const pageAddress = () => location.href;

/** @param {string} text */
export function writeClipboard(text) {
  navigator.clipboard?.writeText(text).catch(() => editLine(text));
  return Boolean(navigator.clipboard);
}

export async function readClipboard() {
  const text = pasted;
  pasted = undefined;
  return text ?? (await navigator.clipboard?.readText().catch(() => undefined)) ?? editLine("");
}

/** @param {string} text */
export const editLine = (text) => prompt("", text) ?? undefined;

/** @param {(name: string) => void} tell */
export function onFileOpened(tell) {
  tellOfFile = tell;
  onNotKept(tell);
}

/**
 * A pack may come with its landscape, which is not opened itself.
 * @param {FileList | null | undefined} chosen
 */
async function open(chosen) {
  const names = await Promise.all([...(chosen ?? [])].map(lend));
  const packs = names.filter((name) => /\.(ron|zip)$/i.test(name));
  (packs.length ? packs : names).forEach((name) => tellOfFile(name));
}

export function chooseFiles() {
  // It is part of the page, since one that was not could be collected while the player chooses.
  const input = /** @type {HTMLInputElement} */ (document.querySelector("#chooser"));
  input.onchange = () => open(input.files).then(() => (input.value = ""));
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let stayed = false;

/** @param {BeforeUnloadEvent} event */
function askFirst(event) {
  event.preventDefault();
  stayed = true;
}

/** @param {boolean} isGuarded */
export function guardLeaving(isGuarded) {
  if (isGuarded) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}

export function hasStayed() {
  const has = stayed;
  stayed = false;
  return has;
}
