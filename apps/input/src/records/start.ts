// Finds where an input's records begin: after any skipped lines, and after a table's header.

import { join } from "../bytes/join.js";
import { InputError } from "../error.js";
import type { InputConfig } from "../options.js";
import { NONE } from "../table/dialect.js";
import { type DataStart, findLayout } from "../table/layout.js";
import { endingsOf, type Position } from "./splitter.js";

const NEWLINE = 0x0a;
const RETURN = 0x0d;
/** Skipped lines are held until the first record, so that they can be printed above it. */
const MAX_SKIPPED_BYTES = 2 ** 24;

/**
 * Returns the length in bytes of the lines to skip, and the position after them. Quotes in those
 * lines mean nothing. Returns undefined if more input is needed.
 */
function skip(
  bytes: Uint8Array,
  isAtEnd: boolean,
  config: InputConfig,
): [number, Position] | undefined {
  const { skipLines = 0 } = config;
  const isText = endingsOf(config) === "text";
  let ending = [NEWLINE];
  let at = 0;
  let line = 1;
  for (; line <= skipLines && at < bytes.length; at++) {
    const isReturn = isText && bytes[at] === RETURN && bytes[at + 1] !== NEWLINE;
    if (isReturn && at + 1 === bytes.length && !isAtEnd) return undefined;
    if (!isReturn && bytes[at] !== NEWLINE) continue;
    ending = !isReturn && bytes[at - 1] === RETURN ? [RETURN, NEWLINE] : [bytes[at]];
    line++;
  }
  if (at > MAX_SKIPPED_BYTES) {
    throw new InputError("too-long", "has more than 16 MiB in the lines to skip, the limit");
  }
  return line > skipLines || isAtEnd ? [at, { line, ending }] : undefined;
}

/** Finds the first record, given the input so far. Returns undefined if more input is needed. */
export function findStart(
  bytes: Uint8Array,
  isAtEnd: boolean,
  config: InputConfig,
  decoder: TextDecoder,
): DataStart | undefined {
  const found = skip(bytes, isAtEnd, config);
  if (!found) return undefined;
  const [length, position] = found;
  const isEnded = length === 0 || bytes[length - 1] === position.ending.at(-1);
  const skipped = join(bytes.subarray(0, length), Uint8Array.from(isEnded ? [] : position.ending));
  if (config.format !== "table") {
    const head = { bytes: skipped, names: undefined, delimiter: NONE };
    return { layout: undefined, head, position };
  }
  const endings = endingsOf(config);
  const table = { bytes: bytes.subarray(length), isAtEnd, endings, decoder, position };
  const start = findLayout(table, config);
  return start && { ...start, head: { ...start.head, bytes: join(skipped, start.head.bytes) } };
}
