import { sourceOf } from "@maybeset/input/file";
import { type Kind, loadKind } from "@maybeset/variants";
import { formatBytes, formatCount } from "../figures.js";
import { type KeyFile, readAllKeys } from "../keys/read.js";
import { MAX_FILTER_BYTES } from "../limits.js";
import { choiceOf, optionsFor, type Sizing } from "../sizing.js";

export interface Built {
  readonly file: File;
  readonly origin: string;
  readonly keys: number;
  readonly remarks: string;
}

function checkRoom(kind: Kind, sizing: Sizing, keys: readonly string[]): void {
  const { capacity = Number.POSITIVE_INFINITY } = optionsFor(kind, sizing);
  const distinct = keys.length > capacity ? new Set(keys).size : keys.length;
  if (distinct > capacity) {
    throw new RangeError(
      `There are ${formatCount(distinct)} distinct keys, more than the capacity of ${formatCount(capacity)}. Raise it.`,
    );
  }
  const plan = choiceOf(kind, sizing, distinct)?.plan;
  if (!plan || plan.byteLength > MAX_FILTER_BYTES) {
    const limit = plan ? `the ${formatBytes(MAX_FILTER_BYTES)} that a tab can hold` : "its limit";
    const or = plan ? "use the command line" : "choose another variant";
    throw new RangeError(
      `A ${kind.name} filter of this capacity is past ${limit}. Lower it, or ${or}.`,
    );
  }
}

export async function buildFilter(
  source: KeyFile,
  variant: string,
  sizing: Sizing,
): Promise<Built> {
  const [kind, { keys, remarks }] = await Promise.all([loadKind(variant), readAllKeys(source)]);
  checkRoom(kind, sizing, keys);
  // As one that the command builds, it remembers the column or field that its keys came from.
  const remembered = sourceOf([source.file.name], source.options);
  const filter = kind.from(keys, { ...optionsFor(kind, sizing), source: remembered });
  const name = `${source.file.name.replace(/(\.\w+)?(\.gz)?$/, "") || "keys"}.bloom`;
  const file = new File([...filter.toChunks()], name, { type: "application/octet-stream" });
  return { file, origin: source.name, keys: keys.length, remarks };
}
