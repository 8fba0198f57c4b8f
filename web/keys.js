// Which keys and gestures are the game's, and typing that takes more than one key to a letter.

import { find } from "./cover.js";
import { tell } from "./news.js";

/** A canvas is told nothing of dead keys and input methods, so this has the focus while a field of the game's does. */
const findTypist = () => /** @type {HTMLInputElement} */ (find("#typist"));
let isTyping = false;
/** The typist would bring up a phone's keyboard, over the field. */
let isByTouch = false;

/** @param {KeyboardEvent} event */
function isTheBrowsers({ key, ctrlKey, metaKey, altKey }) {
  const isChord = ctrlKey || metaKey;
  return altKey || key === "F11" || key === "F12" || (isChord && /^[vrl0-9]$/i.test(key));
}

/** @param {KeyboardEvent} event */
function passOn(event) {
  // Safari ends a composition before the key that ends it, which then has only its number to show for it.
  if (event.isComposing || event.keyCode === 229 || event.key === "Dead") return;
  find("#game").dispatchEvent(new KeyboardEvent(event.type, event));
  // The game has had this letter, even if it came with AltGr or Option.
  const isLetter = [...event.key].length === 1 && event.altKey && (event.ctrlKey || !/^[a-z0-9]$/i.test(event.key));
  if (isLetter || !isTheBrowsers(event)) event.preventDefault();
}

function commit() {
  const typist = findTypist();
  if (typist.value) tell("typed", typist.value);
  typist.value = "";
}

function placeFocus() {
  if (document.hasFocus()) find(isTyping && !isByTouch ? "#typist" : "#game").focus({ preventScroll: true });
}

/** @param {boolean} hasField */
export function setTyping(hasField) {
  isTyping = hasField;
  // The canvas tells the game at once of its focus, and the game is in the middle of a frame.
  queueMicrotask(placeFocus);
}

export function takeKeys() {
  const [canvas, typist] = [find("#game"), findTypist()];
  isByTouch = matchMedia("(pointer: coarse)").matches;
  canvas.addEventListener("keydown", (event) => isTheBrowsers(event) || event.preventDefault());
  // A pinch on a touchpad would zoom the page with the board, and a wheel scroll the page around a frame.
  for (const kind of ["contextmenu", "wheel", "gesturestart"]) {
    canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerup", ({ pointerType }) => {
    isByTouch = pointerType !== "mouse";
    placeFocus();
  });
  addEventListener("focus", () => isTyping && placeFocus());
  typist.addEventListener("keydown", passOn);
  typist.addEventListener("keyup", passOn);
  for (const kind of ["focus", "blur"]) typist.addEventListener(kind, () => canvas.dispatchEvent(new FocusEvent(kind)));
  typist.addEventListener("compositionend", commit);
  typist.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || commit());
}
