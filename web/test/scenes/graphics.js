// Small textures, and graphics that are lost or fail.

import assert from "node:assert/strict";
import { until } from "../browser.js";
import { MOVE, PHONE, refuseStorage, scene, startEditing, startPack } from "../scene.js";

/** A blank canvas and the cover have few colours, and the page's own at the left edge, where a landscape belongs. */
function isDrawn(player) {
  return until("a board and its landscape", async () => {
    const colours = await player.colours();
    return new Set(colours).size > 300 && colours[32 * 64] !== colours.at(-1);
  });
}

function loseGraphics(player) {
  const lose = () => document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  return player.reloads(() => player.run(lose));
}

scene("a phone whose largest texture is 4096 draws a board with all its pixels", { device: PHONE }, async (player) => {
  await player.open("#level=VL1-245595988EW9");
  await player.hears("level started");
  // Firefox takes the nearest ratio that it can.
  assert.ok(Math.abs((await player.run(() => document.querySelector("#game").height)) - 2240) < 25);
  await isDrawn(player);
});

const CRAMPED = { size: [2100, 486], ratio: 1, largestTexture: 2048 };

scene("a window wider than the largest texture is filled, and clicks land", { device: CRAMPED }, async (player) => {
  await player.open();
  const [pixels, shown] = await player.run(() => {
    const canvas = document.querySelector("#game");
    document.querySelector("main").style.left = "-1100px";
    return [canvas.width, canvas.getBoundingClientRect().width];
  });
  assert.ok(pixels <= 2048 && Math.round(shown) === 2100, `${pixels} pixels shown as ${shown}`);
  await player.run(() => void (document.querySelector("main").style.left = "-618px"));
  await player.mouse([432, 380]);
  await player.hears("level started pack=canada");
});

for (const [how, prepare] of [["", undefined], [", even with no storage", refuseStorage]]) {
  scene(`lost graphics come back to the same position${how}`, { prepare }, async (player) => {
    await player.open();
    await startPack(player, "mine", ["1.", "1.", ".1", ".1"]);
    await player.keys(MOVE);
    await loseGraphics(player);
    await player.hears("level started pack=mine");
    await player.rest();
    await isDrawn(player);
    // The second car alone is left to move.
    await player.keys(`Down ${MOVE}`);
    await player.hears("level won pack=mine level=one stars=3");
  });
}

scene("lost graphics come back to the editor's unsaved work, once the page is in sight", async (player) => {
  await player.open();
  await startEditing(player, "mine");
  await player.keys("7");
  await player.run(() => void Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await player.reloads(async () => {
    await player.run(() => document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await player.run(() => new Promise((resolve) => setTimeout(resolve, 2500)));
    assert.ok(await player.run(() => seen.isOld && delete document.hidden));
  });
  await player.isOn("Editor");
  await player.keys("Control+s");
  assert.match(await player.saved("packs/mine.ron"), /"7/);
});

/** The page is told of a larger texture than the game is, whose surface is then refused. */
function misleadThePage() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE && !seen.isMisled ? (seen.isMisled = 16384) : getParameter.call(this, name);
  };
}

scene("graphics that always fail end in words, and not in endless reloads", { device: CRAMPED, prepare: misleadThePage }, async (player) => {
  await player.browser.go(player.host.address);
  assert.match(await player.sees(() => document.querySelector("#fault").textContent), /had to stop/);
});
