// Made-up inputs, the same every time. In all but one, 17% of the keys have been seen before.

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

/** As a crawler meets them, 55.5 bytes a line. Each id gives another, since it ends with that. */
function urlOf(id: number): string {
  const choice = scramble(id);
  return `${STARTS[choice % STARTS.length]}${PATHS[(choice >>> 16) % PATHS.length]}${id + 1e7}`;
}

const NAMES = "Ada Ben Chloé Dmitri Emma Farid Grace Hiro Inés Jonas Kwame Lena".split(" ");
const TOWNS = ["York", "Köln", "San José", '"Portland, OR"', "Osaka", "Nairobi", "Lyon"];
const FILLER = WORDS.join(" ").repeat(40);

const dayOf = (row: number): string => `2026-${10 + (row % 3)}-${10 + (row % 19)}`;

function customerOf(id: number, row: number): string {
  const choice = scramble(id);
  const [name, word] = [NAMES[choice % 12], WORDS[(choice >>> 8) % 12]];
  const email = `${word}.${id.toString(36)}@example${ENDINGS[choice % 6]}`;
  const rest = `${TOWNS[choice % 7]},${dayOf(row)},${(scramble(row) % 99_999) / 100},${WORDS[row % 12]}`;
  return `${row},${name} ${word}son,${email},${rest}`;
}

function eventOf(id: number, row: number): string {
  const choice = scramble(row);
  const user = `{"name":"${NAMES[choice % 12]}","age":${18 + (choice % 60)}}`;
  const path = PATHS[choice % PATHS.length];
  return `{"time":"${dayOf(row)}T08:15:00Z","id":"ev-${id + 1e7}","user":${user},"path":"/${path}"}`;
}

export interface Input {
  readonly lines: number;
  readonly header?: string;
  /** The share of lines whose key has come before. */
  readonly repeats?: number;
  /** Each id gives another key. */
  readonly lineOf: (id: number, row: number) => string;
}

export const INPUTS = {
  urls: { lines: 1e7, lineOf: urlOf },
  // Multiplying by a number that shares no factor with 10^9 shuffles the ids.
  ids: { lines: 2e7, lineOf: (id) => `${(id * 7_654_321) % 1e9}` },
  "customers.csv": {
    lines: 5e6,
    header: "id,name,email,town,since,spent,topic",
    lineOf: customerOf,
  },
  "events.jsonl": { lines: 5e6, lineOf: eventOf },
  long: { lines: 4e5, lineOf: (id) => `${FILLER.slice(0, 500 + (scramble(id) % 2000))} ${id}` },
  repeats: { lines: 1e7, repeats: 0.999, lineOf: urlOf },
} satisfies Record<string, Input>;

/** Returns exactly how many of the keys are distinct. */
export async function writeInput(input: Input, output: Writable): Promise<number> {
  const { lines, header, repeats = REPEATS, lineOf } = input;
  let distinct = 0;
  if (header) output.write(`${header}\n`);
  for (let line = 0; line < lines; ) {
    let text = "";
    for (const end = Math.min(line + 1000, lines); line < end; line++) {
      const chance = scramble(~line) / 2 ** 32 / repeats;
      text += `${lineOf(chance < 1 && line > 0 ? Math.floor(chance * distinct) : distinct++, line)}\n`;
    }
    if (!output.write(text)) await once(output, "drain");
  }
  output.end();
  return distinct;
}
