// A scalable filter's layers, and what it does with hashed keys. One hash serves every layer.

import {
  BIT,
  prefetch,
  runCount,
  runsToLookUp,
  setBits,
  Table,
  testBits,
} from "@maybeset/core/internal";
import { firstLayer, type LayerPlan, nextLayer, type Settings } from "./plan.js";

export interface Layer {
  readonly plan: LayerPlan;
  readonly table: Table;
  /** How many new keys went in. Every layer but the last is at its capacity. */
  count: number;
}

export class Layers {
  readonly settings: Settings;
  /** From first to last. Only the last takes new keys. */
  readonly list: Layer[];

  constructor(
    settings: Settings,
    list: Layer[] = [makeLayer(firstLayer(settings), settings.seed)],
  ) {
    this.settings = settings;
    this.list = list;
  }
}

export function makeLayer(plan: LayerPlan, seed: number, count = 0, words?: Int32Array): Layer {
  return { plan, table: new Table({ ...plan, seed, whenFull: "degrade" }, BIT, words), count };
}

/** Looks in the layers from `newest` down to `oldest`. Later layers hold more of the keys. */
function isIn(list: Layer[], newest: number, oldest: number, slot: number): boolean {
  for (let i = newest; i >= oldest; i--) if (testBits(list[i].table, slot)) return true;
  return false;
}

export function hasHashed({ list }: Layers, slot: number): boolean {
  return isIn(list, list.length - 1, 0, slot);
}

/** Adds a key that the layers before `oldest` are known not to have. */
function addFrom(layers: Layers, oldest: number, slot: number): boolean {
  const { list } = layers;
  if (isIn(list, list.length - 2, oldest, slot)) return false;
  let last = list[list.length - 1];
  if (last.count >= last.plan.capacity) {
    if (testBits(last.table, slot)) return false;
    // Allocated before anything changes, so that the filter is intact if memory cannot be had.
    last = makeLayer(nextLayer(last.plan), layers.settings.seed);
    list.push(last);
  }
  if (setBits(last.table, slot) === 0) return false;
  last.count++;
  return true;
}

export function addHashed(layers: Layers, slot: number): boolean {
  return addFrom(layers, 0, slot);
}

/** Marks the keys that a layer has. Going a layer at a time keeps its reads together. */
function markPresent(
  table: Table,
  runs: number,
  count: number,
  marks: Uint8Array,
  offset: number,
): void {
  prefetch(table, count, runs);
  for (let i = 0; i < count; i++) {
    if (marks[offset + i] === 0 && testBits(table, i << 2)) marks[offset + i] = 1;
  }
}

export function hasRound(
  { list }: Layers,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  for (let i = list.length - 1; i >= 0; i--) {
    const { table } = list[i];
    const runs = i >= list.length - 2 ? runsToLookUp(table, answers, offset) : 1;
    markPresent(table, runs, count, answers, offset);
  }
}

export function addRound(layers: Layers, count: number, answers: Uint8Array, offset: number): void {
  const { list } = layers;
  const last = list.length - 1;
  for (let i = last - 1; i >= 0; i--) markPresent(list[i].table, 1, count, answers, offset);
  prefetch(list[last].table, count, runCount(list[last].table));
  for (let i = 0; i < count; i++) {
    answers[offset + i] = answers[offset + i] === 0 && addFrom(layers, last, i << 2) ? 1 : 0;
  }
}
