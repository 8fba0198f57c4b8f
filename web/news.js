// What the page tells the game.

/**
 * @typedef {"file" // The player has opened the file that the text names.
 *   | "not-kept" // The database has refused the file that the text names.
 *   | "typed" // An input method or a dead key has made the text.
 *   | "back"
 *   | "stayed" // The player tried to leave a guarded page.
 *   | "cleared-unvisited" | "cleared-in-frame" // When the browser may clear the save.
 * } Kind
 */

/** @type {(kind: Kind, text: string) => void} */
let listener = () => {};

/** @param {typeof listener} hear */
export function onNews(hear) {
  listener = hear;
}

/** @param {Kind} kind */
export const tell = (kind, text = "") => listener(kind, text);
