import {
  damaged,
  isWholeIn,
  LAYER_GROWTH,
  type Loaded,
  type Saving,
  sameLayout,
} from "@maybeset/core/internal";
import { Layers } from "./layers.js";
import type { Settings } from "./plan.js";

function* sectionsOf(layers: Layers, layerCount: number): Generator<Int32Array> {
  for (let i = 0; i < layerCount; i++) yield layers.tables[i].words;
  // Read last, so that it covers any keys that were added while the layers were being copied.
  yield new Int32Array(Float64Array.of(layers.count(layerCount - 1)).buffer);
}

export function savingOf(layers: Layers): Saving {
  const layouts = layers.plans.map(({ layout }) => layout);
  return {
    description: {
      ...layers.settings,
      variant: "scalable",
      layouts,
      whenFull: "throw",
      growth: LAYER_GROWTH,
    },
    sections: sectionsOf(layers, layouts.length),
  };
}

export function loadedLayers({ header, sections }: Loaded): Layers {
  const { seed, capacity, errorRate, layouts } = header;
  const layers = new Layers({ seed, capacity, errorRate } as Settings);
  for (const [i, layout] of layouts.entries()) {
    if (!sameLayout(layers.grow(sections[i]).plans[i].layout, layout)) {
      throw damaged(`layer ${i + 1} does not fit its capacity and error rate`);
    }
  }
  const [count] = new Float64Array(sections[layouts.length].slice().buffer);
  if (!isWholeIn(count, 0, layers.room)) throw damaged("its last layer holds more than it can");
  layers.room -= count;
  return layers;
}
