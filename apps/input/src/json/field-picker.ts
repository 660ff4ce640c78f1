import type { KeyBuffer } from "../records/key-buffer.js";
import type { Picker } from "../records/picker.js";
import type { Records } from "../records/splitter.js";
import { plainNumber } from "./numbers.js";
import { type Step, scanLine } from "./scan.js";
import { unescapeInto } from "./strings.js";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const MINUS = 0x2d;
/** The first letters of `null` and of `NaN`, which is how pandas writes a missing value. */
const NULL = 0x6e;
const NAN = 0x4e;
const utf8 = new TextDecoder();

function createStep(name: string): Step {
  const index = /^(0|[1-9]\d{0,8})$/.test(name) ? Number(name) : -1;
  const bytes = new TextEncoder().encode(name);
  return { name: bytes, index, next: [], start: -1, end: -1, isEscaped: false };
}

function stepFrom(from: Step, name: string): Step {
  const known = from.next.find((step) => utf8.decode(step.name) === name);
  return known ?? from.next[from.next.push(createStep(name)) - 1];
}

/** Where a path may end, the deepest first: logs often have names with dots in them. */
function endsOfPath(from: Step, path: string): Step[] {
  const dot = path.indexOf(".");
  const deeper = dot < 0 ? [] : endsOfPath(stepFrom(from, path.slice(0, dot)), path.slice(dot + 1));
  return [...deeper, stepFrom(from, path)];
}

function isPlainInteger(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start + 1; at < end; at++) if ((bytes[at] - 0x30) >>> 0 > 9) return false;
  return bytes[start] !== MINUS || bytes[start + 1] !== 0x30;
}

/** An object or array as it is written, less the spaces between its tokens. */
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
  { start, end, isEscaped }: Step,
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

/** Takes the key from some of the fields in each line of JSON. */
export class FieldPicker implements Picker {
  readonly #root = createStep("");
  readonly #fields: Step[][];

  constructor(paths: readonly string[]) {
    this.#fields = paths.map((path) => endsOfPath(this.#root, path));
  }

  pick(records: Records, index: number, keys: KeyBuffer): boolean {
    if (!scanLine(records, records.starts[index], records.ends[index], this.#root)) return false;
    const fields = this.#fields;
    for (let i = 0; i < fields.length; i++) {
      const steps = fields[i];
      for (let j = 0; j < steps.length; j++) {
        const first = steps[j].start < 0 ? NULL : records.bytes[steps[j].start];
        if (first === NULL || first === NAN) continue;
        copyValue(records, steps[j], keys);
        break;
      }
      keys.endPart();
    }
    return true;
  }
}
