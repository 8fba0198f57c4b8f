// The canvas, and its size.

import { find } from "./cover.js";

export const canvas = /** @type {HTMLCanvasElement} */ (find("#game"));
const [room, sheet] = [find("main"), find("main div")];

/** The game gets this very context when it asks for one, so these are its options. */
export const openGraphics = () => canvas.getContext("webgl2", { antialias: false });

/**
 * A canvas cannot have more pixels a side than the largest texture. In a larger window, it is a smaller one magnified.
 * @param {WebGL2RenderingContext} graphics
 */
export function keepWithinLimit(graphics) {
  // Rounding may add a pixel or two.
  const most = graphics.getParameter(graphics.MAX_TEXTURE_SIZE) - 8;
  const fit = () => {
    const longest = most / devicePixelRatio;
    const scale = Math.max(1, room.clientWidth / longest, room.clientHeight / longest);
    const size = `min(${100 / scale}%, ${longest}px)`;
    Object.assign(sheet.style, { width: size, height: size, transform: scale > 1 ? `scale(${scale})` : "" });
  };
  // These come before the game hears of a new size, or of a screen with another ratio.
  addEventListener("resize", fit);
  const followRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  followRatio();
}

export const canvasSize = () => [sheet.clientWidth, sheet.clientHeight];
