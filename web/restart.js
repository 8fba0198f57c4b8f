// When the graphics are lost, as a phone takes them from a page out of sight, the page loads itself again.
//
// What the game needs to go on travels in the history's entry, which is there even where storage is refused.

import { setCanGoBack } from "./back.js";
import { showFault, showWaiting } from "./cover.js";
import { filesInMemory, takeOverFiles } from "./files.js";
import { guardLeaving } from "./site.js";

/** Graphics that fail before the player's eyes more often than this, each time so soon, will not get better. */
const [MOST_TRIES, SOON_MS] = [2, 30_000];

/** @type {string | undefined} */
let whereabouts;
let tries = 0;
let runningSince = Infinity;
let isRestarting = false;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {string} note
 * @param {boolean} canGoBack
 */
export function noteWhereabouts(note, canGoBack) {
  whereabouts = note;
  runningSince = Math.min(runningSince, performance.now());
  setCanGoBack(canGoBack);
}

/** The address's link and the game's note, if there are any. Each is followed once: a reload goes to the title. */
export function takeOpening() {
  const [link, { luggage, ...state }] = [location.hash, history.state ?? {}];
  history.replaceState(state, "", location.pathname + location.search);
  if (luggage) {
    ({ whereabouts, tries } = luggage);
    guardLeaving(takeOverFiles(luggage.files));
  }
  return { link, whereabouts };
}

/** With no network and no kept version, a reload would end on the browser's error page. */
async function canReload() {
  if (document.hidden) return false;
  return fetch(location.href, { cache: "no-cache" }).then(({ ok }) => ok, () => false);
}

export async function startAgain() {
  if (isRestarting) return;
  isRestarting = true;
  tries = document.hidden || performance.now() - runningSince > SOON_MS ? 1 : tries + 1;
  if (tries > MOST_TRIES) return showFault("stopped");
  showWaiting();
  // The pause lets a browser get its graphics back, and the game its last move saved.
  do await sleep(1000);
  while (!(await canReload()));
  /** @param {object} luggage */
  const pack = (luggage) => history.replaceState({ ...history.state, luggage }, "");
  try {
    pack({ whereabouts, tries, files: filesInMemory() });
    guardLeaving(false);
  } catch {
    // The files are too large for an entry. If any are unsaved, the browser asks first.
    pack({ whereabouts, tries });
  }
  location.reload();
}
