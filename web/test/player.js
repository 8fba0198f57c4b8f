// Someone at one tab of the game.

import { writeFile } from "node:fs/promises";
import { until } from "./browser.js";

const KEYS = { Control: "\uE009", Enter: "\uE007", Escape: "\uE00C", Space: " ", Delete: "\uE017", Left: "\uE012", Right: "\uE014", Down: "\uE015" };

export class Player {
  /** What `hears` has yet to pass. */
  log = [];
  heard = [];

  constructor(browser, host) {
    Object.assign(this, { browser, host });
  }

  run(script, ...args) {
    return this.browser.run(script, ...args);
  }

  /** Waits for a function in the page to give something. */
  sees(script, ...args) {
    return until(`${script}`, () => this.run(script, ...args));
  }

  async open(fragment = "") {
    await this.browser.go(this.host.address + fragment);
    await this.started();
  }

  /** Returns its handle. */
  async openTab() {
    // WebKit's driver does not bring a tab to the front.
    const type = this.browser.engine === "webkit" ? "window" : "tab";
    const { handle } = await this.browser.ask("window/new", { type });
    await this.browser.ask("window", { handle });
    await this.browser.ask("window/maximize", {});
    return handle;
  }

  async closeTab(handle) {
    await this.browser.ask("window", { handle });
    await this.browser.ask("window", undefined, "DELETE");
  }

  async started() {
    const fault = await this.sees(() => document.querySelector("#cover").hidden || document.querySelector("#fault").textContent);
    await this.#listen();
    if (fault !== true) throw new Error(`${fault}\n${this.heard.join("\n")}`);
    await this.rest();
  }

  /** Does something that has the page load again, and waits for the game. */
  async reloads(act = () => this.run(() => location.reload())) {
    await this.run(() => (seen.isOld = true));
    await act();
    await this.sees(() => !seen.isOld);
    this.log = [];
    await this.started();
  }

  /** Waits until the game has stopped asking for frames. */
  async rest(quiet = 400) {
    await this.run(() => void (seen.lastFrame = Math.max(seen.lastFrame, performance.now())));
    await this.sees((ms) => performance.now() - seen.lastFrame > ms || seen.errors.length, quiet);
    await this.#listen();
  }

  async #listen() {
    const [lines, errors] = await this.run(() => [seen.log.splice(0), seen.errors]);
    for (const record of [this.log, this.heard]) record.push(...lines);
    if (errors.length) throw new Error([...errors, ...this.heard].join("\n"));
  }

  async hears(words) {
    const find = () => this.log.findIndex((line) => line.includes(words)) + 1;
    const found = await until(`"${words}"`, () => this.#listen().then(find, (error) => error)).catch((error) => error);
    if (found instanceof Error) throw new Error(`${found.message}\n${this.log.join("\n")}`);
    return this.log.splice(0, found).pop();
  }

  async back() {
    await this.run(() => history.back());
    await this.rest();
  }

  async #act(source) {
    await this.browser.ask("actions", { actions: [source] });
    await this.rest();
  }

  /** Comes down at the first place, and lifts at the last. */
  #stroke(pointerType, places) {
    const [first, ...rest] = places.map(([x, y]) => ({ type: "pointerMove", x, y, duration: 0 }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.#act({ type: "pointer", id: pointerType, parameters: { pointerType }, actions });
  }

  mouse(...places) {
    return this.#stroke("mouse", places);
  }

  finger(...places) {
    return this.#stroke("touch", places);
  }

  /** Such as `"Control+c Escape"`. */
  keys(chords) {
    const actions = chords.split(" ").flatMap((chord) => {
      const keys = chord.split("+").map((name) => KEYS[name] ?? name);
      return [...keys.map((value) => ({ type: "keyDown", value })), ...keys.toReversed().map((value) => ({ type: "keyUp", value }))];
    });
    return this.#act({ type: "key", id: "keys", actions });
  }

  /** Drops these texts on the page, as files of these names. */
  async drop(files) {
    await this.run((given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of given) dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, Object.entries(files));
    await this.rest();
  }

  /** Waits for the game to be on this screen, as it tells the page. */
  isOn(screen) {
    return this.sees((name) => JSON.parse(seen.whereabouts).screen === name, screen);
  }

  /** Presses a button that asks for files, and gives it these, by name. */
  async choose(button, files) {
    await this.run((given) => void (seen.toChoose = given), Object.entries(files));
    await this.mouse(button);
  }

  /** Presses a button, and returns the name and the text of the file that it gives. */
  async download(button) {
    await this.mouse(button);
    return this.sees(() => seen.downloads.pop());
  }

  async saved(name = "progress.ron") {
    return Buffer.from((await this.run((key) => localStorage.getItem(key), `via-libre:home/${name}`)) ?? "", "latin1").toString();
  }

  /** The window as 64 rows of 64 colours. */
  async colours() {
    return this.run(async (png) => {
      const picture = new Image();
      picture.src = `data:image/png;base64,${png}`;
      await picture.decode();
      const coarse = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }).getContext("2d");
      coarse.drawImage(picture, 0, 0, 64, 64);
      return [...new Uint32Array(coarse.getImageData(0, 0, 64, 64).data.buffer)];
    }, await this.browser.ask("screenshot"));
  }

  async photograph(file) {
    await writeFile(file, await this.browser.ask("screenshot"), "base64");
  }
}
