// Writes the site into the folder that is its argument, beside any notices that are there.
// Cargo's messages from building the module come on standard input.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve, sep } from "node:path";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { font, icon } from "./art.ts";
import { inRepository } from "./paths.ts";

interface CargoMessage {
  reason: string;
  package_id?: string;
  out_dir?: string;
  filenames?: string[];
}

async function whatCargoBuilt() {
  const lines = (await text(process.stdin)).split("\n").filter(Boolean);
  const all = lines.map((line): CargoMessage => JSON.parse(line));
  const ours = all.filter((message) => message.package_id?.includes("#quadrille-web@"));
  const art = ours.find((message) => message.out_dir)?.out_dir;
  const module = ours
    .flatMap((message) => message.filenames ?? [])
    .find((file) => file.endsWith(".wasm"));
  const version = ours[0]?.package_id?.split("@").at(-1);
  if (!art || !module || !version) throw new Error("Cargo did not build the module");
  return { art, module, version };
}

/** The README's own words, so that the two never differ. */
function makers(): string {
  const readme = readFileSync(inRepository("README.md"), "utf8").replace(/\s+/g, " ");
  const statements = [
    /Its code, art, [^.]* made by [^.]*\.[^.]*\./,
    /The rules of Craters follow [^.]*\./,
  ];
  const found = statements.map((statement) => {
    const [words] = statement.exec(readme) ?? [];
    if (!words) throw new Error(`README.md no longer has a sentence like ${statement}`);
    return words.replaceAll("*", "").replaceAll("&", "&amp;");
  });
  return found.join(" ");
}

const site = resolve(process.argv[2] ?? "");
const { art, module, version } = await whatCargoBuilt();
const source = (path: string) => inRepository(`web/${path}`);
const options = { bundle: true, minify: true, target: ["chrome111", "firefox121", "safari16.4"] };

mkdirSync(site, { recursive: true });
copyFileSync(module, join(site, "quadrille.wasm"));
copyFileSync(inRepository("target/quadrille.gba"), join(site, "quadrille.gba"));
copyFileSync(source("page/manifest.json"), join(site, "manifest.json"));
for (const size of [192, 512]) writeFileSync(join(site, `icon-${size}.png`), icon(art, size));
for (const name of ["TEXT_FONT", "TITLE_FONT"]) {
  writeFileSync(join(art, `${name}.otf`), font(join(art, `${name}.json`)));
}
const html = readFileSync(source("page/index.html"), "utf8");
writeFileSync(
  join(site, "index.html"),
  html.replace("{{version}}", version).replace("{{makers}}", makers()),
);
await build({
  ...options,
  entryPoints: {
    page: source("page/main.ts"),
    audio: source("workers/audio.ts"),
    style: source("page/style/index.css"),
  },
  outdir: site,
  alias: { art },
  loader: { ".png": "dataurl", ".otf": "dataurl" },
});

// The service worker names the contents, so a browser finds it changed whenever they are.
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => file !== "offline.js" && statSync(join(site, file)).isFile())
  .sort();
const hash = createHash("sha256");
for (const file of files) hash.update(readFileSync(join(site, file)));
const addresses = files.map((file) => (file === "index.html" ? "./" : file.replaceAll(sep, "/")));
await build({
  ...options,
  entryPoints: { offline: source("workers/offline.ts") },
  outdir: site,
  define: { FILES: JSON.stringify(addresses), CONTENTS_HASH: JSON.stringify(hash.digest("hex")) },
});
