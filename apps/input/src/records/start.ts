// Where an input's records begin: after any lines that are skipped, and after a table's header.

import { join } from "../bytes/join.js";
import { InputError } from "../error.js";
import type { Settings } from "../options.js";
import { NONE } from "../table/dialect.js";
import { findLayout, type Start } from "../table/layout.js";
import { endingsOf, type Position } from "./splitter.js";

const NEWLINE = 0x0a;
const RETURN = 0x0d;
/** Skipped lines are held until the first record, so that they can be printed above it. */
const MAX_SKIPPED_BYTES = 2 ** 24;

/** How many bytes the lines to skip take, whatever their quotes. Undefined until all have come. */
function skip(
  bytes: Uint8Array,
  isWhole: boolean,
  settings: Settings,
): [number, Position] | undefined {
  const { skipLines = 0 } = settings;
  const isText = endingsOf(settings) === "text";
  let ending = [NEWLINE];
  let at = 0;
  let line = 1;
  for (; line <= skipLines && at < bytes.length; at++) {
    const isReturn = isText && bytes[at] === RETURN && bytes[at + 1] !== NEWLINE;
    if (isReturn && at + 1 === bytes.length && !isWhole) return undefined;
    if (!isReturn && bytes[at] !== NEWLINE) continue;
    ending = !isReturn && bytes[at - 1] === RETURN ? [RETURN, NEWLINE] : [bytes[at]];
    line++;
  }
  if (at > MAX_SKIPPED_BYTES) {
    throw new InputError("too-long", "has more than 16 MiB in the lines to skip, the limit");
  }
  return line > skipLines || isWhole ? [at, { line, ending }] : undefined;
}

/** Undefined until enough of the first `bytes` have come. `isWhole` if there are no more. */
export function findStart(
  bytes: Uint8Array,
  isWhole: boolean,
  settings: Settings,
  decoder: TextDecoder,
): Start | undefined {
  const found = skip(bytes, isWhole, settings);
  if (!found) return undefined;
  const [length, position] = found;
  const isEnded = length === 0 || bytes[length - 1] === position.ending.at(-1);
  const skipped = join(bytes.subarray(0, length), Uint8Array.from(isEnded ? [] : position.ending));
  if (settings.format !== "table") {
    const head = { bytes: skipped, names: undefined, delimiter: NONE };
    return { layout: undefined, head, position };
  }
  const endings = endingsOf(settings);
  const table = { bytes: bytes.subarray(length), isWhole, endings, decoder, position };
  const start = findLayout(table, settings);
  return start && { ...start, head: { ...start.head, bytes: join(skipped, start.head.bytes) } };
}
