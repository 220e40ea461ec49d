// Makes fonts and icons of the art that `build.rs` has written.

import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { PNG } from "pngjs";

/** The units of one pixel, ten of which make the font's size. */
const PIXEL = 100;
/** Of the logo: the columns of its first letter, and the square that holds it. */
const INITIAL = { left: 10, width: 31, side: 32 };
/** The game draws these without their accents. A browser has better in its own fonts. */
const ACCENTED = /(?![ -~])\p{Letter}/u;

function outline(rows: string[], capitalHeight: number): opentype.Path {
  const path = new opentype.Path();
  rows.forEach((row, y) => {
    const [top, bottom] = [(capitalHeight - y) * PIXEL, (capitalHeight - y - 1) * PIXEL];
    for (const run of row.matchAll(/#+/g)) {
      const [left, right] = [run.index * PIXEL, (run.index + run[0].length) * PIXEL];
      path.moveTo(left, top);
      path.lineTo(left, bottom);
      path.lineTo(right, bottom);
      path.lineTo(right, top);
      path.close();
    }
  });
  return path;
}

/** An OpenType font, from the rows of each code point. */
export function font(file: string): Uint8Array {
  const drawn: Record<string, string[]> = JSON.parse(readFileSync(file, "utf8"));
  const capital = drawn["H".charCodeAt(0)] ?? [];
  const capitalHeight = capital.filter((row) => row.includes("#")).length;
  const isWanted = ([codePoint]: [string, string[]]) =>
    !ACCENTED.test(String.fromCodePoint(Number(codePoint)));
  const glyphs = Object.entries(drawn)
    .filter(isWanted)
    .map(
      ([codePoint, rows]) =>
        new opentype.Glyph({
          name: `u${codePoint}`,
          unicode: Number(codePoint),
          advanceWidth: ((rows[0]?.length ?? 0) + 1) * PIXEL,
          path: outline(rows, capitalHeight),
        }),
    );
  const missing = new opentype.Glyph({
    name: ".notdef",
    advanceWidth: PIXEL,
    path: new opentype.Path(),
  });
  const made = new opentype.Font({
    familyName: "Quadrille",
    styleName: "Regular",
    unitsPerEm: 10 * PIXEL,
    ascender: (capitalHeight + 1) * PIXEL,
    descender: -2 * PIXEL,
    glyphs: [missing, ...glyphs],
  });
  return new Uint8Array(made.toArrayBuffer());
}

/** The logo's first letter on the ballroom's wall, clear of the corners that a phone cuts off. */
export function icon(folder: string, size: number): Uint8Array {
  const read = (name: string) => PNG.sync.read(readFileSync(`${folder}/${name}.png`));
  const [logo, wall] = [read("LOGO"), read("BALLROOM_WALL")];
  const pixel = ({ data, width }: PNG, x: number, y: number) =>
    data.readUInt32BE((y * width + x) * 4);
  const scale = Math.floor(size / (INITIAL.side * 1.5));
  const margin = (size - INITIAL.side * scale) / 2;
  const image = new PNG({ width: size, height: size });
  for (let at = 0; at < size * size; at++) {
    const x = Math.floor(((at % size) - margin) / scale);
    const y = Math.floor((Math.floor(at / size) - margin) / scale);
    const isInside = Math.min(x, y) >= 0 && x < INITIAL.width && y < INITIAL.side;
    const letter = isInside ? pixel(logo, INITIAL.left + x, y) : 0;
    const behind = pixel(wall, (x + wall.width) % wall.width, (y + wall.height) % wall.height);
    image.data.writeUInt32BE((letter & 0xff) === 0 ? behind : letter, at * 4);
  }
  return PNG.sync.write(image);
}
