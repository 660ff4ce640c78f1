import {
  damaged,
  isWholeIn,
  LAYOUTS_TAG,
  type Loaded,
  layoutValues,
  needsNewerVersion,
  type SaveData,
  type StoredKind,
  sameLayout,
} from "@maybeset/core/internal";
import { Layers } from "./layers.js";
import { GROWTH_FACTOR, TIGHTENING } from "./plan.js";

const GROWTH_TAG = 5;

export const STORED: StoredKind = { id: 3, name: "scalable", tags: [LAYOUTS_TAG, GROWTH_TAG] };

export function saveLayers(layers: Layers): SaveData {
  const last = layers.tables.length - 1;
  // Read last, so that it covers any keys that were added while the layers were being copied.
  const read = (): Int32Array => new Int32Array(Float64Array.of(layers.count(last)).buffer);
  return {
    ...layers.spec,
    kind: STORED,
    parameters: {
      [LAYOUTS_TAG]: layoutValues(layers.tables),
      [GROWTH_TAG]: [GROWTH_FACTOR, TIGHTENING],
    },
    sections: [...layers.tables.map(({ words }) => words), { length: 2, read }],
  };
}

export function loadedLayers({ header, hasher, sections }: Loaded): Layers {
  const { capacity, errorRate, layouts, parameters } = header;
  const growth = parameters[GROWTH_TAG];
  if (!capacity || !errorRate || growth?.length !== 2 || sections.length > layouts.length + 1) {
    throw damaged("its parameters are impossible");
  }
  if (growth[0] !== GROWTH_FACTOR || growth[1] !== TIGHTENING) {
    throw needsNewerVersion(`growth ${growth[0]} with tightening ${growth[1]}`);
  }
  const layers = new Layers({ hasher, capacity, errorRate });
  for (const [i, layout] of layouts.entries()) {
    if (!sameLayout(layers.grow(sections[i]).plans[i].layout, layout)) {
      throw damaged(`layer ${i + 1} does not fit its capacity and error rate`);
    }
  }
  const [count] = new Float64Array(sections[layouts.length].slice().buffer);
  if (!isWholeIn(count, 0, layers.headroom)) throw damaged("its last layer holds more than it can");
  layers.headroom -= count;
  return layers;
}
