// The headers of the Bloom variants (ids 1 to 3) store neither the variant's name nor the lengths
// of its sections. Both are implied by the id and the layouts. All other variants store them.

import { BIT, COUNTER, exceedsLimit, isLayout, type Layout, wordCount } from "../bloom/layout.js";
import { damaged, type Envelope } from "./envelope.js";

export const LAYOUTS_TAG = 2;
export const DEGRADE_TAG = 4;

/**
 * For standard, counting and scalable: the type of cell, and the lengths of any sections after the
 * tables.
 */
const IMPLIED = [
  { cell: BIT, lastWords: [] },
  { cell: COUNTER, lastWords: [] },
  { cell: BIT, lastWords: [2] },
];

export const isImplied = (variantId: number): boolean => variantId - 1 in IMPLIED;

export interface Implied {
  readonly layouts: readonly Layout[];
  readonly sectionWords: readonly number[];
}

export function readImplied({ variantId, parameters }: Envelope): Implied {
  const { cell, lastWords } = IMPLIED[variantId - 1];
  const values = parameters[LAYOUTS_TAG] ?? [];
  const layouts: Layout[] = [];
  do {
    const [regions, blocksPerRegion, hashes] = values.slice(3 * layouts.length);
    const layout = { regions, blocksPerRegion, hashes };
    if (!isLayout(layout) || exceedsLimit(layout, cell)) throw damaged("its layout is impossible");
    layouts.push(Object.freeze(layout));
  } while (3 * layouts.length < values.length);
  const sectionWords = [...layouts.map((layout) => wordCount(layout, cell)), ...lastWords];
  return { layouts, sectionWords };
}

export const layoutValues = (layouts: readonly Layout[]): number[] =>
  layouts.flatMap((layout) => [layout.regions, layout.blocksPerRegion, layout.hashes]);
