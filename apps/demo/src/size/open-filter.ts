import { type FormatError, MAX_HEADER_BYTES, readHeader } from "@maybeset/core";
import { bytesOfJSON } from "@maybeset/core/internal";
import { type AnyFilter, type Figures, figuresOf, loadKind, variantIn } from "@maybeset/variants";
import { explain, fieldError } from "../field-error.js";
import { formatBytes } from "../figures.js";
import { MAX_FILTER_BYTES } from "../limits.js";
import { bytesOfSecret, type Secret } from "./secret.js";

/** Each file is opened in a worker of its own, which keeps the filter to answer later calls. */
let opened: AnyFilter;

const JSON_START = '{"format":"maybeset"';

function checkSize(bytes: number): void {
  if (bytes <= MAX_FILTER_BYTES) return;
  throw new RangeError(
    `It takes more than the ${formatBytes(MAX_FILTER_BYTES)} that a tab can hold. Query it with maybeset check.`,
  );
}

/** A gzipped file's contents, and any other file as it is. */
async function unpack(file: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let bytes = 0; ; ) {
    const { value } = await reader.read().catch(() => {
      throw new RangeError("This gzip file is cut short or damaged.");
    });
    if (!value) return new Blob(parts);
    parts.push(value);
    bytes += value.length;
    checkSize(bytes);
  }
}

/** The bytes of a filter that was saved as JSON, and any other file as it is. */
async function unwrap(file: Blob): Promise<Blob> {
  if (!/^\s*\{/.test(await file.slice(0, 64).text())) return file;
  checkSize(file.size);
  const text = await file.text();
  try {
    return new Blob([bytesOfJSON(JSON.parse(text)) as BlobPart]);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const isOurs = /"format"\s*:\s*"maybeset"/.test(text) || JSON_START.startsWith(text.trim());
    if (!isOurs) return file;
    throw new RangeError("This filter’s JSON is cut short or damaged.");
  }
}

/** Undefined if the filter needs a secret, and none is given. */
async function load(file: File, given: Secret | undefined): Promise<AnyFilter | undefined> {
  const saved = await unwrap(await unpack(file));
  if (saved.size === 0) throw new RangeError("This file is empty.");
  const header = readHeader(await saved.slice(0, MAX_HEADER_BYTES).arrayBuffer());
  checkSize(header.fileBytes);
  if (header.secretCheck !== undefined && given === undefined) return undefined;
  const secret = given === undefined ? undefined : await bytesOfSecret(given, header);
  const { Filter } = await loadKind(variantIn(header));
  return Filter.fromChunks(saved.stream(), { secret });
}

function causeOf(error: FormatError): string {
  switch (error.reason) {
    case undefined:
      return explain(error);
    case "not-a-filter":
      return "This is not a filter file. To make one from a file of keys, use “Build a filter”.";
    default:
      return `Cannot open this file: ${error.message}.`;
  }
}

/** Resolves to the filter's variant, or to undefined if it needs a secret and none is given. */
export async function openFilter(file: File, secret?: Secret): Promise<string | undefined> {
  const filter = await load(file, secret).catch((error) => {
    throw error.name === "secret" ? error : fieldError("file", causeOf(error));
  });
  if (filter) opened = filter;
  return filter?.variant;
}

export function describeFilter(): Promise<Figures> {
  return figuresOf(opened);
}

export function queryFilter(keys: string[]): Uint8Array {
  return opened.hasBatch(keys);
}
