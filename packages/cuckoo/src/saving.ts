import { damaged, type Loaded, type SaveData, type StoredKind } from "@maybeset/core/internal";
import { Counts, dropStrayRepeats } from "./counts.js";
import { describeSettings, loadedSettings, SHAPE_TAG } from "./settings.js";
import { sectionsOf, takeTable } from "./table/saving.js";

export const STORED = { id: 5, name: "cuckoo", tags: [SHAPE_TAG] } as const satisfies StoredKind;

export function saveCounts(counts: Counts): SaveData {
  const { keys, repeats } = counts;
  const sections = [...sectionsOf(keys), ...(repeats ? sectionsOf(repeats) : [])];
  return { kind: STORED, ...describeSettings(counts), sections };
}

export function loadedCounts(loaded: Loaded): Counts {
  const settings = loadedSettings(loaded, 1);
  const { sections } = loaded;
  const keys = takeTable(sections, settings.shape, 0);
  const repeats = sections.length > 0 ? takeTable(sections, settings.shape, 32) : undefined;
  if (sections.length > 0) throw damaged("it has a section too many");
  return dropStrayRepeats(new Counts(settings, keys, repeats?.count ? repeats : undefined));
}
