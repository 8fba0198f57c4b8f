// Sends the game's long searches to workers.

import { showFault } from "./cover.js";

/** @type {WebAssembly.Module} */
let module;
/** The last to finish goes out first, since it may hold the yard's tables. @type {Worker[]} */
const idle = [];
const MOST_IDLE = 2;

/** @param {WebAssembly.Module} compiled */
export function setModule(compiled) {
  module = compiled;
}

function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => showFault("stopped");
  worker.postMessage(module);
  return worker;
}

export class Trip {
  #worker;
  #isReusable = false;
  #answer;

  /**
   * @param {number} entry
   * @param {Uint8Array} question
   * @param {number | undefined} patience In seconds, for work that may crash or hang. It gets a worker of its own, and
   *   its answer may be "late" or "crashed".
   */
  constructor(entry, question, patience) {
    this.#worker = (patience ? undefined : idle.pop()) ?? hire();
    this.#answer = new Promise((resolve) => {
      this.#worker.onmessage = ({ data }) => {
        if (data !== "begun") {
          this.#isReusable = !patience;
          resolve(data);
        } else if (patience) {
          // Counted from here, since a worker can take seconds to start on a slow phone.
          setTimeout(resolve, patience * 1000, "late");
        }
      };
      if (!patience) return;
      this.#worker.onerror = (event) => {
        event.preventDefault();
        resolve("crashed");
      };
    });
    // The question is a view of all the game's memory, which would be copied with it.
    this.#worker.postMessage({ entry, question: question.slice() });
  }

  answer() {
    return this.#answer;
  }

  /** A busy worker hears no message, so the only way to stop its search is to end it. */
  end() {
    if (this.#isReusable && idle.length < MOST_IDLE) idle.push(this.#worker);
    else this.#worker.terminate();
  }
}
