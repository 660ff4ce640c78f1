import { type Kind, loadKind } from "@maybeset/variants";
import { formatBytes, formatCount } from "../figures.js";
import { type KeySource, readAllKeys } from "../keys/read.js";
import { MAX_FILTER_BYTES } from "../limits.js";
import { optionsFor, type Sizing } from "../sizing.js";

export interface Built {
  readonly file: File;
  readonly origin: string;
  readonly keys: number;
  readonly keyless: number;
}

function checkRoom(kind: Kind, sizing: Sizing, keys: readonly string[]): void {
  const options = optionsFor(kind, sizing);
  const { byteLength, fits } = kind.plan(options, keys.length);
  if (!fits || byteLength > MAX_FILTER_BYTES) {
    throw new RangeError(
      `A ${kind.name} filter of this capacity takes more than the ${formatBytes(MAX_FILTER_BYTES)} ` +
        "that a tab can hold. Lower it, or use the command line.",
    );
  }
  if (options.capacity === undefined || keys.length <= options.capacity) return;
  const distinct = new Set(keys).size;
  if (distinct <= options.capacity) return;
  throw new RangeError(
    `There are ${formatCount(distinct)} distinct keys, more than the capacity of ${formatCount(options.capacity)}. Raise it.`,
  );
}

export async function buildFilter(
  source: KeySource,
  variant: string,
  sizing: Sizing,
): Promise<Built> {
  const [kind, { keys, keyless }] = await Promise.all([loadKind(variant), readAllKeys(source)]);
  checkRoom(kind, sizing, keys);
  const filter = kind.from(keys, optionsFor(kind, sizing));
  const name = `${source.file.name.replace(/(\.\w+)?(\.gz)?$/, "") || "keys"}.bloom`;
  const file = new File([...filter.toChunks()], name, { type: "application/octet-stream" });
  return { file, origin: source.name, keys: keys.length, keyless };
}
