// Chromium, Firefox and WebKit, each on a virtual screen of its own, driven through WebDriver.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a fault takes this long. */
const GIVE_UP_MS = 120_000;

/** Waits for `look` to give something. It may fail meanwhile, as while a page loads. */
export async function until(what, look) {
  let cause;
  for (const end = Date.now() + GIVE_UP_MS; Date.now() < end; await sleep(150)) {
    const found = await Promise.resolve().then(look).catch((error) => void (cause = error));
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

const which = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
const miniBrowser = () => readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);

/** For a pixel ratio: the driver, its surroundings, and what it is asked for. None of the browsers calls home. */
const ENGINES = {
  chromium: (ratio) => ({
    driver: "chromedriver",
    wishes: {
      "goog:chromeOptions": {
        binary: which("chromium"),
        args: [
          `--force-device-scale-factor=${ratio}`,
          "--use-angle=swiftshader",
          "--enable-unsafe-swiftshader",
          "--disable-background-networking",
          "--disable-component-update",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
          "--no-proxy-server",
          // Its sandbox does not start as root.
          ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
        ],
      },
    },
  }),
  firefox: (ratio) => ({
    driver: "geckodriver",
    flags: ["--websocket-port=0"],
    env: { MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    wishes: {
      "moz:firefoxOptions": {
        binary: which("firefox-esr"),
        // The driver switches off updates and telemetry itself.
        prefs: {
          "layout.css.devPixelsPerPx": `${ratio}`,
          "webgl.force-enabled": true,
          // The driver's stand-in for the focus has no input method.
          "focusmanager.testmode": false,
          "network.dns.forceResolve": "127.0.0.1",
          "network.proxy.type": 0,
          "services.settings.server": "data:,#remote-settings-dummy/v1",
        },
      },
    },
  }),
  // It has whole ratios only, so the spy stands in.
  webkit: () => ({
    driver: "WebKitWebDriver",
    env: { NO_AT_BRIDGE: "1" },
    wishes: { "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } },
  }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #home = mkdtempSync(join(tmpdir(), "via-libre-web-"));
  #env = { PATH: process.env.PATH, HOME: this.#home, TMPDIR: this.#home, LANG: "C.UTF-8" };
  #programs = [];
  #address;

  /** The window has room for a page of at least `width` by `height`. */
  static async launch(engine, { ratio = 1, size: [width, height] }) {
    const browser = Object.assign(new Browser(), { engine, ratio });
    process.on("exit", browser.#end);
    const [{ driver, flags = [], env, wishes }, port] = [ENGINES[engine](ratio), await freePort()];
    const window = { width: Math.max(width + 60, 520), height: height + 170 };
    const pixels = [window.width, window.height].map((length) => Math.ceil(length * (engine === "webkit" ? 1 : ratio)));
    const screen = browser.#start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${pixels.join("x")}x24`], "pipe");
    Object.assign(browser.#env, env, { DISPLAY: `:${`${await once(screen.stdout, "data")}`.trim()}` });
    // Without a window manager, nothing has the focus.
    browser.#start("openbox", []);
    browser.#start(driver, [`--port=${port}`, ...flags]);
    browser.#address = `http://127.0.0.1:${port}`;
    await until(driver, () => browser.ask("status"));
    const { sessionId } = await browser.ask("session", { capabilities: { alwaysMatch: wishes } });
    browser.#address += `/session/${sessionId}`;
    await browser.ask("timeouts", { script: GIVE_UP_MS });
    await browser.ask("window/maximize", {});
    return browser;
  }

  #start(program, flags, output = "ignore") {
    const started = spawn(program, flags, { env: this.#env, detached: true, stdio: ["ignore", output, "ignore"] });
    this.#programs.unshift(started);
    return started;
  }

  /** Each program leads a group, with all that it has started. */
  #end = () => {
    process.off("exit", this.#end);
    for (const { pid, exitCode, signalCode } of this.#programs.splice(0)) {
      if (pid && exitCode === null && signalCode === null) process.kill(-pid);
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  };

  async close() {
    await this.ask("", undefined, "DELETE").catch(() => {});
    this.#end();
  }

  /** One WebDriver command. */
  async ask(command, body, method = body ? "POST" : "GET") {
    const response = await fetch([this.#address, command].filter(Boolean).join("/"), {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  }

  go(url) {
    return this.ask("url", { url });
  }

  /** Calls a function in the page, and waits for its promise. */
  run(script, ...args) {
    return this.ask("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  useKeyboard(layout) {
    execFileSync("setxkbmap", [layout], { env: this.#env });
  }

  /** From the screen's own keyboard or mouse, for what WebDriver would hand straight to the page. */
  xdotool(...words) {
    execFileSync("xdotool", words.map(String), { env: this.#env });
  }
}

// So that an interrupted run ends its browsers too.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
