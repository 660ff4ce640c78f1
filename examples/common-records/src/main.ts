// Usage: node main.js [FIRST SECOND]

import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import prettyBytes from "pretty-bytes";
import { intersect } from "./intersect.js";

async function compare(first: string, second: string): Promise<[string[], string]> {
  const { common, candidates, filterBytes } = await intersect(first, second);
  const summary =
    `${common.length} records in common, after the second pass dropped ` +
    `${candidates - common.length} false positives.\n` +
    `The filter saved holding a file of ${prettyBytes((await stat(first)).size)} in memory: ` +
    `it took ${prettyBytes(filterBytes)} and ${candidates} candidates.`;
  return [common, summary];
}

/** A million orders from `start` on, in chunks. */
function* orders(start: number): Generator<string> {
  const order = (id: number): string => `order-${id},customer${id % 9973}@shop.example,paid\n`;
  for (let id = start; id < start + 1_000_000; id += 1000) {
    yield Array.from({ length: 1000 }, (_, i) => order(id + i)).join("");
  }
}

async function compareGenerated(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "maybeset-records-"));
  const [first, second] = [join(folder, "first.csv"), join(folder, "second.csv")];
  try {
    await writeFile(first, orders(0));
    await writeFile(second, orders(990_000));
    const [, summary] = await compare(first, second);
    console.log(`Two files of 1000000 records each.\n${summary}`);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function compareGiven(files: string[]): Promise<void> {
  if (files.length !== 2) throw new Error(`expected two files or none, got ${files.length}`);
  // npm runs scripts from the project's root, but paths are typed from where the user stands.
  process.chdir(process.env.INIT_CWD ?? ".");
  const [common, summary] = await compare(files[0], files[1]);
  for (const record of common) console.log(record);
  console.error(summary);
}

const files = process.argv.slice(2);
await (files.length === 0 ? compareGenerated() : compareGiven(files)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
