// What a filter says about a key, whether that is true, and why.

import { positionsOf } from "@maybeset/core";
import type { VerdictName } from "../parts/verdict.js";
import { type Cells, cellsOf } from "./cells.js";
import { type Drawn, type Filters, liveKeys } from "./filters.js";

export interface Probe {
  readonly position: number;
  readonly value: number;
}

export interface ProbedCells extends Cells {
  /** One for each of the key's distinct positions. */
  readonly probes: readonly Probe[];
}

export interface Answer {
  readonly verdict: VerdictName;
  readonly layers: readonly ProbedCells[];
  /** The layer that said yes, or else the newest. */
  readonly deciding: number;
  /** For a false positive: keys that between them set all of its positions. */
  readonly colliding: readonly string[];
}

function probe(cells: Cells, key: string): ProbedCells {
  const positions = key === "" ? [] : [...new Set(positionsOf(key, cells.layout))];
  positions.sort((a, b) => a - b);
  const probes = positions.map((position) => ({ position, value: cells.values[position] }));
  return { ...cells, probes };
}

export function verdictOf(filters: Filters, variant: Drawn, key: string): VerdictName {
  if (key === "") return "unasked";
  const count = filters.counts.get(key);
  if (!filters[variant].has(key)) return count ? "lost" : "absent";
  if (count) return "present";
  return count === 0 && variant !== "counting" ? "stale" : "false-positive";
}

/** The keys that have a mark in a filter, or in one layer of a scalable one. */
function keysIn(filters: Filters, variant: Drawn, layer: number): string[] {
  if (variant === "counting") return liveKeys(filters);
  const added = [...filters.counts.keys()];
  return variant === "standard" ? added : added.filter((key) => filters.layerOf.get(key) === layer);
}

function collidingKeys(keys: string[], { layout, probes }: ProbedCells): string[] {
  const firsts = probes.flatMap(
    ({ position }) => keys.find((key) => positionsOf(key, layout).includes(position)) ?? [],
  );
  return [...new Set(firsts)];
}

export function ask(filters: Filters, variant: Drawn, key: string): Answer {
  const verdict = verdictOf(filters, variant, key);
  const layers = cellsOf(filters[variant]).map((cells) => probe(cells, key));
  const passing = layers.findLastIndex(({ probes }) => probes.every(({ value }) => value > 0));
  const deciding = passing < 0 ? layers.length - 1 : passing;
  const colliding =
    verdict === "false-positive"
      ? collidingKeys(keysIn(filters, variant, deciding), layers[deciding])
      : [];
  return { verdict, layers, deciding, colliding };
}
