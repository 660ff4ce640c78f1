// Work on a generation's regions as wholes. Each command takes one region, so none blocks for long.

import { BLOCK_BITS, keysAtFill, setCellLimit, type Table } from "@maybeset/core/internal";
import type { Argument } from "../../client/driver.js";
import type { Script } from "../../client/script.js";
import type { FilterContext } from "./context.js";
import { type Generation, identityOf, payloadBytes } from "./generation.js";
import { regionError } from "./outcome.js";
import { INSPECT, READY, SEAL, STAGE, UNLINK } from "./region-scripts.js";

/** Commands that move megabytes get this many times `timeoutMs`. No request is waiting on them. */
const BULK_TIMEOUT_FACTOR = 5;
/** Lua copies and hashes whatever passes through it, so a whole region would hold Redis too long. */
const PIECE_BYTES = 512 * 1024;
/** How many small commands are sent at once. */
const GROUP = 64;

/** A region's state, and whatever else its script gives. */
type Report = [state: number, detail?: unknown];

export async function runOnRegion(
  { connection, names }: FilterContext,
  script: Script,
  generation: Generation,
  region: number,
  { args = [], scratch = false }: { args?: Argument[]; scratch?: boolean } = {},
): Promise<Report> {
  const keys = [names.region(generation, region)];
  if (scratch) keys.push(names.scratch(generation, region));
  const factor = script === INSPECT ? 1 : BULK_TIMEOUT_FACTOR;
  const timeoutMs = factor * connection.timeoutMs;
  const [state, detail] = await connection.run<Report>(
    script,
    keys,
    [identityOf(generation), ...args],
    timeoutMs,
  );
  // With stringNumbers, ioredis gives integers as text.
  return [Number(state), detail];
}

export const allRegions = ({ regions }: Generation): number[] =>
  Array.from({ length: regions }, (_, region) => region);

export async function inGroups<Result>(
  regions: number[],
  work: (region: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < regions.length; from += GROUP) {
    results.push(...(await Promise.all(regions.slice(from, from + GROUP).map(work))));
  }
  return results;
}

/** One region of a table in memory, as pieces and their offsets. */
export function* regionPieces(table: Table, region: number): Generator<[string, Buffer]> {
  const { buffer, byteOffset } = table.words;
  const bytes = Buffer.from(buffer, byteOffset + region * payloadBytes(table), payloadBytes(table));
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    yield [`${at}`, bytes.subarray(at, at + PIECE_BYTES)];
  }
}

/** Merges a table's share into a region and marks it ready. Resolves to its number of set bits. */
export async function sealRegion(
  context: FilterContext,
  generation: Generation,
  region: number,
  table: Table | undefined,
): Promise<number> {
  for (const args of table ? regionPieces(table, region) : []) {
    await runOnRegion(context, STAGE, generation, region, { args, scratch: true });
  }
  const scratch = table !== undefined;
  const [state, setBits] = await runOnRegion(context, SEAL, generation, region, { scratch });
  if (state !== READY) throw regionError(context.connection, state);
  return Number(setBits);
}

export async function unlinkRegions(
  { connection, names }: FilterContext,
  generation: Generation,
): Promise<void> {
  const timeoutMs = BULK_TIMEOUT_FACTOR * connection.timeoutMs;
  // A command for each key: while a slot moves, Redis refuses one whose keys are not all there.
  for (const kind of ["region", "receipts", "scratch"] as const) {
    await inGroups(allRegions(generation), (region) =>
      connection.run(UNLINK, [names[kind](generation, region)], [], timeoutMs),
    );
  }
}

/** A region's share of the set bits that make a filter full. */
export function setBitLimit(generation: Generation): number {
  const { capacity, errorRate, regions } = generation;
  if (capacity === undefined || errorRate === undefined) return 2 ** 32;
  return Math.ceil(setCellLimit(generation, capacity, errorRate) / regions);
}

export interface RegionSummary {
  /** The state of the first region that is not ready. */
  readonly lostState: number | undefined;
  /** An estimate for the whole filter, from the regions that were inspected. */
  readonly estimatedKeyCount: number;
  readonly full: boolean;
}

export async function inspectRegions(
  context: FilterContext,
  generation: Generation,
  regions: number[],
): Promise<RegionSummary> {
  const reports = await inGroups(regions, (region) =>
    runOnRegion(context, INSPECT, generation, region),
  );
  const setBits = reports.map(([, count]) => Number(count));
  const bits = regions.length * generation.blocksPerRegion * BLOCK_BITS;
  const limit = setBitLimit(generation);
  return {
    lostState: reports.find(([state]) => state !== READY)?.[0],
    estimatedKeyCount: keysAtFill(generation, setBits.reduce((sum, count) => sum + count) / bits),
    full: setBits.some((count) => count > limit),
  };
}
