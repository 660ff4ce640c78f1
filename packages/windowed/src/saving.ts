import {
  damaged,
  isWholeIn,
  type Loaded,
  type SaveData,
  type StoredKind,
} from "@maybeset/core/internal";
import {
  describeSpec,
  loadedCuckooSpec,
  readTable,
  SHAPE_TAG,
  sectionsOf,
} from "@maybeset/cuckoo/internal";
import { checkClock, HEADROOM, MAX_MS, type WindowedLoadOptions } from "./options.js";
import { countSlices, WINDOW_SLICES } from "./stamps.js";
import { Window } from "./window.js";

/** This tag holds `windowMs` and the filter's current slice. */
const TIME_TAG = 17;
/** This tag holds `setBackFrom`, and is present only while the clock is set far back. */
const SET_BACK_TAG = 18;

export const STORED = {
  id: 6,
  name: "windowed",
  tags: [SHAPE_TAG, TIME_TAG, SET_BACK_TAG],
  loadOptions: ["now"],
} as const satisfies StoredKind;

export function saveWindow(window: Window): SaveData {
  const { windowMs, slice, setBackFrom, present, table } = window;
  const { parameters, ...description } = describeSpec(window);
  // An empty filter saves no time, so that it can be loaded under any clock.
  const time = present > 0 ? [windowMs, slice] : [windowMs];
  const setBack = present > 0 && setBackFrom !== undefined && { [SET_BACK_TAG]: [setBackFrom] };
  return {
    kind: STORED,
    ...description,
    parameters: { ...parameters, [TIME_TAG]: time, ...setBack },
    sections: sectionsOf(table),
  };
}

export function loadedWindow(loaded: Loaded, { now }: WindowedLoadOptions): Window {
  const spec = loadedCuckooSpec(loaded, HEADROOM);
  const { [TIME_TAG]: time = [], [SET_BACK_TAG]: setBack = [] } = loaded.header.parameters;
  const [windowMs, ...slices] = time;
  const table = readTable(loaded.sections, spec.shape, 4);
  if (loaded.sections.length > 0) throw damaged("it has a section too many");
  const regions = table.regions();
  const epochs = regions.map(({ epoch }) => epoch);
  if (
    !isWholeIn(windowMs, 1, MAX_MS) ||
    time.length > 2 ||
    setBack.length > 1 ||
    ![...slices, ...setBack, ...epochs].every(Number.isSafeInteger)
  ) {
    throw damaged("its times are impossible");
  }
  const timed = { ...spec, windowMs, now: checkClock(now) };
  const window = new Window(timed, table);

  const held = new Map<number, number>();
  for (const region of regions) {
    for (const [i, count] of countSlices(region).entries()) {
      if (count > 0) held.set(region.epoch + i, count + (held.get(region.epoch + i) ?? 0));
    }
  }
  // The filter's time may have advanced during the save, so take the latest slice found anywhere.
  window.slice = Math.max(
    ...slices,
    ...held.keys(),
    ...epochs.map((epoch) => epoch + WINDOW_SLICES),
  );
  // No clock can have shown such a time.
  if (window.slice > (MAX_MS * WINDOW_SLICES) / windowMs) throw damaged("its times are impossible");
  for (const [slice, count] of held) {
    if (slice < window.slice - WINDOW_SLICES) continue;
    window.byStamp[slice & 15] += count;
    window.present += count;
  }
  window.setBackFrom = setBack.find((slice) => slice > window.slice);
  window.sweepCursor = 0;
  return window.present > 0 ? window : new Window(timed);
}
