// Runs in the page before the game, and notes what a test cannot see from outside.

/** `size` is the game's, since no desktop browser has a window as narrow as a phone. */
export function spy({ size: [width, height], ratio, largestTexture, isLively }) {
  const seen = (globalThis.seen = { log: [], errors: [], prompts: [], downloads: [], workers: 0, frames: 0, lastFrame: 0 });
  for (const level of ["log", "info", "warn", "error"]) console[level] = (...words) => seen.log.push(words.join(" "));
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(`${reason}`));
  document.write(`<style>html main { inset: 0 auto auto 0; width: ${width}px; height: ${height}px }</style>`);

  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) => {
    seen.frames += 1;
    seen.lastFrame = Infinity;
    return request((time) => {
      seen.lastFrame = 0;
      draw(time);
      seen.lastFrame ||= performance.now();
    });
  };

  // In WebKit this is all that the game goes by.
  if (navigator.vendor.startsWith("Apple")) globalThis.devicePixelRatio = ratio;
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return name === this.MAX_TEXTURE_SIZE ? Math.min(value, largestTexture ?? value) : value;
  };

  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      seen.workers += 1;
    }
  };

  // WebDriver cannot work the browser's own dialogs.
  globalThis.prompt = (_, text) => void seen.prompts.push(text);
  HTMLAnchorElement.prototype.click = async function () {
    seen.downloads.push([this.download, await (await fetch(this.href)).text()]);
  };
  HTMLInputElement.prototype.click = function () {
    const chosen = new DataTransfer();
    for (const [name, text] of seen.toChoose) chosen.items.add(new File([text], name));
    this.files = chosen.files;
    this.dispatchEvent(new Event("change"));
  };

  // Else WebKit's warning would lie over every scene, and Firefox's question.
  Object.defineProperty(navigator, "storage", { value: { persisted: async () => true } });

  // Frames drawn in software are dear.
  try {
    if (!isLively) localStorage["via-libre:home/settings.ron"] ??= "(reduced_motion: true, music_volume: 0)";
  } catch {}
}
