// The site as a whole: offline, updated, installed, and at each size.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRepository } from "../tools/paths.ts";
import { serve } from "../tools/server.ts";
import { levelCode, scratch } from "./programs.ts";
import { newVisitor, PHONE, SITE_FOLDER, Tab } from "./tab.ts";

/** Waits until the version that the host has is the one that answers. */
function installed(tab: Tab): Promise<unknown> {
  return tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing, waiting, active } = registration;
    const worker = installing ?? waiting ?? active;
    while (worker?.state !== "activated") {
      await new Promise((changed) => worker?.addEventListener("statechange", changed));
    }
  });
}

test("it updates, and then works with its host gone, and the save lasts through both", async (t) => {
  const folder = join(scratch, "site");
  cpSync(SITE_FOLDER, folder, { recursive: true });
  const host = await serve(scratch, 0);
  t.after(host.close);
  const visitor = await newVisitor({ serviceWorkers: "allow" });
  const tab = await Tab.open(`${host.address}site/`, visitor);
  await tab.playScript("craters-win");
  await installed(tab);

  appendFileSync(join(folder, "page.js"), 'document.title = "Updated";');
  const worker = readFileSync(join(folder, "offline.js"), "utf8");
  writeFileSync(join(folder, "offline.js"), worker.replace(/[0-9a-f]{64}/, "next"));
  await installed(tab);
  host.close();

  await tab.reload();
  assert.equal(await tab.page.title(), "Updated");
  assert.match(await tab.text(), /1 of 108/);
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  const link = `${host.address}site/index.html?from=chat#level=${levelCode("best: 1\n@F\n")}`;
  const second = await Tab.open(link, visitor);
  await second.wait();
  assert.equal(second.screen(), "craters");
});

test("it can be installed", async () => {
  const { page } = await Tab.open();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data ?? "").icons) {
    const png = readFileSync(join(SITE_FOLDER, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("it offers the ROM, and says who made it", async () => {
  const { page } = await Tab.open();
  await page.click("#open-about");
  assert.match(await page.innerText("#about-dialog"), /mGBA.*made by AI models.*Stefan Todoran/s);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the ROM" }).click();
  const rom = readFileSync(await (await download).path());
  assert.ok(rom.equals(readFileSync(inRepository("target/quadrille.gba"))));
});

const touch = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** Each with the least width of its screen. */
const SIZES = {
  "small-phone": [{ ...touch, viewport: { width: 320, height: 568 } }, 320],
  phone: [PHONE, 390],
  "phone-sideways": [{ ...PHONE, viewport: { width: 844, height: 340 } }, 480],
  tablet: [{ ...touch, viewport: { width: 820, height: 1180 } }, 820],
  "tablet-sideways": [{ ...touch, viewport: { width: 1180, height: 820 } }, 780],
  "narrow-window": [{ viewport: { width: 1000, height: 520 } }, 480],
  laptop: [{ viewport: { width: 1366, height: 650 } }, 720],
  desktop: [{ viewport: { width: 1920, height: 1080 } }, 1440],
} as const;

for (const [name, [device, leastWidth]] of Object.entries(SIZES)) {
  test(`on a ${name} the screen is large, and every control is in sight and clear`, async () => {
    const link = `#level=${levelCode("name: Stroll\nbest: 3\n@.*F\n")}`;
    const tab = await Tab.open(link, await newVisitor(device));
    // Paused, it also offers its link.
    await tab.press("START");
    assert.equal(tab.screen(), "pause");
    const folder = process.env.QUADRILLE_SHOTS;
    if (folder) await tab.page.screenshot({ path: join(folder, `page-${name}.png`) });
    const boxesOf = (selector: string) =>
      tab.page.$$eval(selector, (elements) =>
        elements
          .filter((element) => element.checkVisibility({ visibilityProperty: true }))
          .map((element) => element.getBoundingClientRect().toJSON() as DOMRect),
      );
    const boxes = await boxesOf("canvas, #console :is(button, input)");
    const captions = await boxesOf(":is(#console, #a-and-b) > [data-button] kbd");
    assert.ok((boxes[0]?.width ?? 0) >= leastWidth - 1, `the screen is ${boxes[0]?.width} wide`);
    boxes.forEach((box, index) => {
      const { width, height } = device.viewport;
      assert.ok(box.left > -1 && box.top > -1 && box.right < width + 1 && box.bottom < height + 1);
      assert.ok(Math.min(box.width, box.height) >= 36);
      for (const other of [...boxes.slice(0, index), ...captions]) {
        const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
        const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
        assert.ok(Math.min(across, down) < 1, JSON.stringify([box, other]));
      }
    });
  });
}
