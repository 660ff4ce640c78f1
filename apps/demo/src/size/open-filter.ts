import { type FormatError, MAX_HEADER_BYTES, readHeader } from "@maybeset/core";
import { bytesOfJSON } from "@maybeset/core/internal";
import { type AnyFilter, type Figures, figuresOf, loadKind, variantIn } from "@maybeset/variants";
import { explain, fieldError } from "../field-error.js";
import { formatBytes } from "../figures.js";
import { MAX_FILTER_BYTES } from "../limits.js";

/** Each file is opened in a worker of its own, which keeps it to answer `queryFilter`. */
let opened: AnyFilter;

function checkSize(bytes: number): void {
  if (bytes <= MAX_FILTER_BYTES) return;
  throw new RangeError(
    `It takes ${formatBytes(bytes)}, past the ${formatBytes(MAX_FILTER_BYTES)} that a tab can hold. Query it with maybeset check.`,
  );
}

/** The bytes of a filter that was saved as JSON. */
async function unwrap(file: File): Promise<Blob> {
  checkSize(file.size);
  return new Blob([bytesOfJSON(await file.text()) as BlobPart]);
}

async function load(file: File): Promise<AnyFilter> {
  if (file.size === 0) throw new RangeError("This file is empty.");
  const isJson = /^\s*[{[]/.test(await file.slice(0, 64).text());
  const saved = isJson ? await unwrap(file) : file;
  const header = readHeader(await saved.slice(0, MAX_HEADER_BYTES).arrayBuffer());
  checkSize(header.fileBytes);
  const { Filter } = await loadKind(variantIn(header));
  return Filter.fromChunks(saved.stream());
}

function causeOf(error: FormatError): string {
  switch (error.reason) {
    case undefined:
      return explain(error);
    case "not-a-filter":
      return "This is not a filter file. To make one from a file of keys, use “Build a filter”.";
    case "needs-secret":
      return "This filter was made with a secret. Query it with maybeset check --secret-file.";
    default:
      return `Cannot open this file: ${error.message}.`;
  }
}

export async function openFilter(file: File): Promise<Figures> {
  opened = await load(file).catch((error) => {
    throw fieldError("file", causeOf(error));
  });
  return figuresOf(opened);
}

export function queryFilter(keys: string[]): Uint8Array {
  return opened.hasBatch(keys);
}
