// Lookups from a file: how soon the first answer comes, and how many a second follow.

import { createReadStream } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { finished } from "node:stream/promises";
import { openFilter } from "@maybeset/files";
import prettyBytes from "pretty-bytes";
import { median } from "simple-statistics";
import { MAYBESET } from "../cli/timed.js";
import { costOf } from "./cost.js";
import { randomKeys } from "./requests.js";

export function startupRows(path: string): string[][] {
  const program = [process.execPath, "first-answer.js"];
  const tenKeys = `${randomKeys(10, 1000).join("\n")}\n`;
  const rounds = Array.from({ length: 15 }, () => [
    costOf(program),
    costOf([...program, path]),
    costOf([...MAYBESET, "check", path], tenKeys),
  ]);
  return ["a new process's first answer", "maybeset check, ten keys"].map((name, i) => {
    const more = (unit: "ms" | "bytes") =>
      median(rounds.map((costs) => costs[i + 1][unit] - costs[0][unit]));
    return [
      name,
      `${more("ms").toFixed(0)} ms and ${prettyBytes(more("bytes"))} over an empty one`,
    ];
  });
}

export async function lookupRows(path: string, keys: number): Promise<string[][]> {
  // This brings the whole file into the page cache.
  await finished(createReadStream(path, { highWaterMark: 2 ** 22 }).resume());
  const rows: string[][] = [];
  for (const size of [1, 100, 1000, 100_000]) {
    const list = await openFilter(path);
    const delay = monitorEventLoopDelay({ resolution: 1 });
    const rates: number[] = [];
    for (let round = 0; round < 5; round++) {
      const asked = randomKeys(size === 1 ? 10_000 : 100_000, keys);
      let found = 0;
      delay.enable();
      const started = performance.now();
      for (let at = 0; at < asked.length; at += size) {
        if (size === 1) found += Number(await list.has(asked[at]));
        else for (const answer of await list.hasBatch(asked.slice(at, at + size))) found += answer;
      }
      rates.push((1000 * asked.length) / (performance.now() - started));
      delay.disable();
      if (found !== asked.length) throw new Error(`${asked.length - found} keys were lost`);
    }
    await list.close();
    const rate = Math.round(median(rates)).toLocaleString("en-US");
    rows.push([
      size === 1 ? "one by one" : `in batches of ${size}`,
      `${rate} a second; the event loop's longest wait was ${(delay.max / 1e6).toFixed(0)} ms`,
    ]);
  }
  return rows;
}
