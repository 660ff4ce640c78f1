// What lookups ask of a real nginx, beside plain files of hashes that are split by prefix.

import { createHash, randomInt } from "node:crypto";
import { basename, dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { startNginx } from "@maybeset/servers";
import { openFilter } from "@maybeset/static/remote";
import prettyBytes from "pretty-bytes";
import { max, mean } from "simple-statistics";

/** Keys of a filter that holds the integers from 1 to `keys`. */
export const randomKeys = (count: number, keys: number): number[] =>
  Array.from({ length: count }, () => 1 + randomInt(keys));

/** An average file among 16^5. Each line is the last 35 digits of a SHA-1, with no count. */
function prefixFileRows(keys: number): string[][] {
  const lines = Array.from({ length: Math.ceil(keys / 16 ** 5) }, (_, i) =>
    createHash("sha1").update(`${i}`).digest("hex").toUpperCase().slice(5),
  );
  const text = `${lines.sort().join("\n")}\n`;
  const sizes = (times: number): string =>
    `${prettyBytes(times * text.length)}, or ${prettyBytes(times * gzipSync(text).length)} gzipped`;
  return [
    ["prefix files: one lookup", `1 request, ${sizes(1)}`],
    ["prefix files: all of them", sizes(16 ** 5)],
  ];
}

export async function requestRows(path: string, keys: number): Promise<string[][]> {
  const nginx = await startNginx(dirname(path));
  let sizes: number[] = [];
  async function counting(url: string, init: RequestInit): Promise<Response> {
    const response = await fetch(url, init);
    sizes.push(Number(response.headers.get("Content-Length")));
    return response;
  }
  const steps = ["opening", "the first lookup", "a lookup in a group that was read"];
  const costs = steps.map(() => ({ requests: [] as number[], bytes: [] as number[] }));
  function record(step: number): void {
    costs[step].requests.push(sizes.length);
    costs[step].bytes.push(sizes.reduce((sum, size) => sum + size, 0));
    sizes = [];
  }
  try {
    for (const key of randomKeys(300, keys)) {
      const url = `${nginx.origin}/${encodeURIComponent(basename(path))}`;
      const list = await openFilter(url, { fetch: counting });
      record(0);
      for (const step of [1, 2]) {
        if (!(await list.has(key))) throw new Error(`the key ${key} was lost`);
        record(step);
      }
    }
  } finally {
    await nginx.stop();
  }
  const rows = costs.map(({ requests, bytes }, step) => [
    `HTTP: ${steps[step]}`,
    `at most ${max(requests)} requests and ${prettyBytes(max(bytes))}; ${prettyBytes(mean(bytes))} on average`,
  ]);
  return [...rows, ...prefixFileRows(keys)];
}
