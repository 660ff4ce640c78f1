// Made-up URLs as a crawler meets them: 55.5 bytes a line, and 17% of them seen before.

import { once } from "node:events";
import type { Writable } from "node:stream";

const REPEATS = 0.17;
const WORDS = "news shop blog wiki forum photos travel search music docs sport games".split(" ");
const ENDINGS = [".com", ".org", ".net", ".com.au", ".de", ".io"];
const STARTS = Array.from(
  { length: 50_000 },
  (_, i) => `https://www.${WORDS[i % 12]}-${(i * 7919).toString(36)}${ENDINGS[i % 6]}/`,
);
const PATHS = WORDS.flatMap((a) => WORDS.flatMap((b) => [`${a}/${b}/p`, `${a}/${b}/article?id=`]));

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 0;
}

/** Each id gives another URL, since the URL ends with it. */
function urlOf(id: number): string {
  const choice = scramble(id);
  return `${STARTS[choice % STARTS.length]}${PATHS[(choice >>> 16) % PATHS.length]}${id + 1e7}`;
}

/** Writes the same lines every time, and returns exactly how many of them are distinct. */
export async function writeUrls(lines: number, output: Writable): Promise<number> {
  let distinct = 0;
  for (let line = 0; line < lines; ) {
    let text = "";
    for (const end = Math.min(line + 1000, lines); line < end; line++) {
      const chance = scramble(~line) / 2 ** 32 / REPEATS;
      text += `${urlOf(chance < 1 && line > 0 ? Math.floor(chance * distinct) : distinct++)}\n`;
    }
    if (!output.write(text, "latin1")) await once(output, "drain");
  }
  output.end();
  return distinct;
}
