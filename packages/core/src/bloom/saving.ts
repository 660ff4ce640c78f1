// Saves and loads the table of a standard or counting filter.

import { DEGRADE_TAG, LAYOUTS_TAG, layoutValues } from "../format/bloom-header.js";
import { damaged } from "../format/envelope.js";
import type { Loaded } from "../format/load.js";
import type { SaveData } from "../format/save.js";
import { predictErrorRate } from "./rate.js";
import type { Spec } from "./spec.js";
import type { Table } from "./table.js";

export const TABLE_TAGS: readonly number[] = [LAYOUTS_TAG, DEGRADE_TAG];

/** `more` are the variant's own sections, which follow the table's. */
export function saveTable(kind: SaveData["kind"], table: Table, ...more: Int32Array[]): SaveData {
  const { hasher, layout, capacity, errorRate, whenFull } = table.spec;
  const parameters = {
    [LAYOUTS_TAG]: layoutValues([layout]),
    [DEGRADE_TAG]: whenFull === "degrade" ? [] : undefined,
  };
  return { kind, hasher, capacity, errorRate, parameters, sections: [table.words, ...more] };
}

export function loadedSpec({ header, hasher, sections }: Loaded, mostSections: number): Spec {
  const { layouts, capacity, errorRate, whenFull, parameters } = header;
  if (layouts.length > 1 || sections.length > mostSections || parameters[DEGRADE_TAG]?.length) {
    throw damaged("its parameters are impossible");
  }
  // The limit on set cells is derived from the capacity and error rate, so a table that is too
  // small for them would never be reported full.
  if (errorRate && (!capacity || predictErrorRate(layouts[0], capacity) > errorRate)) {
    throw damaged(`it is too small for ${capacity ?? 0} keys at an error rate of ${errorRate}`);
  }
  return { hasher, layout: layouts[0], capacity, errorRate, whenFull };
}
