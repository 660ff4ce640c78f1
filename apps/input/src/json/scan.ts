// Validates one line of JSON without building its values, and records where the requested fields
// lie. The loops need no bounds checks: the line ending stops each of them, because it is valid
// neither in a string nor between tokens.

import { InputError } from "../error.js";
import type { Records } from "../records/splitter.js";
import { unescapeInto } from "./strings.js";

/**
 * A node in the tree of requested paths: a requested field, or an object or array on the way to
 * one.
 */
export interface PathNode {
  readonly name: Uint8Array;
  /** The name as an array index, or -1 if it is not a number. */
  readonly index: number;
  readonly next: PathNode[];
  /** Where its value lies in this line. `start` is -1 if there is none. */
  start: number;
  end: number;
  /** For a string, whether it has a backslash. */
  isEscaped: boolean;
}

const MAX_DEPTH = 1000;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_OBJECT = 0x7b;
const OPEN_ARRAY = 0x5b;
/** In ASCII, `}` and `]` come two places after `{` and `[`. */
const TO_CLOSE = 2;

/** Whether the last string had a backslash. */
let isEscaped = false;

function unexpected(bytes: Uint8Array, at: number): InputError {
  const text = new TextDecoder().decode(bytes.subarray(at, at + 20));
  const [rest] = text.split(/[\r\n\0]/);
  const cause = rest === "" ? "it ends too soon" : `unexpected ${JSON.stringify(rest)}`;
  return new InputError("not-json", `is not JSON: ${cause}`);
}

function skipSpace(bytes: Uint8Array, from: number): number {
  let at = from;
  while (bytes[at] === 0x20 || bytes[at] === 0x09) at++;
  return at;
}

const isHex = (byte: number): boolean =>
  (byte - 0x30) >>> 0 < 10 || ((byte | 0x20) - 0x61) >>> 0 < 6;
const SHORT_ESCAPES = new Uint8Array(256);
for (const letter of '"\\/bfnrt') SHORT_ESCAPES[letter.charCodeAt(0)] = 1;

function skipEscape(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== BACKSLASH) throw unexpected(bytes, at);
  isEscaped = true;
  if (SHORT_ESCAPES[bytes[at + 1]] === 1) return at + 2;
  if (bytes[at + 1] !== 0x75) throw unexpected(bytes, at);
  for (let i = 2; i < 6; i++) if (!isHex(bytes[at + i])) throw unexpected(bytes, at);
  return at + 6;
}

/**
 * Skips the string whose opening quote is at `start`, and returns the offset after it. It tests
 * four bytes at a time.
 */
function skipString(bytes: Uint8Array, view: DataView, start: number): number {
  for (let at = (start + 1) | 0; ; ) {
    const word = view.getInt32(at, true);
    // XOR with 0x02 turns a quote into 0x20, so one test finds both quotes and control characters.
    const low = ((word ^ 0x02020202) - 0x21212121) | 0;
    const slash = ((word ^ 0x5c5c5c5c) - 0x01010101) | 0;
    const found = (low | slash) & ~word & 0x80808080;
    if (found === 0) {
      at = (at + 4) | 0;
      continue;
    }
    at = (at + 3 - (Math.clz32(found & (0 - found)) >> 3)) | 0;
    if (bytes[at] === QUOTE) return (at + 1) | 0;
    at = skipEscape(bytes, at);
  }
}

function skipDigits(bytes: Uint8Array, from: number): number {
  let at = from;
  while ((bytes[at] - 0x30) >>> 0 < 10) at++;
  if (at === from) throw unexpected(bytes, at);
  return at;
}

/** Python writes these for numbers that JSON lacks. */
const NOT_FINITE = ["NaN", "Infinity", "-Infinity"];

function skipNotFinite(bytes: Uint8Array, start: number): number {
  const text = String.fromCharCode(...bytes.subarray(start, start + 9));
  const word = NOT_FINITE.find((one) => text.startsWith(one));
  if (word === undefined) throw unexpected(bytes, start);
  return start + word.length;
}

/** Skips a number, `true`, `false` or `null`, and returns the offset after it. */
function skipScalar(bytes: Uint8Array, view: DataView, start: number): number {
  let at = start;
  if (bytes[at] > 0x39) {
    const word = view.getInt32(at);
    if (word === 0x74727565 || word === 0x6e756c6c) return at + 4;
    if (word === 0x66616c73 && bytes[at + 4] === 0x65) return at + 5;
  }
  if (bytes[at] === 0x2d) at++;
  if (bytes[at] > 0x39) return skipNotFinite(bytes, start);
  at = bytes[at] === 0x30 ? at + 1 : skipDigits(bytes, at);
  if (bytes[at] === 0x2e) at = skipDigits(bytes, at + 1);
  if ((bytes[at] | 0x20) !== 0x65) return at;
  return skipDigits(bytes, bytes[at + 1] === 0x2b || bytes[at + 1] === 0x2d ? at + 2 : at + 1);
}

function childNamed(
  node: PathNode,
  bytes: Uint8Array,
  start: number,
  end: number,
): PathNode | undefined {
  const { next } = node;
  for (let i = 0; i < next.length; i++) {
    const { name } = next[i];
    if (name.length !== end - start) continue;
    let same = 0;
    while (same < name.length && name[same] === bytes[start + same]) same++;
    if (same === name.length) return next[i];
  }
  return undefined;
}

function childWithEscapedName(
  node: PathNode,
  bytes: Uint8Array,
  start: number,
  end: number,
): PathNode | undefined {
  const name = new Uint8Array(end - start);
  return childNamed(node, name, 0, unescapeInto(name, 0, bytes, start, end));
}

/**
 * Clears the values found below a node. If a name occurs twice, the last one counts, as in
 * `JSON.parse`.
 */
function clearChildren({ next }: PathNode): void {
  for (let i = 0; i < next.length; i++) {
    next[i].start = -1;
    if (next[i].next.length > 0) clearChildren(next[i]);
  }
}

/**
 * Skips an object or array, and returns the offset after it. If `node` is given, it records where
 * that node's children lie.
 */
function skipMembers(
  bytes: Uint8Array,
  view: DataView,
  start: number,
  node: PathNode | undefined,
  depth: number,
): number {
  if (depth > MAX_DEPTH) throw new InputError("not-json", "is nested more than 1,000 deep");
  const isObject = bytes[start] === OPEN_OBJECT;
  const closing = bytes[start] + TO_CLOSE;
  let at = skipSpace(bytes, start + 1);
  if (bytes[at] === closing) return at + 1;
  for (let index = 0; ; index++) {
    let next: PathNode | undefined;
    if (isObject) {
      if (bytes[at] !== QUOTE) throw unexpected(bytes, at);
      isEscaped = false;
      const end = skipString(bytes, view, at);
      if (node !== undefined) {
        next = isEscaped
          ? childWithEscapedName(node, bytes, at + 1, end - 1)
          : childNamed(node, bytes, at + 1, end - 1);
      }
      at = bytes[end] === COLON ? end : skipSpace(bytes, end);
      if (bytes[at] !== COLON) throw unexpected(bytes, at);
      at++;
      if (bytes[at] <= 0x20) at = skipSpace(bytes, at);
    } else if (node !== undefined) next = childAt(node, index);

    if (next !== undefined) {
      if (next.next.length > 0) clearChildren(next);
      next.start = at;
      isEscaped = false;
    }
    const first = bytes[at];
    if (first === QUOTE) at = skipString(bytes, view, at);
    else if (first !== OPEN_OBJECT && first !== OPEN_ARRAY) at = skipScalar(bytes, view, at);
    else at = skipMembers(bytes, view, at, next, depth + 1);
    if (next !== undefined) {
      next.end = at;
      next.isEscaped = isEscaped;
    }

    if (bytes[at] !== COMMA) {
      at = skipSpace(bytes, at);
      if (bytes[at] === closing) return at + 1;
      if (bytes[at] !== COMMA) throw unexpected(bytes, at);
    }
    at++;
    if (bytes[at] <= 0x20) at = skipSpace(bytes, at);
  }
}

const childAt = ({ next }: PathNode, index: number): PathNode | undefined =>
  next.find((node) => node.index === index);

const anArray = (line?: number): InputError =>
  new InputError("json-array", "is a JSON array, not one object a line", line);

/**
 * Throws if the input starts with an array, without waiting for the end of what may be one huge
 * line. Returns false if the input is blank so far.
 */
export function rejectArray(bytes: Uint8Array): boolean {
  const at = skipSpace(bytes, 0);
  if (bytes[at] === OPEN_ARRAY) throw anArray(1);
  return at < bytes.length;
}

/**
 * Validates a line, and records in the nodes below `root` where their values lie. Returns false for
 * a blank line.
 */
export function scanLine(
  { bytes, view }: Records,
  start: number,
  end: number,
  root: PathNode,
): boolean {
  const first = skipSpace(bytes, start);
  if (first === end) return false;
  if (bytes[first] === OPEN_ARRAY) throw anArray();
  if (bytes[first] !== OPEN_OBJECT) {
    const text = new TextDecoder().decode(bytes.subarray(first, Math.min(first + 20, end)));
    throw new InputError("not-json", `is not a JSON object: it starts ${JSON.stringify(text)}`);
  }
  clearChildren(root);
  const last = skipSpace(bytes, skipMembers(bytes, view, first, root, 1));
  if (last !== end) throw unexpected(bytes, last);
  return true;
}
