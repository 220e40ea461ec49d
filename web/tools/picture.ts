// Takes the manual's picture of the page, for `./x pictures`.

import { launch } from "./chromium.ts";
import { inRepository } from "./paths.ts";
import { serve } from "./server.ts";
import { parseScript, play, stopDisplay } from "./stepping.ts";

const [browser, server] = await Promise.all([launch(), serve(inRepository("target/web-test"), 0)]);
const context = await browser.newContext({ viewport: { width: 1100, height: 620 } });
await stopDisplay(context);
const page = await context.newPage();
await page.goto(server.address);
await page.locator("#loading").waitFor({ state: "hidden" });
await play(page, parseScript("200"));
await page.screenshot({ path: inRepository("docs/pictures/page.png"), animations: "disabled" });
server.close();
await browser.close();
