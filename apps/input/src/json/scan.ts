// Checks one line of JSON without building its values, and notes where the wanted ones lie. The
// line's ending stops every loop here, since it may stand neither in a string nor between tokens.

import { InputError } from "../error.js";
import type { Records } from "../records/splitter.js";
import { unescapeInto } from "./strings.js";

/** A member that is wanted, or that leads to one. */
export interface Step {
  readonly name: Uint8Array;
  /** The item of an array that the name stands for, or -1. */
  readonly index: number;
  readonly next: Step[];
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
/** Each closing bracket is this far from its opening one. */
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

/** From its opening quote to after the closing one, four bytes at a time. */
function skipString(bytes: Uint8Array, view: DataView, start: number): number {
  for (let at = (start + 1) | 0; ; ) {
    const word = view.getInt32(at, true);
    // With its second bit flipped, a quote is the byte just above the control characters.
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

/** A number, `true`, `false` or `null`. */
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

function stepNamed(step: Step, bytes: Uint8Array, start: number, end: number): Step | undefined {
  const { next } = step;
  for (let i = 0; i < next.length; i++) {
    const { name } = next[i];
    if (name.length !== end - start) continue;
    let same = 0;
    while (same < name.length && name[same] === bytes[start + same]) same++;
    if (same === name.length) return next[i];
  }
  return undefined;
}

function stepEscaped(step: Step, bytes: Uint8Array, start: number, end: number): Step | undefined {
  const name = new Uint8Array(end - start);
  return stepNamed(step, name, 0, unescapeInto(name, 0, bytes, start, end));
}

/** Of two members with one name the last counts, as for `JSON.parse`. */
function forget({ next }: Step): void {
  for (let i = 0; i < next.length; i++) {
    next[i].start = -1;
    if (next[i].next.length > 0) forget(next[i]);
  }
}

/** An object or an array. `step` is the one that led here, if any did. */
function skipMembers(
  bytes: Uint8Array,
  view: DataView,
  start: number,
  step: Step | undefined,
  depth: number,
): number {
  if (depth > MAX_DEPTH) throw new InputError("not-json", "is nested more than 1,000 deep");
  const isObject = bytes[start] === OPEN_OBJECT;
  const closing = bytes[start] + TO_CLOSE;
  let at = skipSpace(bytes, start + 1);
  if (bytes[at] === closing) return at + 1;
  for (let index = 0; ; index++) {
    let next: Step | undefined;
    if (isObject) {
      if (bytes[at] !== QUOTE) throw unexpected(bytes, at);
      isEscaped = false;
      const end = skipString(bytes, view, at);
      if (step !== undefined) {
        next = isEscaped
          ? stepEscaped(step, bytes, at + 1, end - 1)
          : stepNamed(step, bytes, at + 1, end - 1);
      }
      at = bytes[end] === COLON ? end : skipSpace(bytes, end);
      if (bytes[at] !== COLON) throw unexpected(bytes, at);
      at++;
      if (bytes[at] <= 0x20) at = skipSpace(bytes, at);
    } else if (step !== undefined) next = stepAt(step, index);

    if (next !== undefined) {
      if (next.next.length > 0) forget(next);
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

const stepAt = ({ next }: Step, index: number): Step | undefined =>
  next.find((step) => step.index === index);

const anArray = (line?: number): InputError =>
  new InputError("json-array", "is a JSON array, not one object a line", line);

/**
 * Refuses an input that opens as an array, which may be one line of any length. False if it has
 * been blank so far.
 */
export function checkOpening(bytes: Uint8Array): boolean {
  const at = skipSpace(bytes, 0);
  if (bytes[at] === OPEN_ARRAY) throw anArray(1);
  return at < bytes.length;
}

/** Fills in the steps that go on from `root`. False for a blank line. */
export function scanLine(
  { bytes, view }: Records,
  start: number,
  end: number,
  root: Step,
): boolean {
  const first = skipSpace(bytes, start);
  if (first === end) return false;
  if (bytes[first] === OPEN_ARRAY) throw anArray();
  if (bytes[first] !== OPEN_OBJECT) {
    const text = new TextDecoder().decode(bytes.subarray(first, Math.min(first + 20, end)));
    throw new InputError("not-json", `is not a JSON object: it starts ${JSON.stringify(text)}`);
  }
  forget(root);
  const last = skipSpace(bytes, skipMembers(bytes, view, first, root, 1));
  if (last !== end) throw unexpected(bytes, last);
  return true;
}
