// The clipboard, which a browser may refuse, and the browser's own box to type in, which then stands in for it.

/** What Ctrl+V has just brought, which needs no permission. @type {string | undefined} */
let pasted;

export function acceptPastes() {
  addEventListener("paste", (event) => {
    event.preventDefault();
    pasted = event.clipboardData?.getData("text");
  });
  // The game may have had no use for it, and its Paste button must not find it later.
  addEventListener("pointerdown", () => (pasted = undefined));
}

/** @param {string} text */
export const editLine = (text) => prompt("", text) ?? undefined;

/**
 * The older way needs no permission, and so works in a frame and over plain HTTP.
 * @param {string} text
 */
function copyByCommand(text) {
  let isGiven = false;
  /** @param {ClipboardEvent} event */
  const give = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isGiven = true;
  };
  addEventListener("copy", give);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", give);
  return isDone && isGiven;
}

/**
 * Resolves to whether the clipboard took it. If not, the player has been shown it, to copy by hand.
 * @param {string} text
 */
export async function writeClipboard(text) {
  const isWritten = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (isWritten || copyByCommand(text)) return true;
  editLine(text);
  return false;
}

export async function readClipboard() {
  const text = pasted;
  pasted = undefined;
  return text ?? (await navigator.clipboard?.readText().catch(() => undefined)) ?? editLine("");
}
