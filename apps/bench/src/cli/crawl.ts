// `dedupe --state` at a crawler's size, between two pipes.

import { statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ensurePrograms } from "@maybeset/servers/programs";
import prettyBytes from "pretty-bytes";
import { INPUTS, writeInput } from "./inputs.js";
import { MAYBESET, startTimed } from "./timed.js";

export async function crawl(lines: number, folder: string): Promise<string> {
  ensurePrograms("time");
  const command = [...MAYBESET, "dedupe", "--state", "crawl.bloom"];
  const { stdin, stdout, cost } = startTimed(command, '"$@" | wc -l', folder);
  const [distinct, printed, { seconds, busySeconds, bytes }] = await Promise.all([
    writeInput({ ...INPUTS.urls, lines }, stdin),
    text(stdout),
    cost,
  ]);
  const state = statSync(join(folder, "crawl.bloom")).size;
  return (
    `${lines} URLs in, ${distinct} distinct, ${Number(printed)} lines out\n` +
    `${seconds.toFixed(1)} s, ${busySeconds.toFixed(1)} s of processor time, ` +
    `${prettyBytes(bytes)} of memory, a state of ${prettyBytes(state)}`
  );
}
