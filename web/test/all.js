// Runs every scene in each browser that $BROWSERS names. $SITE may name another build than target/web.

import { after, describe, test } from "node:test";
import { Browser } from "./browser.js";
import { Host } from "./host.js";
import { Player } from "./player.js";
import { DESKTOP, built, scenes } from "./scene.js";
import { spy } from "./spy.js";
import "./scenes/playing.js";
import "./scenes/keeping.js";
import "./scenes/hosting.js";
import "./scenes/graphics.js";

async function play(browser, { device, prepare = () => {}, act }, context) {
  const host = await Host.of(process.env.SITE ?? built("web"), `(${spy})(${JSON.stringify(device)}); (${prepare})();`);
  const [player, earlier] = [new Player(browser, host), await browser.ask("window/handles")];
  // Each scene has a tab of its own, with no history.
  await player.openTab();
  try {
    await act(player, context);
  } catch (error) {
    const picture = built(`web-failure-${browser.engine}-${context.name.replaceAll(/\W+/g, "-")}.png`);
    await player.photograph(picture).catch(() => {});
    throw error;
  } finally {
    for (const handle of await browser.ask("window/handles")) {
      if (!earlier.includes(handle)) await player.closeTab(handle);
    }
    await browser.ask("window", { handle: earlier[0] });
    host.close();
  }
}

for (const engine of process.env.BROWSERS.split(" ")) {
  for (const ratio of new Set(scenes.map(({ device }) => device.ratio))) {
    describe(`${engine}, at a ratio of ${ratio}`, () => {
      const ours = scenes.filter(({ device }) => device.ratio === ratio);
      let launched;
      after(async () => (await launched)?.close());
      for (const scene of ours) {
        test(scene.name, { skip: scene.notIn?.[engine] }, async (context) => {
          launched ??= Browser.launch(engine, ratio === 1 ? { size: [DESKTOP.size[0] + 40, DESKTOP.size[1] + 20] } : scene.device);
          await play(await launched, scene, context);
        });
      }
    });
  }
}
