// The browser's Back goes back a screen, and leaves only from the title.
//
// Away from the title, the history holds some entries of ours for Back to use up. They are added when the player does
// something, and not one by one after each Back: browsers skip entries that a page adds unbidden.

import { tell } from "./news.js";

/** As many as lead from the deepest dialog to the title. */
const ENTRIES = 6;

/** How many of our entries lie behind the present one. */
const depth = () => Number(history.state?.depth ?? 0);
let lastDepth = 0;
/** Unknown until the game has started. @type {boolean | undefined} */
let canGoBack;
/** Whether the player has done something since the page was loaded, and since the last Back. */
let hasActed = false;
let isUnwinding = false;

function settle() {
  if (isUnwinding) return;
  if (canGoBack === false && depth() > 0) {
    isUnwinding = true;
    history.go(-depth());
  }
  if (!canGoBack || !hasActed) return;
  for (let next = depth() + 1; next <= ENTRIES; next += 1) history.pushState({ depth: next }, "");
  lastDepth = depth();
}

/** @param {boolean} can */
export function setCanGoBack(can) {
  canGoBack = can;
  settle();
}

export function followHistory() {
  lastDepth = depth();
  const act = () => {
    hasActed = true;
    settle();
  };
  for (const kind of ["pointerup", "keyup"]) addEventListener(kind, act, { capture: true });
  addEventListener("popstate", () => {
    // A link that is opened in this tab makes an entry too.
    if (location.hash) return location.reload();
    if (!isUnwinding) {
      hasActed = false;
      for (let steps = lastDepth - depth(); steps > 0; steps -= 1) tell("back");
    }
    [lastDepth, isUnwinding] = [depth(), false];
    settle();
  });
}
