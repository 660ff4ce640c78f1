// An entry of the log: what one process changed in one round trip. See docs/specs/replicated-format.md.

import { randomBytes } from "node:crypto";

/** A lookup. It takes its turn among a process's other steps, but is never written to the log. */
export const LOOKUP = 0;
export const ADD = 1;
export const ADD_IF_ABSENT = 2;
export const DELETE = 3;
export const CLEAR = 4;
export const CLAIM = 5;
export const RENEW = 6;
export const FINISH = 7;
export const RELEASE = 8;

/** Answers besides 0 and 1: a full filter refused the key, or another call has claimed it. */
export const NO_ROOM = 2;
export const CLAIMED = 3;

/** An entry then fits in 128 KiB, one of the sizes that Redis allocates. A claim may have more. */
export const ENTRY_KEYS = 8000;

export const NO_KEYS: Int32Array = new Int32Array(0);

const HEADER_WORDS = 5;

export interface Outcome {
  readonly answers: Uint8Array;
  /** What the filter threw, if any answer is NO_ROOM. */
  readonly refusal?: Error;
}

/** One operation on some keys. */
export interface Step {
  readonly operation: number;
  /** Four words a key. */
  readonly words: Int32Array;
  settle?(outcome: Outcome): void;
}

export interface Entry {
  /** In hexadecimal: 16 digits for the process, and 8 for its run of serial numbers. */
  readonly writer: string;
  readonly serial: number;
  readonly leaseMs: number;
  readonly bytes: Buffer;
}

export const processId = (): string => randomBytes(8).toString("hex");
export const writerId = (process: string, run: number): string =>
  process + run.toString(16).padStart(8, "0");
export const processOf = (writer: string): string => writer.slice(0, 16);

/** Not from Node's pool: copies keep entries, and each would keep 8 KiB of the program's buffers alive. */
const allocate = (size: number): Buffer => Buffer.allocUnsafeSlow(size);

/** Leaves out the lookups. */
export function writeEntry(writer: string, serial: number, leaseMs: number, steps: Step[]): Entry {
  const changes = steps.filter(({ operation }) => operation !== LOOKUP);
  const length = changes.reduce((sum, { words }) => sum + 1 + words.length, HEADER_WORDS);
  const bytes = allocate(4 * length);
  const all = new Int32Array(bytes.buffer, bytes.byteOffset, length);
  bytes.write(writer, "hex");
  all[3] = serial;
  all[4] = leaseMs;
  let at = HEADER_WORDS;
  for (const { operation, words } of changes) {
    all[at] = operation | ((words.length / 4) << 8);
    all.set(words, at + 1);
    at += 1 + words.length;
  }
  return { writer, serial, leaseMs, bytes };
}

/** Takes a copy, since a reply lies unaligned in a buffer that belongs to the client. */
export function readEntry(reply: Buffer): Entry {
  const bytes = allocate(reply.length);
  bytes.set(reply);
  const writer = bytes.toString("hex", 0, 12);
  return { writer, serial: bytes.readUInt32LE(12), leaseMs: bytes.readUInt32LE(16), bytes };
}

export function stepsOf({ bytes }: Entry): Step[] {
  const all = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const steps: Step[] = [];
  for (let at = HEADER_WORDS; at < all.length; ) {
    const end = at + 1 + 4 * (all[at] >>> 8);
    steps.push({ operation: all[at] & 0xff, words: all.subarray(at + 1, end) });
    at = end;
  }
  return steps;
}
