// Progress, packs and the editor's work, in a browser's storage.

import assert from "node:assert/strict";
import { until } from "../browser.js";
import { AT, pack, refuseStorage, sample, scene, startEditing, winPack } from "../scene.js";

const holdsWin = (id) => new RegExp(`"${id}": \\{\\s*"one": \\{"\\w+": \\(stars: 3`);
const fileNames = (player, folder) => player.run((start) => Object.keys(localStorage).filter((key) => key.startsWith(start)), `via-libre:home/${folder}/`);

scene("two tabs keep each other's wins", async (player) => {
  await player.open();
  const first = await player.browser.ask("window");
  await player.openTab();
  await player.open();
  await winPack(player, "second");
  await player.browser.ask("window", { handle: first });
  await winPack(player, "first");
  for (const id of ["first", "second"]) assert.match(await player.saved(), holdsWin(id));
});

scene("the editor's unsaved work is offered to another tab only once its own has closed", async (player) => {
  await player.open();
  const first = await player.browser.ask("window");
  await startEditing(player, "mine");
  await player.keys("7");
  await until("a recovery copy", async () => (await fileNames(player, "recovery")).length);

  const second = await player.openTab();
  await player.open();
  // With the question on screen, this would restore the work.
  await player.keys("Enter");
  await player.hears("level started pack=canada");

  await player.closeTab(first);
  await player.browser.ask("window", { handle: second });
  await player.reloads();
  await player.keys("Enter");
  await player.isOn("Editor");
  await player.keys("Control+s");
  assert.match(await player.saved("packs/mine.ron"), /"7/);
});

scene("a desktop's progress is imported and exported, and its pack is saved as a copy", async (player) => {
  await player.open();
  await player.mouse(AT.settings);
  await player.choose(AT.import, { "progress (1).ron": await sample("progress-1.ron") });
  await until("the import", async () => (await player.saved()).includes('"canada": {'));
  assert.deepEqual(await player.download(AT.export), ["progress.ron", await player.saved()]);

  await player.keys("Escape");
  await player.mouse(AT.editor);
  await player.drop({ "theirs.ron": pack("theirs") });
  await player.isOn("Editor");
  await player.keys("2 Control+s");
  const [copy] = await fileNames(player, "packs");
  assert.match(await player.saved(copy.replace("via-libre:home/", "")), /"22"/);
});

function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1; key += 1) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const [trouble, cause, prepare] of [
  ["full", "storage is full", fillStorage],
  ["refused", "refuses this page its storage", refuseStorage],
]) {
  scene(`storage that is ${trouble} is reported, and play goes on`, { prepare }, async (player) => {
    await player.open();
    await winPack(player, "mine");
    assert.ok(player.heard.some((line) => line.includes(cause)), player.heard.join("\n"));
  });
}

function refuseToKeep() {
  const persist = async () => !(seen.hasAsked = true);
  Object.assign(navigator.storage, { persisted: async () => false, persist });
}

scene("lasting storage is asked for after a win, and only WebKit's refusal is told", { prepare: refuseToKeep }, async (player) => {
  await player.open();
  assert.ok(await player.run(() => !seen.hasAsked));
  await winPack(player, "mine");
  await player.sees(() => seen.hasAsked);
  await player.rest();
  const isTold = player.browser.engine === "webkit";
  assert.equal((await player.saved()).includes("may be cleared"), isTold);
  if (isTold) assert.match((await player.download(AT.exportNow))[1], holdsWin("mine"));
});

/** Small to send, and minutes to draw. */
const HOSTILE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900">
  <filter id="f"><feMorphology operator="dilate" radius="400"/></filter>
  ${'<rect width="1600" height="900" fill="teal" filter="url(#f)"/>'.repeat(4)}</svg>`;

scene("a pack whose picture cannot be drawn in time is played without it", async (player) => {
  await player.open();
  await player.drop({ "slow.ron": pack("slow", undefined, 'landscape: "slow.svg",'), "slow.svg": HOSTILE });
  await player.hears("level started pack=slow");
  await player.hears("slow.svg");
  await player.keys("Space Right");
  await player.hears("level won pack=slow");
});

scene("a worker that is slow to start does not cost a pack its picture", async (player) => {
  // The service worker would have the script at hand.
  player.host.slowness = (name) => (name === "offline.js" ? Infinity : name.endsWith("/worker.js") ? 4 : 0);
  await player.open();
  const red = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><rect width="16" height="9" fill="red"/></svg>';
  await player.drop({ "red.ron": pack("red", undefined, 'landscape: "red.svg",'), "red.svg": red });
  const warnings = () => player.heard.filter((line) => line.includes("red.svg"));
  await until("the picture", async () => {
    await player.rest();
    return warnings().length || (await player.colours()).includes(0xff0000ff);
  });
  assert.deepEqual(warnings(), []);
});

const square = (colour) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="${colour}"/></svg>`;

const namesInDatabase = (player) =>
  player.run(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return answer((await answer(indexedDB.open("via-libre"))).transaction("kept").objectStore("kept").getAllKeys());
  });

scene("a designer's picture and a player's report outlast a reload, and take no room from the save", async (player) => {
  await player.open();
  await startEditing(player, "mine");
  for (const button of [AT.packTab, AT.look, AT.ground]) await player.mouse(button);
  await player.drop({ "red.svg": square("red") });
  await player.keys("Control+s");
  await player.drop({ "friend.json": await sample("report-1.json") });
  await until("both to be kept", async () => (await namesInDatabase(player)).length === 2);
  assert.match((await namesInDatabase(player)).join(" "), /^home\/inbox\/\w+-friend%2Ejson\.json home\/packs\/red\.svg$/);
  assert.deepEqual(await fileNames(player, "packs"), ["via-libre:home/packs/mine.ron"]);

  await player.reloads();
  await player.mouse(AT.editor);
  await player.mouse(AT.ownPack);
  const isRed = (colour) => (colour & 0xff) > 220 && (colour & 0xff00) < 0x6000;
  await until("a red board", async () => (await player.colours()).filter(isRed).length > 300);
});

function keepAsReleased() {
  localStorage["via-libre:home/packs/ground.svg"] = '<svg xmlns="http://www.w3.org/2000/svg"/>';
}

scene("a picture replaces none from another tab, nor one in local storage", { prepare: keepAsReleased }, async (player) => {
  await player.open();
  const first = await player.browser.ask("window");
  const second = await player.openTab();
  await player.open();
  for (const [handle, name, colour] of [[first, "one", "red"], [second, "two", "blue"]]) {
    await player.browser.ask("window", { handle });
    await startEditing(player, name);
    await player.mouse(AT.packTab);
    await player.drop({ "ground.svg": square(colour) });
    await player.keys("Control+s");
  }
  assert.match(await player.saved("packs/one.ron"), /"2-ground.svg"/);
  assert.match(await player.saved("packs/two.ron"), /"3-ground.svg"/);
});
