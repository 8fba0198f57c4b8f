// Networks, new versions, installing, and another site's frame.

import assert from "node:assert/strict";
import { until } from "../browser.js";
import { AT, scene } from "../scene.js";

const version = (player) => player.run(() => document.querySelector("script[src]").getAttribute("src").split("/")[0]);
const fault = (player) => player.sees(() => document.querySelector("#fault").textContent);

function isKept(player, name) {
  return player.sees(async (wanted) => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const isSettled = active.state === "activated" && !installing && !waiting;
    return isSettled && (await caches.keys()).some((cache) => cache.endsWith(` ${wanted}`));
  }, name);
}

scene("a slow network shows its progress, and one that is cut says so", async (player) => {
  const { host } = player;
  host.slowness = (name) => (name.endsWith("game.bin") ? Infinity : 0);
  await player.browser.go(host.address);
  await player.sees(() => document.querySelector("progress").value > 0.3);
  assert.ok(await player.run(() => document.querySelector("progress").value < 0.6));
  host.server.closeAllConnections();
  assert.match(await fault(player), /could not be downloaded/);

  host.slowness = (name) => (name.endsWith("game.bin") ? 5 : 0.2);
  await player.reloads();
  await player.isOn("Title");
});

scene("the kept version starts while a new one comes slowly, and the new one at the next start, offline", async (player) => {
  const { host } = player;
  await player.open();
  await isKept(player, host.built);

  // Another page of the host's is neither replaced by the game nor cut off.
  host.slowness = (name) => (name === "beside.html" ? 4 : 0);
  await player.browser.go(`${host.address}beside.html`);
  assert.equal(await player.run(() => document.title), "Beside");

  host.publish("2");
  host.slowness = (name) => (name.endsWith("game.bin") ? Infinity : 0);
  await player.open("#level=VL1-245595988EW9");
  await player.hears("level started");
  assert.equal(await version(player), host.built);
  await until("the new version to be asked for", () => host.asked.includes("2/game.bin"));

  // That download breaks off, and the browser's next look for a new version brings it whole.
  host.slowness = () => 0;
  host.server.closeAllConnections();
  await player.sees(async () => {
    await (await navigator.serviceWorker.ready).update();
    return (await caches.keys()).length === 2;
  });
  await isKept(player, "2");
  host.isDown = true;
  await player.reloads();
  assert.equal(await version(player), "2");
});

scene("its icons are PNGs of the sizes that they claim, and Chromium would install it", async (player) => {
  // The game itself is not needed.
  player.host.slowness = (name) => (name.endsWith("game.bin") ? Infinity : 0);
  await player.browser.go(player.host.address);
  const icons = await player.run(async () => {
    const { icons: listed } = await (await fetch(document.querySelector("[rel=manifest]").href)).json();
    const apple = { src: document.querySelector("[rel=apple-touch-icon]").href, sizes: "180x180", purpose: "apple" };
    return Promise.all([...listed, apple].map(async ({ src, sizes, purpose = "any" }) => {
      const file = await (await fetch(src)).blob();
      const picture = await createImageBitmap(file);
      const corner = document.createElement("canvas").getContext("2d");
      corner.drawImage(picture, 0, 0);
      const isTrue = sizes === `${picture.width}x${picture.height}`;
      return `${purpose} ${file.type} ${isTrue && sizes} ${corner.getImageData(0, 0, 1, 1).data[3]}`;
    }));
  });
  assert.deepEqual(icons, ["any image/png 192x192 0", "any image/png 512x512 0", "maskable image/png 512x512 255", "apple image/png 180x180 255"]);
  if (player.browser.engine !== "chromium") return;
  const found = await player.browser.ask("goog/cdp/execute", { cmd: "Page.getInstallabilityErrors", params: {} });
  assert.deepEqual(found.installabilityErrors, []);
});

scene("in another site's frame it copies a code and no link, keeps the wheel, and offers the export", async (player) => {
  const { browser, host } = player;
  await browser.go(host.portal);
  await browser.ask("frame", { id: 0 });
  await player.started();
  await player.mouse(AT.play);
  await player.hears("level started pack=canada");

  const site = async (folder) => (await import(new URL(`${folder}/site.js`, location.href).href)).siteAddress() ?? "none";
  assert.equal(await player.run(site, host.built), "none");
  await player.keys("Control+c");
  const [code] = (await player.hears("level code")).match(/VL[\w-]+/);
  assert.deepEqual(await player.run(() => seen.prompts), []);
  const wheel = () => document.querySelector("#game").dispatchEvent(new WheelEvent("wheel", { cancelable: true }));
  assert.equal(await player.run(wheel), false);

  await player.back();
  await player.isOn("Map");
  await player.rest();
  assert.match((await player.download(AT.exportNow))[1], /first-spike/);
  await player.keys("Escape Control+v");
  await player.hears(`level started pack=shared level=${code}`);
});

function beSpanishAndBlind() {
  Object.defineProperty(navigator, "language", { value: "es-MX" });
  HTMLCanvasElement.prototype.getContext = () => null;
}

scene("a browser with no WebGL 2 is told so, in its language", { prepare: beSpanishAndBlind }, async (player) => {
  player.host.slowness = (name) => (name.endsWith("game.bin") ? Infinity : 0);
  await player.browser.go(player.host.address);
  assert.match(await fault(player), /El juego necesita WebGL 2/);
});
