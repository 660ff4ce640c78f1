import { isUtf8 } from "node:buffer";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { PackedKeys } from "@maybeset/core";
import { normalizeBytes, stepsOf } from "@maybeset/core/internal";
import {
  type Key,
  KeySample,
  type Measurement,
  measureFilter,
  measureSet,
} from "@maybeset/measure";
import { creatorOf, loadKinds } from "@maybeset/variants";
import { hashingOf } from "../filters/hasher.js";
import type { InputOptions } from "../input/options.js";
import { readKeys } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import type { SizeOptions } from "../options.js";
import { formatBytes, formatRate, formatTable } from "../output/format.js";
import { print, printJSON } from "../output/output.js";
import { formatCount, progress } from "../progress.js";

type Row = { readonly name: string } & Measurement;

const DEFAULT_ERROR_RATE = 0.01;
/** The keys are held several times over, and running out of heap cannot be caught. */
const MAX_KEYS = 5_000_000;
const MAX_BYTES = 2 ** 28;

/** As strings, which is how programs mostly have them, unless they are not text. */
async function distinctKeys(input: AsyncIterable<PackedKeys>, steps: number): Promise<Key[]> {
  const seen = new Set<string>();
  const keys: Key[] = [];
  let keyBytes = 0;
  for await (const { bytes, starts, ends } of input) {
    for (let i = 0; i < starts.length; i++) {
      const normal = normalizeBytes(bytes.subarray(starts[i], ends[i]), steps);
      const key = Buffer.from(normal.buffer, normal.byteOffset, normal.length);
      if (seen.add(key.toString("latin1")).size === keys.length) continue;
      keys.push(isUtf8(key) ? key.toString() : new Uint8Array(key));
      keyBytes += key.length;
      if (keys.length > MAX_KEYS || keyBytes > MAX_BYTES) {
        throw new Error(
          "measure takes at most 5 million distinct keys, of 256 MiB in all, since they have to " +
            "fit in a Set: give it a sample, such as from head -n 1000000",
        );
      }
    }
  }
  return keys;
}

function heapProbe(): () => number {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  return () => {
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
}

const HEAD = [
  "",
  "memory",
  "bits\nper key",
  "error rate\nasked",
  "error rate\nmeasured",
  "false\nnegatives",
  "ns per\nadd",
  "ns per\nlookup",
];

function cellsOf(row: Row): string[] {
  const { verdict, rate, high } = row.measured;
  return [
    row.name,
    formatBytes(row.byteLength),
    row.bitsPerKey?.toFixed(1) ?? "-",
    formatRate(row.errorRate),
    verdict === "too-low-to-measure" ? `< ${formatRate(high)}` : formatRate(rate),
    formatCount(row.falseNegatives),
    (row.nsPerAdd ?? row.nsPerBatchAdd)?.toFixed(0) ?? "-",
    row.nsPerLookup?.toFixed(0) ?? "-",
  ];
}

function verdictOf(rows: Row[]): string {
  const broken = rows.filter((row) => row.measured.verdict === "broken" || row.falseNegatives > 0);
  if (broken.length > 0) return `The promise is broken by: ${broken.map((row) => row.name)}.`;
  return rows.some((row) => row.measured.verdict === "too-low-to-measure")
    ? "No false negatives. The rate asked is too low to measure, so the table gives a bound."
    : "No false negatives, and every filter keeps the rate asked, within sampling error.";
}

export default async function measure(
  file: string | undefined,
  options: InputOptions & SizeOptions,
): Promise<void> {
  const { errorRate = DEFAULT_ERROR_RATE } = options;
  const sources = sourcesOf(file === undefined ? [] : [file]);
  const { normalize, secret } = hashingOf(options);
  const input = readKeys(sources, options);
  const sample = new KeySample(await distinctKeys(input, stepsOf(normalize)));
  if (sample.distinct === 0) throw new Error(`${sources[0].name}: has no keys to measure`);

  const rows: Row[] = [];
  for (const kind of await loadKinds()) {
    const { name } = kind;
    const onProgress = (done: number): void =>
      progress.update(() => `measuring the ${name} filter: ${Math.floor(100 * done)}%`);
    // A filter that grows is for when the number of keys is not known, so it is not told.
    const create = creatorOf(kind, kind.can.grow ? { secret, capacity: undefined } : { secret });
    rows.push({ name, ...measureFilter(create, sample, { errorRate, onProgress }) });
  }
  progress.show("measuring a Set");
  rows.push({ name: "Set", ...measureSet(sample, { heapUsed: heapProbe() }) });
  progress.clear();

  const { lines } = progress;
  if (options.json) return printJSON({ lines, distinctKeys: sample.distinct, errorRate, rows });
  const title = `${formatCount(sample.distinct)} distinct keys in ${formatCount(lines)} lines`;
  await print([title, formatTable(rows.map(cellsOf), HEAD), verdictOf(rows)].join("\n"));
}
