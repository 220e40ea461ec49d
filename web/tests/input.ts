// Keys, fingers and gamepads, and the pace of the frames.

import assert from "node:assert/strict";
import { test } from "node:test";
import { levelCode } from "./programs.ts";
import { newVisitor, PHONE, Tab } from "./tab.ts";

/** Room to walk about in, with the count of moves on the screen. */
function openFloor(): string {
  const rows = ["@........", ...Array(4).fill("........."), "........F"];
  return `#level=${levelCode(`best: 13\n${rows.join("\n")}\n`)}`;
}

async function moves(tab: Tab): Promise<number> {
  await tab.wait();
  return Number(/(\d+)\/13/.exec(await tab.text())?.[1]);
}

function held(tab: Tab): Promise<string> {
  return tab.page.$$eval(".down", (all) =>
    all
      .map((it) => it.ariaLabel?.split(" ")[0])
      .sort()
      .join(),
  );
}

test("taps between two frames all count, in their order", async () => {
  const tab = await Tab.open(openFloor());
  // In any other order, one of these would walk into the edge.
  for (const side of ["Right", "Left", "Down", "Up", "Right", "Right", "Down"]) {
    await tab.page.keyboard.press(`Arrow${side}`);
  }
  assert.equal(await moves(tab), 7);
});

test("two thumbs press at once, and slide from button to button", async () => {
  const tab = await Tab.open(openFloor(), await newVisitor(PHONE));
  const session = await tab.page.context().newCDPSession(tab.page);
  const touch = async (type: "touchStart" | "touchMove", buttons: string[], expected: string) => {
    const places = await Promise.all(buttons.map((button) => tab.placeOf(button)));
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.page.locator(`.down[data-button="${buttons.at(-1)}"]`).waitFor();
    await tab.page.locator(`.down[data-button="${buttons[0]}"]`).waitFor();
    assert.equal(await held(tab), expected);
    await tab.wait(3);
  };
  await touch("touchStart", ["Right"], "Right");
  await touch("touchMove", ["Down"], "Down");
  await touch("touchStart", ["Down", "A"], "A,Down");
  await touch("touchMove", ["Down", "R"], "Down,R");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.page.locator(".down").first().waitFor({ state: "detached" });
  assert.ok((await moves(tab)) >= 2);
});

test("a gamepad's buttons and stick are read", async () => {
  const tab = await Tab.open(openFloor());
  await tab.wait();
  const use = async (pressed: number, axes: number[]) => {
    await tab.page.evaluate(
      ({ pressed, axes }) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === pressed }));
        navigator.getGamepads = () => [null, { buttons, axes } as unknown as Gamepad];
      },
      { pressed, axes },
    );
    await tab.wait(3);
  };
  await use(15, [0, 0]);
  await use(-1, [0.2, 0.9]);
  await use(-1, [0.2, 0.2]);
  assert.equal(await moves(tab), 2);
  await use(9, [0, 0]);
  assert.equal(tab.screen(), "pause");
});

test("a key is changed with the keyboard alone, and is shown and remembered", async () => {
  const tab = await Tab.open();
  const { keyboard } = tab.page;
  const tabTo = async (name: string) => {
    const wanted = tab.page.getByRole("button", { name }).and(tab.page.locator(":focus"));
    for (let step = 0; (await wanted.count()) === 0; step++) {
      assert.ok(step < 20, `Tab never reaches ${name}`);
      await keyboard.press("Tab");
    }
  };
  await tabTo("Keys");
  await keyboard.press("Enter");
  await tabTo("A button: X");
  for (const key of ["Enter", "z", "Escape"]) await keyboard.press(key);
  await tab.page.locator("#screen:focus").waitFor();
  await tab.reload();
  const caption = (button: string) => tab.page.innerText(`[data-button="${button}"] kbd`);
  assert.deepEqual([await caption("A"), await caption("B")], ["Z", "X"]);
  await keyboard.press("z");
  await tab.wait();
  assert.equal(tab.screen(), "menu");
  assert.equal(await tab.page.textContent("[aria-live]#highlighted-text"), "Beginner\n▲\n▼");
});

test("the game keeps the console's pace on a display of any rate", async () => {
  // The demo begins after 1,200 idle frames.
  const expected = (1200 / 59.7275) * 1000;
  for (const rate of [30, 60, 144]) {
    const tab = await Tab.open();
    const milliseconds = await tab.page.evaluate((step) => {
      let [time, hasBegun] = [0, false];
      console.log = (line) => {
        hasBegun ||= line === "screen demo";
      };
      for (; !hasBegun && time < 60_000; time += step) refreshDisplay(step);
      return time;
    }, 1000 / rate);
    assert.ok(Math.abs(milliseconds - expected) < 45, `${milliseconds} ms at ${rate} Hz`);
  }
});

test("it goes to full screen", async () => {
  const { page } = await Tab.open();
  await page.click("#full-screen");
  await page.getByRole("button", { name: "Full screen", pressed: true }).waitFor();
  assert.ok(
    await page.evaluate(() => document.fullscreenElement?.contains(document.activeElement)),
  );
});
