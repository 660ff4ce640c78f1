import type { KeyBuffer } from "../records/key-buffer.js";
import type { KeyExtractor } from "../records/key-extractor.js";
import type { Records } from "../records/splitter.js";
import { plainNumber } from "./numbers.js";
import { type PathNode, scanLine } from "./scan.js";
import { unescapeInto } from "./strings.js";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const MINUS = 0x2d;
/** The first letters of `null` and of `NaN`, which is how pandas writes a missing value. */
const NULL = 0x6e;
const NAN = 0x4e;
const utf8 = new TextDecoder();

function createNode(name: string): PathNode {
  const index = /^(0|[1-9]\d{0,8})$/.test(name) ? Number(name) : -1;
  const bytes = new TextEncoder().encode(name);
  return { name: bytes, index, next: [], start: -1, end: -1, isEscaped: false };
}

function childFor(from: PathNode, name: string): PathNode {
  const known = from.next.find((node) => utf8.decode(node.name) === name);
  return known ?? from.next[from.next.push(createNode(name)) - 1];
}

/**
 * Adds a dotted path to the tree, and returns every node that it may refer to, the deepest first.
 * `a.b` may be nested, or it may be one name with a dot in it, as is common in logs.
 */
function nodesForPath(from: PathNode, path: string): PathNode[] {
  const dot = path.indexOf(".");
  const deeper =
    dot < 0 ? [] : nodesForPath(childFor(from, path.slice(0, dot)), path.slice(dot + 1));
  return [...deeper, childFor(from, path)];
}

function isPlainInteger(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start + 1; at < end; at++) if ((bytes[at] - 0x30) >>> 0 > 9) return false;
  return bytes[start] !== MINUS || bytes[start + 1] !== 0x30;
}

/** Copies an object or array as it is written, without the spaces between its tokens. */
function copyCompact(bytes: Uint8Array, start: number, end: number, keys: KeyBuffer): void {
  keys.reserve(end - start);
  for (let at = start, isInString = false; at < end; at++) {
    if (bytes[at] === QUOTE) isInString = !isInString;
    else if (bytes[at] === BACKSLASH) keys.bytes[keys.length++] = bytes[at++];
    if (isInString || bytes[at] > 0x20) keys.bytes[keys.length++] = bytes[at];
  }
}

function copyValue(
  { bytes, view }: Records,
  { start, end, isEscaped }: PathNode,
  keys: KeyBuffer,
): void {
  const first = bytes[start];
  if (first === QUOTE && !isEscaped) keys.copy(view, start + 1, end - 1);
  else if (first === QUOTE) {
    keys.reserve(end - start);
    keys.length = unescapeInto(keys.bytes, keys.length, bytes, start + 1, end - 1);
  } else if (first > 0x39 || bytes[end - 1] > 0x39) copyCompact(bytes, start, end, keys);
  else if (isPlainInteger(bytes, start, end)) keys.copy(view, start, end);
  else keys.write(plainNumber(utf8.decode(bytes.subarray(start, end))));
}

/** Extracts the key from some of the fields in each line of JSON. */
export class FieldExtractor implements KeyExtractor {
  readonly #root = createNode("");
  readonly #fields: PathNode[][];

  constructor(paths: readonly string[]) {
    this.#fields = paths.map((path) => nodesForPath(this.#root, path));
  }

  extract(records: Records, index: number, keys: KeyBuffer): boolean {
    if (!scanLine(records, records.starts[index], records.ends[index], this.#root)) return false;
    const fields = this.#fields;
    for (let i = 0; i < fields.length; i++) {
      const nodes = fields[i];
      for (let j = 0; j < nodes.length; j++) {
        const first = nodes[j].start < 0 ? NULL : records.bytes[nodes[j].start];
        if (first === NULL || first === NAN) continue;
        copyValue(records, nodes[j], keys);
        break;
      }
      keys.endPart();
    }
    return true;
  }
}
