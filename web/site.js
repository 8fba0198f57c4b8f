// Where the page stands, and what that means for its links and for the save.

import { tell } from "./news.js";

function isInAnothersFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** In another site's frame, the page's own address is none to hand on: itch.io changes it with each upload. */
export const siteAddress = () => (isInAnothersFrame() ? document.body.dataset.site || undefined : location.href);

/** Firefox puts the request to the player, who should not have to refuse at every visit. */
function mayAsk() {
  if (!navigator.userAgent.includes("Gecko/")) return true;
  const isFirst = !localStorage.getItem("via-libre asked to keep");
  localStorage.setItem("via-libre asked to keep", "yes");
  return isFirst;
}

async function isKept() {
  try {
    return (await navigator.storage.persisted()) || (mayAsk() && (await navigator.storage.persist()));
  } catch {
    return false;
  }
}

export async function askToKeep() {
  // Whatever a frame is promised, iOS keeps nothing of it.
  if (isInAnothersFrame()) tell("cleared-in-frame");
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // Every browser on an iPhone says so. The others clear a site only when the disk is full.
  const isWebKit = navigator.vendor.startsWith("Apple");
  if (!(await isKept()) && isWebKit && !isInstalled && !isInAnothersFrame()) tell("cleared-unvisited");
}

/** @param {BeforeUnloadEvent} event */
function askFirst(event) {
  event.preventDefault();
  // This runs only if the page is still there afterwards.
  setTimeout(tell, 0, "stayed");
}

/** @param {boolean} isGuarded */
export function guardLeaving(isGuarded) {
  if (isGuarded) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}
