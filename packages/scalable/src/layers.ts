// A scalable filter's layers, and what it does with hashed keys. One hash serves every layer.

import type { Key } from "@maybeset/core";
import {
  BIT,
  type Hasher,
  hashKey,
  prefetch,
  runCount,
  runsToPrefetch,
  setBits,
  Table,
  testBitsOfAny,
} from "@maybeset/core/internal";
import { firstLayer, type LayerPlan, nextLayer, type ScalableSpec } from "./plan.js";

/** Only the last layer takes new keys. The others are at their capacity. */
export class Layers {
  declare readonly spec: ScalableSpec;
  declare readonly hasher: Hasher;
  declare readonly plans: LayerPlan[];
  declare readonly tables: Table[];
  /** How many more new keys the last layer takes. */
  declare headroom: number;

  /** The caller must add the first layer. */
  constructor(spec: ScalableSpec) {
    this.spec = spec;
    this.hasher = spec.hasher;
    this.plans = [];
    this.tables = [];
    this.headroom = 0;
  }

  /** Adds the next layer. It is empty unless existing words are given. */
  grow(words?: Int32Array): this {
    const last = this.plans.at(-1);
    const plan = last ? nextLayer(last) : firstLayer(this.spec);
    // Allocated before anything changes, so that the filter is intact if memory cannot be had.
    const table = new Table({ ...plan, hasher: this.hasher, whenFull: "degrade" }, BIT, words);
    this.plans.push(plan);
    this.tables.push(table);
    this.headroom = plan.capacity;
    return this;
  }

  /** How many new keys went into a layer. */
  count(layer: number): number {
    return this.plans[layer].capacity - (layer === this.plans.length - 1 ? this.headroom : 0);
  }
}

export function hasHashed({ tables }: Layers, slot: number): boolean {
  return testBitsOfAny(tables, tables.length, slot);
}

function addHashed(layers: Layers, slot: number): boolean {
  const { tables } = layers;
  // Setting the bits also tests the last layer, so that needs no separate lookup unless it is full.
  const closed = layers.headroom > 0 ? tables.length - 1 : tables.length;
  if (testBitsOfAny(tables, closed, slot)) return false;
  if (closed === tables.length) layers.grow();
  if (setBits(tables[closed], slot) === 0) return false;
  layers.headroom--;
  return true;
}

export function addKey(layers: Layers, key: Key): boolean {
  hashKey(key, layers.hasher, 0);
  return addHashed(layers, 0);
}

export function hasRound(layers: Layers, count: number, answers: Uint8Array, offset: number): void {
  const { tables } = layers;
  for (let i = 0; i < tables.length; i++) {
    // The last two layers hold most of the keys.
    prefetch(
      tables[i],
      count,
      i < tables.length - 2 ? 1 : runsToPrefetch(tables[i], answers, offset),
    );
  }
  for (let i = 0; i < count; i++) answers[offset + i] = hasHashed(layers, i << 2) ? 1 : 0;
}

export function addRound(layers: Layers, count: number, answers: Uint8Array, offset: number): void {
  const { tables } = layers;
  for (let i = 0; i < tables.length; i++) {
    prefetch(tables[i], count, i < tables.length - 1 ? 1 : runCount(tables[i]));
  }
  for (let i = 0; i < count; i++) answers[offset + i] = addHashed(layers, i << 2) ? 1 : 0;
}
