import { type Filter, MAX_HEADER_BYTES, readHeader } from "@maybeset/core";
import { fieldError } from "../field-error.js";
import { formatBytes } from "../figures.js";
import { MAX_FILTER_BYTES } from "../limits.js";
import { CLASSES, type Variant } from "../variants.js";

export interface Opened {
  readonly variant: Variant;
  readonly bytes: number;
  readonly keys: number;
  readonly errorRate: number;
}

/** Each file is opened in a worker of its own, which keeps it to answer `queryFilter`. */
let opened: Filter;

async function load(file: File): Promise<Variant> {
  const { variant, fileBytes } = readHeader(await file.slice(0, MAX_HEADER_BYTES).arrayBuffer());
  if (fileBytes > MAX_FILTER_BYTES) {
    throw new RangeError(
      `it takes ${formatBytes(fileBytes)}, past the ${formatBytes(MAX_FILTER_BYTES)} that a tab ` +
        "can hold. Query it with maybeset check",
    );
  }
  opened = await CLASSES[variant as Variant].fromChunks(file.stream());
  return variant as Variant;
}

export async function openFilter(file: File): Promise<Opened> {
  const variant = await load(file).catch((error: Error) => {
    throw fieldError("file", `Cannot open this file: ${error.message}.`);
  });
  return {
    variant,
    bytes: opened.byteLength,
    keys: opened.estimatedKeyCount(),
    errorRate: opened.estimatedErrorRate(),
  };
}

export function queryFilter(key: string): boolean {
  return opened.has(key);
}
