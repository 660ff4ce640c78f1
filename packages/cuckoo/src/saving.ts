import { damaged, type Loaded, type SaveData, type StoredKind } from "@maybeset/core/internal";
import { Counts, dropOrphanedRepeats } from "./counts.js";
import { describeSpec, loadedCuckooSpec, SHAPE_TAG } from "./spec.js";
import { readTable, sectionsOf } from "./table/saving.js";

export const STORED = { id: 5, name: "cuckoo", tags: [SHAPE_TAG] } as const satisfies StoredKind;

export function saveCounts(counts: Counts): SaveData {
  const { keys, repeats } = counts;
  const sections = [...sectionsOf(keys), ...(repeats ? sectionsOf(repeats) : [])];
  return { kind: STORED, ...describeSpec(counts), sections };
}

export function loadedCounts(loaded: Loaded): Counts {
  const spec = loadedCuckooSpec(loaded, 1);
  const { sections } = loaded;
  const keys = readTable(sections, spec.shape, 0);
  const repeats = sections.length > 0 ? readTable(sections, spec.shape, 32) : undefined;
  if (sections.length > 0) throw damaged("it has a section too many");
  return dropOrphanedRepeats(new Counts(spec, keys, repeats?.count ? repeats : undefined));
}
