import {
  damaged,
  isWholeIn,
  type Loaded,
  type Saving,
  type StoredKind,
} from "@maybeset/core/internal";
import {
  describeSettings,
  loadedSettings,
  SHAPE_TAG,
  sectionsOf,
  takeTable,
} from "@maybeset/cuckoo/internal";
import { checkClock, HEADROOM, MAX_MS, type WindowedLoadOptions } from "./options.js";
import { countSlices, WINDOW_SLICES } from "./stamps.js";
import { Window } from "./window.js";

/** The window, and the filter's slice. */
const TIME_TAG = 17;

export const STORED = {
  id: 6,
  name: "windowed",
  tags: [SHAPE_TAG, TIME_TAG],
  loadOptions: ["now"],
} as const satisfies StoredKind;

export function saveWindow(window: Window): Saving {
  const { windowMs, slice, present, table } = window;
  const { parameters, ...description } = describeSettings(window);
  // With no key it keeps no time, so that it can be loaded under any clock.
  const time = present > 0 ? [windowMs, slice] : [windowMs];
  return {
    kind: STORED,
    ...description,
    parameters: { ...parameters, [TIME_TAG]: time },
    sections: sectionsOf(table),
  };
}

export function loadedWindow(loaded: Loaded, { now }: WindowedLoadOptions): Window {
  const settings = loadedSettings(loaded, HEADROOM);
  const time = loaded.header.parameters[TIME_TAG] ?? [];
  const [windowMs, ...slices] = time;
  const table = takeTable(loaded.sections, settings.shape, 4);
  if (loaded.sections.length > 0) throw damaged("it has a section too many");
  const regions = table.regions();
  const epochs = regions.map(({ epoch }) => epoch);
  if (
    !isWholeIn(windowMs, 1, MAX_MS) ||
    time.length > 2 ||
    ![...slices, ...epochs].every(Number.isSafeInteger)
  ) {
    throw damaged("its times are impossible");
  }
  const timed = { ...settings, windowMs, now: checkClock(now) };
  const window = new Window(timed, table);

  const held = new Map<number, number>();
  for (const region of regions) {
    for (const [i, count] of countSlices(region).entries()) {
      if (count > 0) held.set(region.epoch + i, count + (held.get(region.epoch + i) ?? 0));
    }
  }
  // Time may have gone on while the save was under way.
  window.slice = Math.max(
    ...slices,
    ...held.keys(),
    ...epochs.map((epoch) => epoch + WINDOW_SLICES),
  );
  // No clock could ever catch up with it, so it would never forget.
  if (window.slice > (MAX_MS * WINDOW_SLICES) / windowMs) throw damaged("its times are impossible");
  for (const [slice, count] of held) {
    if (slice < window.slice - WINDOW_SLICES) continue;
    window.byStamp[slice & 15] += count;
    window.present += count;
  }
  window.unswept = 0;
  return window.present > 0 ? window : new Window(timed);
}
