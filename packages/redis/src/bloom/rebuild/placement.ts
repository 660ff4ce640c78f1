// A region's node in a Cluster follows from its generation's id. Left to chance, one of three nodes
// can get 13% more than its share of 300 regions, and 80% more of 30. So the most even of many ids is used.

import slotOf from "cluster-key-slot";
import type { FilterContext } from "../stored/context.js";
import { type Generation, randomId, type Shape } from "../stored/generation.js";
import { allRegions } from "../stored/regions.js";

const SLOTS = 16_384;
const CANDIDATES = 64;
/** With more regions than this, chance is even enough. */
const MOST_REGIONS = 2000;
/** The usual sizes of a Cluster, the smallest and most usual counted several times. */
const NODE_COUNTS = [3, 3, 3, 3, 4, 5, 6, 8];

/** How unevenly these slots fall on Clusters whose nodes have equal ranges. */
function unevenness(slots: number[]): number {
  let total = 0;
  for (const nodes of NODE_COUNTS) {
    const loads = new Array<number>(nodes).fill(0);
    for (const slot of slots) loads[Math.floor((slot * nodes) / SLOTS)] += nodes / slots.length;
    total += Math.max(...loads.map((load) => (load - 1) ** 2));
  }
  return total;
}

export function newGeneration({ connection, names }: FilterContext, shape: Shape): Generation {
  const matters = connection.driver.isCluster && shape.regions > 1 && shape.regions <= MOST_REGIONS;
  if (!matters) return { id: randomId(), ...shape };
  const candidates = Array.from({ length: CANDIDATES }, () => {
    const generation = { id: randomId(), ...shape };
    const slots = allRegions(generation).map((region) => slotOf(names.region(generation, region)));
    return { generation, score: unevenness(slots) };
  });
  return candidates.sort((a, b) => a.score - b.score)[0].generation;
}
