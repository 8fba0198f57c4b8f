// Files coming in from the player's disk, and going out to it.

import { lend } from "./files.js";
import { tell } from "./news.js";

export function acceptDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
}

/**
 * A pack may come with its pictures, which are not opened themselves.
 * @param {FileList | null | undefined} chosen
 */
async function open(chosen) {
  const names = await Promise.all([...(chosen ?? [])].map(lend));
  const packs = names.filter((name) => /\.(ron|zip|json)$/i.test(name));
  (packs.length ? packs : names).forEach((name) => tell("file", name));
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
