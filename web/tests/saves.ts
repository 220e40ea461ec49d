// The save: files in and out, reloads, tabs, and a browser that will not store it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, playOnRom, quadrille } from "./programs.ts";
import { newVisitor, Tab } from "./tab.ts";

function contents(save: Buffer, options = ""): unknown {
  return JSON.parse(quadrille(`save show - --json${options}`, save).toString());
}

/** Two moves into Craters' first level, too recently for the game to have saved them by itself. */
async function beginLevel(tab: Tab): Promise<void> {
  await tab.playScript("craters-play");
  // The world's name hides the count at first.
  await tab.wait(150);
  await tab.press("RIGHT RIGHT");
  assert.match(await tab.text(), /\b2\/8/);
}

async function assertLevelContinues(tab: Tab): Promise<void> {
  await tab.wait();
  await tab.press("A A");
  assert.match(await tab.text(), /\b2\/8/);
}

test("a save goes from the ROM to the page and back", async () => {
  const fromRom = playOnRom(["mines-win"]).save;
  const tab = await Tab.open();
  await tab.loadSave(fromRom);
  assert.ok((await tab.downloadSave()).equals(fromRom));

  await tab.wait(300);
  await tab.press("RIGHT A A RIGHT RIGHT");
  const fromPage = await tab.downloadSave();
  const keys = "300\n2 A\n30\n2 A\n60\n2 B\n30\n2 START\n60";
  const onRom = playOnRom(["-"], { save: fromPage, keys });
  assert.ok(onRom.trace.includes("screen craters"));
  const history = (save: Buffer) => quadrille("save history -", save).toString();
  assert.match(history(fromRom), /won/);
  assert.equal(history(onRom.save), history(fromRom));
  assert.notDeepEqual(contents(fromPage), contents(fromRom));
});

test("saves of every release, emulator and chip are loaded", async () => {
  const tab = await Tab.open();
  const padded = Buffer.concat([fixture("v2/modes.sav"), Buffer.alloc(96 * 1024 + 16, 0xff)]);
  const files = ["v1/played.sav", "v2/played-flash.sav", "v2/played.srm"].map(fixture);
  for (const file of [...files, padded]) {
    await tab.chooseSaveFile(file);
    await tab.answer("Load it");
    await tab.page.locator("#save-dialog").waitFor({ state: "hidden" });
    const stored = await tab.storedSave();
    assert.equal(stored.length, 32 * 1024);
    assert.deepEqual(contents(stored), contents(quadrille("save convert - -o - --to sram", file)));
  }
});

test("of a file with two saves, the chosen one is loaded", async () => {
  const flash = fixture("v2/carried-round-flash.sav");
  const both = Buffer.concat([fixture("v2/full.sav"), flash.subarray(32 * 1024)]);
  const tab = await Tab.open();
  await tab.chooseSaveFile(both);
  assert.match(await tab.answer("The flash save"), /two saves/);
  await tab.answer("Load it");
  await tab.page.locator("#save-dialog").waitFor({ state: "hidden" });
  const converted = quadrille("save convert - -o - --to sram --from flash", both);
  assert.deepEqual(contents(await tab.storedSave()), contents(converted));
});

test("a file that is no good is refused with the cause, and so is nothing else changed", async () => {
  const tab = await Tab.open();
  await tab.playScript("swap-win");
  await tab.openSaveDialog();
  const before = await tab.storedSave();
  const good = fixture("v2/full.sav");
  for (const [file, cause] of [
    [Buffer.alloc(32 * 1024, "Another game"), /not a Quadrille save/],
    [Buffer.from(good).fill(0x5a, 1024, 31 * 1024), /damaged beyond recovery/],
    [good.subarray(0, 20_000), /truncated: it has 20000 bytes/],
    [Buffer.alloc(0), /truncated: it has 0 bytes/],
    [fixture("v2/played.srm").subarray(0, 100), /cannot unpack/i],
    [Buffer.alloc(2 << 20), /too large/],
  ] as const) {
    await tab.chooseSaveFile(file, "<i>odd.sav");
    const message = await tab.answer("OK");
    assert.match(message, cause);
    assert.ok(message.includes("<i>odd.sav"));
  }
  await tab.chooseSaveFile(good);
  await tab.answer("Keep my save");
  assert.ok((await tab.storedSave()).equals(before));
});

test("a replaced save is had back, even after a second load and a reload", async () => {
  const tab = await Tab.open();
  await beginLevel(tab);
  await tab.loadSave(fixture("v2/played.sav"));
  await tab.loadSave(fixture("v2/modes.sav"));
  await tab.reload();
  await tab.openSaveDialog();
  await tab.page
    .getByRole("button", { name: /^Restore/ })
    .nth(1)
    .click();
  await tab.answer("Restore it");
  await tab.page.locator("#save-dialog").waitFor({ state: "hidden" });
  await assertLevelContinues(tab);
});

test("a reload loses nothing", async () => {
  const tab = await Tab.open();
  await beginLevel(tab);
  await tab.reload();
  await assertLevelContinues(tab);
});

test("a hidden tab pauses and saves, and plays no frame", async () => {
  const tab = await Tab.open();
  await beginLevel(tab);
  await tab.setHidden(true);
  await tab.press("A");
  assert.deepEqual(tab.trace.slice(-2), ["screen pause", "saved"]);
  await tab.setHidden(false);
  await tab.wait();
  await tab.press("A");
  assert.equal(tab.screen(), "craters");
});

test("a second tab takes over what the first had not saved, and hands its own back", async () => {
  const visitor = await newVisitor();
  // However slow the first tab is, the second waits for it.
  await visitor.addInitScript("globalThis.setTimeout = () => 0");
  const first = await Tab.open("", visitor);
  await beginLevel(first);
  const second = await Tab.open("", visitor);
  await assertLevelContinues(second);
  await second.press("LEFT");

  await first.page.getByRole("button", { name: "Play here" }).click();
  await second.page.getByRole("button", { name: "Play here" }).waitFor();
  while (first.screen() !== "home") await first.wait();
  await first.press("A A");
  assert.match(await first.text(), /\b3\/8/);
});

test("a tab that missed its turn writes nothing over the other's save", async () => {
  const visitor = await newVisitor();
  const first = await Tab.open("", visitor);
  await beginLevel(first);
  const newer = fixture("v2/played.sav");
  // A tab hears nothing of its own writes, so to it this is a change that it slept through.
  await first.page.evaluate(
    (text) => localStorage.setItem("quadrille.save", text),
    newer.toString("base64"),
  );
  await first.press("START");
  await first.page.getByRole("button", { name: "Play here" }).waitFor();
  assert.ok((await first.storedSave()).equals(newer));
});

for (const [refusal, script] of [
  [
    "is barred",
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })",
  ],
  ["is full", "Storage.prototype.setItem = () => { throw new Error('no') }"],
]) {
  test(`if storage ${refusal} the game says so, and its save can still be taken away`, async () => {
    const visitor = await newVisitor();
    await visitor.addInitScript(script ?? "");
    const tab = await Tab.open("", visitor);
    await tab.wait(60);
    assert.match(await tab.text(), /NOT SAVING This browser refuses/);
    await tab.press("A");
    assert.match(await tab.text(), /Not saving/);
    await tab.press("RIGHT A A RIGHT RIGHT");
    const save = await tab.downloadSave();
    assert.ok(!tab.trace.includes("saved"));

    const elsewhere = await Tab.open();
    await elsewhere.loadSave(save);
    await assertLevelContinues(elsewhere);
  });
}
