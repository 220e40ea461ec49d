// The same presses give the same game in the page and on the ROM.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { inRepository } from "../tools/paths.ts";
import { namedScript, play } from "../tools/stepping.ts";
import { playOnRom } from "./programs.ts";
import { Tab, visitorOn } from "./tab.ts";

const names = readdirSync(inRepository("tests/scripts")).map((file) => file.replace(".keys", ""));

for (const name of names.filter((name) => !name.startsWith("link-"))) {
  test(`${name} gives the ROM's trace, picture and save`, async () => {
    const rom = playOnRom([name]);
    // With a date that the calendar lacks, the page asks for one as the cartridge does.
    const tab = await Tab.open("", await visitorOn("2020-01-01T12:00"));
    const presses = namedScript(name);
    // The console shows each frame while it works out the next.
    await play(tab.page, presses.slice(0, -1));
    const picture = await tab.page.$eval("canvas", (canvas) => canvas.toDataURL());
    await play(tab.page, presses.slice(-1));
    assert.deepEqual(tab.trace, rom.trace);

    const ours = PNG.sync.read(Buffer.from(picture.split(",")[1] ?? "", "base64")).data;
    const theirs = PNG.sync.read(readFileSync(rom.shot)).data;
    // The two round a dimmed colour differently, by up to one of the console's 32 levels.
    const differs = (level: number, at: number) =>
      Math.abs((level >> 3) - ((theirs[at] ?? 0) >> 3)) > 1;
    assert.equal(ours.length, theirs.length);
    assert.equal(ours.findIndex(differs), -1);

    assert.ok((await tab.storedSave()).equals(rom.save), "the saves differ");
  });
}
