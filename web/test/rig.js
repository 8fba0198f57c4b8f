// A plain static host on this machine, and a player at a headless Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const built = (name) => fileURLToPath(new URL(`../../target/${name}`, import.meta.url));
const TYPES = { ".wasm": "application/wasm", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };
/** Only a fault takes this long. */
const GIVE_UP_MS = 60_000;

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** Serves a folder under a path, as a project's pages are. Set `rewrite` to publish something else. */
export async function host(folder) {
  const site = { rewrite: (_, bytes) => bytes, rename: (name) => name };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, site.address).pathname.replace("/game/", "") || "index.html";
    const bytes = await readFile(join(folder, site.rename(name))).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes && site.rewrite(name, bytes));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://127.0.0.1:${server.address().port}/game/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch(...more) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...more] });
}

function watchFrames() {
  const request = requestAnimationFrame;
  globalThis.watch = { frames: 0, last: 0 };
  globalThis.requestAnimationFrame = (draw) => {
    watch.frames += 1;
    watch.last = Infinity;
    return request((time) => {
      watch.last = 0;
      draw(time);
      watch.last ||= performance.now();
    });
  };
}

export class Player {
  /** What `hears` has yet to pass. */
  log = [];
  heard = [];
  errors = [];

  static async at(context, address) {
    const player = new Player();
    const page = (player.page = await context.newPage());
    page.setDefaultTimeout(GIVE_UP_MS);
    page.on("console", (message) => [player.log, player.heard].forEach((lines) => lines.push(message.text())));
    page.on("pageerror", (error) => player.errors.push(error.message));
    // Playwright starts to catch these a moment after the first listener comes.
    page.on("filechooser", () => {});
    await page.addInitScript(watchFrames);
    player.fingers = await context.newCDPSession(page);
    await page.goto(address);
    await player.started();
    return player;
  }

  async started() {
    await this.page.waitForSelector("#cover", { state: "hidden" });
    await this.rest();
  }

  /** Waits until the game has stopped asking for frames. */
  async rest(quiet = 500) {
    await this.page.evaluate(() => (watch.last = Math.max(watch.last, performance.now())));
    await this.page.waitForFunction((ms) => performance.now() - watch.last > ms, quiet, { polling: 100 });
  }

  async hears(words) {
    for (const end = Date.now() + GIVE_UP_MS; Date.now() < end && !this.errors.length; await sleep(50)) {
      const place = this.log.findIndex((line) => line.includes(words));
      if (place >= 0) return this.log.splice(0, place + 1).pop();
    }
    throw new Error(`never heard "${words}":\n${[...this.log, ...this.errors].join("\n")}`);
  }

  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.rest();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.rest();
  }

  async drag([x, y], [toX, toY]) {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(toX, toY, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Each step has the place of every finger. */
  async touch(...steps) {
    for (const [number, step] of steps.entries()) {
      const touchPoints = step.map(([x, y], id) => ({ x, y, id }));
      await this.fingers.send("Input.dispatchTouchEvent", { type: number ? "touchMove" : "touchStart", touchPoints });
    }
    await this.fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.rest();
  }

  tap(x, y) {
    return this.touch([[x, y]]);
  }

  async saved(name = "progress.ron") {
    const bytes = await this.page.evaluate((key) => localStorage.getItem(key), `via-libre:home/${name}`);
    return Buffer.from(bytes, "latin1").toString();
  }
}
