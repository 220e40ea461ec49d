// Links and pasted codes. The core's own tests have what each does to the game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fixture, levelCode, playOnRom, quadrille, scratch } from "./programs.ts";
import { newVisitor, PHONE, siteAddress, Tab, visitorOn } from "./tab.ts";

const NAME = "<b>Tom & Co</b>";
const LEVEL = `name: ${NAME}\nbest: 3\n@.*F\n`;

function scan(picture: string): string {
  const options = ["--quiet", "--raw", "--nodbus", picture];
  return execFileSync("zbarimg", options, { encoding: "utf8" }).trim();
}

test("the ROM's QR code opens a level on a phone, which is won by touch and kept", async () => {
  const rom = playOnRom(["craters-share"], { site: siteAddress(), scale: 3 });
  const link = scan(rom.shot);
  assert.ok(link.startsWith(`${siteAddress()}#level=`), link);

  const tab = await Tab.open(link, await newVisitor(PHONE));
  await tab.wait();
  assert.deepEqual(
    tab.trace.filter((line) => line !== "saved"),
    ["screen craters"],
  );
  assert.match(await tab.text(), /Level 1 +To beat: 4/);
  // All four come between two frames.
  for (let move = 0; move < 4; move++) await tab.tap("Right");
  await tab.wait(300);
  assert.ok(tab.trace.includes("won craters"));
  await tab.tap("A");
  await tab.wait();
  assert.match(await tab.text(), /KEPT/);
  const levels = (save: Buffer) => quadrille("save export -", save).toString();
  assert.equal(levels(await tab.storedSave()), levels(rom.save));
  assert.equal(quadrille(`level decode ${link}`).toString(), levels(rom.save));
});

test("the longest address and a long code still scan, with no late frame", () => {
  const site = `${siteAddress()}?`.padEnd(80, "w");
  const [noise = ""] = fixture("v1/full-levels.txt").toString().split("\n\n");
  const level = `${noise.replace(/^name: .*/, `name: ${"水".repeat(24)}`)}\n`;
  const sav = join(scratch, "long.sav");
  writeFileSync(sav, Buffer.alloc(32 * 1024, 0xff));
  quadrille(`save import ${sav} -`, level);
  const buttons = ["RIGHT", "A", "DOWN", "DOWN", "A", "DOWN", "A", "DOWN", "DOWN", "A"];
  const keys = `60\n${buttons.map((button) => `2 ${button}\n30\n`).join("")}90`;
  const rom = playOnRom(["-"], { site, save: readFileSync(sav), scale: 3, keys });
  const link = scan(rom.shot);
  assert.ok(link.startsWith(`${site}#level=`) && link.length > 300, link);
  assert.equal(quadrille(`level decode ${link}`).toString(), level);
  assert.ok(!rom.hadLateFrame);
});

test("a link is played from the arrow keys with no click, and survives a reload", async () => {
  const tab = await Tab.open(`#level=${levelCode(LEVEL)}`);
  await tab.reload();
  assert.ok((await tab.text()).includes(NAME));
  assert.equal(await tab.page.locator("b").count(), 0);
  for (let move = 0; move < 3; move++) await tab.page.keyboard.press("ArrowRight");
  await tab.wait(300);
  assert.ok(tab.trace.includes("won craters"));
  await tab.press("B");
  assert.equal(tab.screen(), "menu");
  assert.equal(await tab.page.evaluate(() => location.hash), "");
});

test("a bad link says what is wrong, and the game goes on", async () => {
  const code = levelCode(LEVEL);
  const tab = await Tab.open(`#level=${code.slice(0, -3)}`);
  assert.match(await tab.answer("OK"), /mistyped|incomplete/);
  for (const [link, cause] of [
    ["level=", /too short/],
    [`level=${code}U`, /the character 'U'/],
    ["medley=ABC", /6 characters, and this has 3/],
    ["medley=%FF%<img>", /A run's code|No run's code/],
    ["day=2027-02-30", /no such day/],
    ["day=tomorrow", /like 2027-01-31/],
    ["levle=1", /#level=CODE or #medley=CODE/],
  ] as const) {
    await tab.page.evaluate((hash) => location.assign(hash), `#${link}`);
    assert.match(await tab.answer("OK"), cause);
  }
  await tab.press("A");
  assert.equal(tab.screen(), "menu");
});

test("a shown code's link is copied, and pasted where a code is asked for", async () => {
  const visitor = await newVisitor({ permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await Tab.open("", visitor);
  await tab.playScript("craters-share");
  await tab.page.click("#copy-link");
  await tab.page.getByText("Copied").waitFor();
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  const level = quadrille("save export -", await tab.storedSave()).toString();
  const code = quadrille("level encode --whole -", level).toString().trim();
  assert.equal(link, `${siteAddress()}#level=${code}`);

  await tab.reload();
  await tab.press("A DOWN DOWN A A DOWN DOWN A");
  assert.equal(tab.screen(), "enter-code");
  await tab.page.keyboard.press("Control+V");
  await tab.wait(90);
  assert.match(await tab.text(), /2 of 24/);
});

test("the calendar opens on the local date, and a link turns it to another", async () => {
  // It is still the 30th in Greenwich.
  const visitor = await visitorOn("2027-01-31T00:30", { timezoneId: "Pacific/Auckland" });
  const tab = await Tab.open("", visitor);
  await tab.wait();
  await tab.press("DOWN A");
  assert.match(await tab.text(), /JANUARY 2027.*Today/s);
  assert.match(await tab.page.inputValue("#link"), /#day=2027-01-31$/);

  const other = await Tab.open("#day=2028-02-29");
  await other.wait();
  await other.press("A");
  assert.match(await other.text(), /Tuesday, 2028-02-29/);
});

test("a day's result is copied with its link", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await Tab.open("", await visitorOn("2020-01-01T12:00", { permissions }));
  await tab.playScript("day-win");
  await tab.wait(300);
  await tab.page.getByRole("button", { name: "Copy result" }).click();
  await tab.page.getByText("Copied").waitFor();
  assert.match(
    await tab.page.evaluate(() => navigator.clipboard.readText()),
    /^Quadrille 2027-02-07\n0:\d\d\.\d\d Gold\n[🥇🥈🥉]{4}\nhttp.*#day=2027-02-07$/u,
  );
});

test("a run's link opens that run, and its code can be typed", async () => {
  const first = await Tab.open();
  await first.playScript("medley-win");
  await first.wait(300);
  const link = await first.page.inputValue("#link");
  const code = link.split("#medley=")[1] ?? "";
  assert.ok((await first.text()).includes(code));

  const second = await Tab.open(link);
  await second.wait();
  assert.ok((await second.text()).includes(`The code of this run is ${code}`));

  const third = await Tab.open();
  await third.wait();
  await third.press("DOWN A SELECT DOWN DOWN DOWN A");
  await third.page.fill("#code", `#level=${levelCode(LEVEL)}`);
  await third.page.keyboard.press("Enter");
  assert.match(await third.answer("OK"), /not a link to a run/);
  await third.page.locator("#code:focus").fill("");
  await third.page.keyboard.type(`${code.toLowerCase()}\n`);
  await third.wait();
  assert.ok((await third.text()).includes(`The code of this run is ${code}`));
});

test("a board's link deals that board, with the time to beat", async () => {
  const first = await Tab.open();
  await first.playScript("mines-win");
  await first.wait(300);
  const code = (await first.page.inputValue("#link")).split("#mines=")[1] ?? "";
  assert.ok((await first.text()).includes(`Code ${code}`));

  const second = await Tab.open(`#mines=${code}`);
  await second.wait(60);
  assert.equal(second.screen(), "mines");
  assert.match(await second.text(), /Beat\s+0:0\d\.\d/);
});
