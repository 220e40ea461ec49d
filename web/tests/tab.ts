// A browser tab with the page in it, and a record of what it has said.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before } from "node:test";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { launch } from "../tools/chromium.ts";
import { inRepository } from "../tools/paths.ts";
import { type Server, serve } from "../tools/server.ts";
import { namedScript, parseScript, play, stopDisplay } from "../tools/stepping.ts";

export const SITE_FOLDER = inRepository("target/web-test");
export const PHONE = {
  viewport: { width: 390, height: 750 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** Only a test that has failed waits this long. */
export const PATIENCE_MS = 60_000;

export let browser: Browser;
let server: Server;
let faults: string[] = [];

before(async () => {
  [browser, server] = await Promise.all([launch(), serve(inRepository("target"), 0)]);
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const found = faults;
  faults = [];
  assert.deepEqual(found, []);
});

after(async () => {
  server.close();
  await browser.close();
});

/** It is not at the top of its host. */
export function siteAddress(): string {
  return `${server.address}web-test/`;
}

/** A new visitor, whose storage is empty. Any error or any request to another host fails the test. */
export async function newVisitor(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (!/^(http:\/\/localhost:|data:|blob:)/.test(request.url())) faults.push(request.url());
  });
  await stopDisplay(context);
  return context;
}

/** A new visitor whose clock stands at this local time. */
export async function visitorOn(time: string, options: BrowserContextOptions = {}) {
  const context = await newVisitor(options);
  await context.addInitScript((time) => {
    globalThis.Date = new Proxy(Date, {
      construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [time]),
    });
  }, time);
  return context;
}

export class Tab {
  readonly trace: string[] = [];

  private constructor(readonly page: Page) {
    page.on("console", (line) => line.type() === "log" && this.trace.push(line.text()));
  }

  /** `address` may be only a link's end, such as `#level=CODE`. */
  static async open(address = "", visitor?: BrowserContext): Promise<Tab> {
    const tab = new Tab(await (visitor ?? (await newVisitor())).newPage());
    await tab.page.goto(new URL(address, siteAddress()).href);
    await tab.loaded();
    return tab;
  }

  private async loaded(): Promise<void> {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.loaded();
    await this.wait();
  }

  async wait(frames = 30): Promise<void> {
    await play(this.page, parseScript(`${frames}`));
  }

  /** Presses each button in turn, and waits for the screen after each. */
  async press(buttons: string): Promise<void> {
    const lines = buttons.split(" ").map((button) => `2 ${button}\n28`);
    await play(this.page, parseScript(lines.join("\n")));
  }

  async playScript(name: string): Promise<void> {
    await play(this.page, namedScript(name));
  }

  /** Headless tabs are never hidden, so this says that it is. */
  async setHidden(isHidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  screen(): string | undefined {
    return this.trace.findLast((line) => line.startsWith("screen "))?.slice("screen ".length);
  }

  /** The game's text, as a screen reader has it. */
  async text(): Promise<string> {
    return ((await this.page.locator("#all-text").textContent()) ?? "").replaceAll("\n", " ");
  }

  /** The text of the page's message, which is then answered. */
  async answer(answer: string): Promise<string> {
    const dialog = this.page.getByRole("alertdialog");
    const button = dialog.getByRole("button", { name: answer, exact: true });
    await button.waitFor();
    const text = await dialog.innerText();
    const pressed = await button.elementHandle();
    await button.click();
    await pressed?.waitForElementState("hidden");
    return text;
  }

  async storedSave(): Promise<Buffer> {
    return Buffer.from(await this.page.evaluate(() => localStorage["quadrille.save"]), "base64");
  }

  async openSaveDialog(): Promise<void> {
    if (!(await this.page.locator("#save-dialog").isVisible())) await this.page.click("#open-save");
  }

  async downloadSave(): Promise<Buffer> {
    await this.openSaveDialog();
    const download = this.page.waitForEvent("download");
    await this.page.click("#download-save");
    const save = readFileSync(await (await download).path());
    await this.page.keyboard.press("Escape");
    return save;
  }

  async chooseSaveFile(buffer: Buffer, name = "game.sav"): Promise<void> {
    await this.openSaveDialog();
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.click("#load-save");
    await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  async loadSave(save: Buffer): Promise<void> {
    await this.chooseSaveFile(save);
    await this.answer("Load it");
    await this.page.locator("#save-dialog").waitFor({ state: "hidden" });
    await this.wait();
  }

  /** The middle of one of the console's buttons. */
  async placeOf(button: string): Promise<{ x: number; y: number }> {
    const box = await this.page.locator(`[data-button="${button}"]`).boundingBox();
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async tap(button: string): Promise<void> {
    const { x, y } = await this.placeOf(button);
    await this.page.touchscreen.tap(x, y);
  }
}
