// Predicts the error rate of a layout. Blocks fill unevenly, so the textbook formula gives too low
// a rate. Sizing depends on this file and is part of the file format. `blockedRate` therefore uses
// only + - * and /, which give identical results in every engine, unlike `exp`, `log` and `**`.

import { describe, rangeError } from "../errors.js";
import { BLOCK_BITS, blockCount, checkLayout, type Layout, RUN_PROBES } from "./layout.js";

/**
 * For a run of `probes` probes, `weights[j]` is the mean number of ways to choose j of the distinct
 * bits that it hits, signed for inclusion and exclusion.
 */
function runWeights(probes: number): number[] {
  const weights = [1, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let probe = 0; probe < probes; probe++) {
    for (let j = RUN_PROBES; j > 0; j--) {
      weights[j] = weights[j] * (1 - j / BLOCK_BITS) - weights[j - 1] * (1 - (j - 1) / BLOCK_BITS);
    }
  }
  return weights;
}

const WEIGHTS = Array.from({ length: RUN_PROBES + 1 }, (_, probes) => runWeights(probes));

/** The chance of at least one of two independent events. Keeps its precision when both are rare. */
const either = (a: number, b: number): number => a + b - a * b;

/** The chance of at least one success in `times` tries. */
function atLeastOnce(chance: number, times: number): number {
  let result = 0;
  for (let left = times, doubled = chance; left > 0; doubled = either(doubled, doubled)) {
    const half = Math.floor(left / 2);
    if (left > 2 * half) result = either(result, doubled);
    left = half;
  }
  return result;
}

/** The chance that one key sets any of `bits` given bits of a given block. */
function hitByKey(bits: number, blocks: number, hashes: number): number {
  const byRun = (probes: number): number => atLeastOnce(bits / BLOCK_BITS, probes) / blocks;
  const fullRuns = Math.floor(hashes / RUN_PROBES);
  return either(atLeastOnce(byRun(RUN_PROBES), fullRuns), byRun(hashes % RUN_PROBES));
}

/** The mean error rate of `blocks` blocks that hold `keys` keys. */
export function blockedRate(keys: number, blocks: number, hashes: number): number {
  const lastProbes = hashes % RUN_PROBES;
  // All the probes of a run follow from one 32-bit draw, so a run also matches if a stored run in
  // its block had the same draw. That chance is doubled to cover runs that partly overlap. It
  // matters only in tiny filters.
  const sameDraw = (keys * Math.ceil(hashes / RUN_PROBES)) / blocks / 0x8000_0000;
  let fullRun = sameDraw;
  let lastRun = sameDraw;
  for (let bits = 1; bits <= Math.min(hashes, RUN_PROBES); bits++) {
    const hit = atLeastOnce(hitByKey(bits, blocks, hashes), keys);
    fullRun -= WEIGHTS[RUN_PROBES][bits] * hit;
    lastRun -= WEIGHTS[lastProbes][bits] * hit;
  }
  let rate = lastProbes > 0 ? lastRun : 1;
  for (let left = hashes; left >= RUN_PROBES; left -= RUN_PROBES) rate *= fullRun;
  return Math.min(Math.max(rate, 0), 1);
}

/** The error rate to expect, as a mean over seeds, once a layout holds `keys` distinct keys. */
export function predictErrorRate(layout: Layout, keys: number): number {
  checkLayout(layout);
  if (!(typeof keys === "number" && keys >= 0)) {
    throw rangeError(`keys must be a number from 0 up, got ${describe(keys)}`);
  }
  if (keys === Number.POSITIVE_INFINITY) return 1;
  return blockedRate(Math.round(keys), blockCount(layout), layout.hashes);
}

/** The share of its positions that `keys` distinct keys are expected to set. */
export function predictFill(layout: Layout, keys: number): number {
  return atLeastOnce(hitByKey(1, blockCount(layout), layout.hashes), keys);
}

/** The inverse of `predictFill`. */
export function keysAtFill(layout: Layout, fill: number): number {
  return Math.abs(Math.round(Math.log1p(-fill) / Math.log1p(-predictFill(layout, 1))));
}
