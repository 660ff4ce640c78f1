// Testing and setting keys' bits in one generation.

import type { Batch } from "@maybeset/core";
import { RUN_PROBES, runCount } from "@maybeset/core/internal";
import type { Argument } from "../../client/driver.js";
import type { FilterContext } from "../stored/context.js";
import { BLOCK_BYTES, type Generation, HEADER_BYTES, identityOf } from "../stored/generation.js";
import { ADD, DAMAGED, FAILED, FETCH, READY } from "../stored/region-scripts.js";
import { Packer } from "./packer.js";
import { type Plan, planCommands, type Segment } from "./plan.js";

export interface Probed {
  /** For each key, twice its region's state, plus one if any of its bits was clear. */
  readonly codes: Uint8Array;
  /** Why the keys in state FAILED failed. One node's trouble does not fail another's keys. */
  readonly failure: Error | undefined;
}

export const stateIn = (code: number): number => code >> 1;
export const wasAbsent = (code: number): number => code & 1;

type Send = (plan: Plan, segments: Segment[], codes: Uint8Array) => Promise<void>;

async function probe(
  context: FilterContext,
  generation: Generation,
  keys: Batch,
  send: Send,
): Promise<Probed> {
  const plan = planCommands(generation, context.hashers.of(generation), keys);
  const codes = new Uint8Array(plan.order.length).fill(2 * FAILED);
  let failure: Error | undefined;
  const sending = plan.commands.map((command) =>
    context.connection
      .together(command, (segments) => send(plan, segments, codes))
      .catch((error) => {
        failure ??= error;
      }),
  );
  await Promise.all(sending);
  return { codes, failure };
}

const keyCount = (segments: Segment[]): number =>
  segments[segments.length - 1].to - segments[0].from;

/** Packs the bytes that each run spans, and notes in `spans` the first and last of them. */
function packSpans(
  { hashes }: Generation,
  { positions, order }: Plan,
  segments: Segment[],
  spans: Int32Array,
): Buffer {
  const packer = new Packer(segments.length + spans.length);
  let span = 0;
  for (const { from, to } of segments) {
    packer.number((to - from) * Math.ceil(hashes / RUN_PROBES));
    for (let i = from; i < to; i++) {
      for (let at = order[i] * hashes, end = at + hashes; at < end; ) {
        let low = positions[at];
        let high = low;
        for (const runEnd = Math.min(at + RUN_PROBES, end); at < runEnd; at++) {
          low = Math.min(low, positions[at]);
          high = Math.max(high, positions[at]);
        }
        packer.offset(HEADER_BYTES + (low >> 3));
        packer.offset(HEADER_BYTES + (high >> 3));
        spans[span++] = low >> 3;
        spans[span++] = high >> 3;
      }
    }
  }
  return packer.finish();
}

/** Tests the fetched bytes here, where it is far cheaper than in Lua and holds nobody else up. */
function testSpans(
  generation: Generation,
  { positions, order }: Plan,
  segments: Segment[],
  spans: Int32Array,
  [states, ...pieces]: Buffer[],
  codes: Uint8Array,
): void {
  const { hashes } = generation;
  const bytes = Buffer.concat(pieces);
  let span = 0;
  let read = 0;
  for (let segment = 0; segment < segments.length; segment++) {
    const { from, to } = segments[segment];
    if (states[segment] !== READY) {
      for (let i = from; i < to; i++) codes[order[i]] = 2 * states[segment];
      span += 2 * (to - from) * runCount(generation);
      continue;
    }
    for (let i = from; i < to; i++) {
      let all = 1;
      for (let at = order[i] * hashes, end = at + hashes; at < end; span += 2) {
        const base = read - spans[span];
        for (const runEnd = Math.min(at + RUN_PROBES, end); at < runEnd; at++) {
          all &= bytes[base + (positions[at] >> 3)] >> (positions[at] & 7);
        }
        read = base + spans[span + 1] + 1;
      }
      codes[order[i]] = 2 * READY + 1 - all;
    }
  }
  if (read === bytes.length) return;
  // A region was cut short, so every byte after the gap is out of place.
  for (const { from, to } of segments)
    for (let i = from; i < to; i++) codes[order[i]] = 2 * DAMAGED;
}

export function testKeys(
  context: FilterContext,
  generation: Generation,
  keys: Batch,
): Promise<Probed> {
  const identity = identityOf(generation);
  return probe(context, generation, keys, async (plan, segments, codes) => {
    const spans = new Int32Array(2 * keyCount(segments) * runCount(generation));
    const reply = await context.connection.run<Buffer[]>(
      FETCH,
      segments.map(({ region }) => context.names.region(generation, region)),
      [identity, packSpans(generation, plan, segments, spans)],
    );
    testSpans(generation, plan, segments, spans, reply, codes);
  });
}

function packProbes(
  generation: Generation,
  { positions, order }: Plan,
  segments: Segment[],
): Buffer {
  const { hashes } = generation;
  const itemsPerKey = 3 * runCount(generation) + 2 * hashes;
  const packer = new Packer(segments.length + keyCount(segments) * itemsPerKey);
  for (const { from, to } of segments) {
    packer.number(to - from);
    for (let i = from; i < to; i++) {
      for (let at = order[i] * hashes, end = at + hashes; at < end; ) {
        const runEnd = Math.min(at + RUN_PROBES, end);
        const block = HEADER_BYTES + (positions[at] >> 9) * BLOCK_BYTES;
        packer.offset(block);
        packer.offset(block + BLOCK_BYTES - 1);
        packer.number(runEnd - at);
        for (; at < runEnd; at++) {
          packer.number(((positions[at] >> 5) & 15) + 1);
          packer.number(positions[at] & 31);
        }
      }
    }
  }
  return packer.finish();
}

export interface SetOptions {
  /** The set bits past which a region refuses new keys. */
  readonly limit?: number;
  /** Writes also to regions that are being built or were rolled back. */
  readonly evenIfUnready: boolean;
  /** True if the caller uses the answers, so that a resent command must give the same ones. */
  readonly answered: boolean;
}

export function setKeys(
  context: FilterContext,
  generation: Generation,
  keys: Batch,
  { limit = 2 ** 32, evenIfUnready, answered }: SetOptions,
): Promise<Probed> {
  const { connection, names, lanes } = context;
  const identity = identityOf(generation);

  async function sendOnce(regions: string[], receipts: string, args: Argument[]): Promise<Buffer> {
    const breaks = connection.driver.breaks();
    const lifetime = 2 * connection.timeoutMs + 1000;
    const [reply, fromReceipt] = await lanes.use(({ name, serial }) =>
      connection.run<Buffer[]>(
        ADD,
        [...regions, receipts],
        [...args, name, `${serial}`, `${lifetime}`],
      ),
    );
    // With nothing new and no receipt, this may be a resend whose receipt was evicted.
    const doubtful = !fromReceipt && breaks !== connection.driver.breaks();
    if (doubtful && reply.includes(2 * READY) && !reply.includes(2 * READY + 1)) {
      throw connection.unavailable("resent");
    }
    return reply;
  }

  return probe(context, generation, keys, async (plan, segments, codes) => {
    const regions = segments.map(({ region }) => names.region(generation, region));
    const probes = packProbes(generation, plan, segments);
    const args = [
      identity,
      probes,
      `${runCount(generation)}`,
      `${limit}`,
      evenIfUnready ? "1" : "0",
    ];
    const reply = answered
      ? await sendOnce(regions, names.receipts(generation, segments[0].region), args)
      : (await connection.run<Buffer[]>(ADD, regions, args))[0];
    const { from } = segments[0];
    for (let i = 0; i < reply.length; i++) codes[plan.order[from + i]] = reply[i];
  });
}
