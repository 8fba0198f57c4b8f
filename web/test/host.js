// A plain static host on this machine, which can also be slow, down, or on to another version.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const PIECES = 20;

/** Another site's page, long enough to scroll, with the game in a frame that is allowed nothing. */
const portal = (game) => `<!doctype html><body style="margin: 0; height: 3000px">
  <iframe src="${game}" style="border: 0; width: 900px; height: 500px"></iframe>`;

/** Each host has a port of its own, and so finds a browser's storage empty. */
export class Host {
  /** The seconds that a file of this name takes to come. With `Infinity`, half of it comes and no more. */
  slowness = (_name) => 0;
  /** Whether connections are cut before any answer. */
  isDown = false;
  /** The files that are served beside the game. */
  others = { "beside.html": "<!doctype html><title>Beside</title>" };
  asked = [];
  #version;

  /** Serves `folder` under a path, as a project's pages are, with `script` run first in the game's page. */
  static async of(folder, script = "") {
    const host = Object.assign(new Host(), { folder, script });
    host.server = createServer((request, response) => host.#answer(request, response));
    await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    const { port } = host.server.address();
    host.address = `http://127.0.0.1:${port}/game/`;
    host.portal = `http://localhost:${port}/portal.html`;
    host.built = (await readFile(join(folder, "index.html"), "utf8")).match(/src="([^/"]+)\//)[1];
    return host;
  }

  /** Replaces the version with the same game under another number. */
  publish(version) {
    this.#version = version;
  }

  close() {
    this.server.close().closeAllConnections();
  }

  async #read(name) {
    if (name === "/portal.html") return portal(this.address);
    if (name in this.others) return this.others[name];
    const version = this.#version ?? this.built;
    if (version !== this.built && name.startsWith(this.built)) return undefined;
    const bytes = await readFile(join(this.folder, name.replace(`${version}/`, `${this.built}/`))).catch(() => undefined);
    // So that a test can tell which screen is showing.
    if (name.endsWith("/restart.js") && this.script) return `${bytes}`.replace("whereabouts = note;", "whereabouts = seen.whereabouts = note;");
    if (name !== "index.html" && name !== "offline.js") return bytes;
    return `${bytes}`.replaceAll(this.built, version).replace("<title>", () => `<script>${this.script}</script><title>`);
  }

  async #answer(request, response) {
    if (this.isDown) return request.socket.destroy();
    const name = new URL(request.url, this.address).pathname.replace("/game/", "") || "index.html";
    this.asked.push(name);
    const found = await this.#read(name);
    if (found === undefined) return response.writeHead(404).end();
    const [bytes, seconds] = [Buffer.from(found), this.slowness(name)];
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Content-Length": bytes.length });
    if (seconds === 0) return response.end(bytes);
    if (seconds === Infinity) return response.write(bytes.subarray(0, bytes.length / 2));
    const size = Math.ceil(bytes.length / PIECES);
    for (let start = 0; start < bytes.length && !response.destroyed; start += size) {
      await sleep((1000 * seconds) / PIECES);
      response.write(bytes.subarray(start, start + size));
    }
    response.end();
  }
}
