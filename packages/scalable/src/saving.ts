import {
  damaged,
  isWholeIn,
  LAYER_GROWTH,
  type Loaded,
  type Saving,
  sameLayout,
} from "@maybeset/core/internal";
import { type Layer, Layers, makeLayer } from "./layers.js";
import { firstLayer, nextLayer, type Settings } from "./plan.js";

function* sectionsOf(list: Layer[]): Generator<Int32Array> {
  for (const { table } of list) yield table.words;
  // Read last, so that it covers any keys that were added while the layers were being copied.
  yield new Int32Array(Float64Array.of(list[list.length - 1].count).buffer);
}

export function savingOf({ settings, list }: Layers): Saving {
  const layouts = list.map(({ plan }) => plan.layout);
  return {
    description: {
      ...settings,
      variant: "scalable",
      layouts,
      whenFull: "throw",
      growth: LAYER_GROWTH,
    },
    sections: sectionsOf([...list]),
  };
}

export function loadedLayers({ header, sections }: Loaded): Layers {
  const { seed, capacity, errorRate, layouts } = header;
  const settings = { seed, capacity, errorRate } as Settings;
  const list: Layer[] = [];
  for (const [i, layout] of layouts.entries()) {
    const plan = i === 0 ? firstLayer(settings) : nextLayer(list[i - 1].plan);
    const isLast = i === layouts.length - 1;
    const count = isLast ? new Float64Array(sections[i + 1].buffer)[0] : plan.capacity;
    if (!sameLayout(plan.layout, layout) || !isWholeIn(count, 0, plan.capacity)) {
      throw damaged(`layer ${i + 1} does not fit its capacity and error rate`);
    }
    list.push(makeLayer(plan, seed, count, sections[i]));
  }
  return new Layers(settings, list);
}
