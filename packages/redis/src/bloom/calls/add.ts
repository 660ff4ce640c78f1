// Adding keys to every generation that is read now, or may be soon.

import type { Batch } from "@maybeset/core";
import type { FilterContext } from "../stored/context.js";
import type { Generation } from "../stored/generation.js";
import { NO_ANSWER, NO_ROOM, type Outcome, regionError } from "../stored/outcome.js";
import type { View } from "../stored/pointer.js";
import { BUILDING, FAILED, READY, REFUSED, RETIRED } from "../stored/region-scripts.js";
import { setBitLimit } from "../stored/regions.js";
import { type Probed, type SetOptions, setKeys, stateIn, wasAbsent } from "./probe.js";

interface Written {
  /** The pointer once the last write was done. */
  readonly view: View;
  /** What each generation said, by its id, the oldest first. */
  readonly results: Map<string, Probed>;
}

function isLost(code: number): boolean {
  const state = stateIn(code);
  return state !== READY && state !== REFUSED && state !== FAILED;
}

async function writeEverywhere(
  context: FilterContext,
  keys: Batch,
  optionsFor: (generation: Generation, view: View) => SetOptions,
): Promise<Written> {
  const { pointer } = context;
  const results = new Map<string, Probed>();
  let view = await pointer.recent();
  if (view.fault) view = await pointer.read();
  for (;;) {
    const doubted = view.fault && view.current;
    const unwritten = view.generations.filter((one) => one !== doubted && !results.has(one.id));
    if (unwritten.length === 0) return { view, results };
    // This throws if the client's secret or normalize does not fit, before anything is written.
    for (const generation of unwritten) context.hashers.of(generation);
    // The newer generation is written first, so a key that is in the older one is in both.
    // `answerOf` relies on that.
    const written: [string, Probed][] = [];
    for (const generation of unwritten) {
      const probed = await setKeys(context, generation, keys, optionsFor(generation, view));
      written.unshift([generation.id, probed]);
    }
    for (const [id, probed] of written) results.set(id, probed);
    const codes = view.current && results.get(view.current.id)?.codes;
    const lost = codes?.some(isLost);
    view = await (lost ? pointer.read() : pointer.recent());
  }
}

/**
 * Whether a key was new, from its code in each generation, the oldest first. The older generation
 * decides until it is retired. A retired one still shows whether anyone added the key to it, and if
 * nobody did, the newer one decides. So only one client is told "new", even during the swap.
 */
function answerOf(codes: number[], current: number): number {
  const states = codes.map(stateIn);
  if (states.includes(FAILED) || (isLost(current) && stateIn(current) !== BUILDING))
    return NO_ANSWER;
  if (states.includes(REFUSED)) return NO_ROOM;
  for (const [i, code] of codes.entries()) {
    if (states[i] === READY) return wasAbsent(code);
    if (states[i] === RETIRED) return wasAbsent(code) && wasAbsent(codes[i + 1] ?? current);
  }
  return NO_ANSWER;
}

/** Adds keys, and tells which were new. With `refusing`, a full region takes no more. */
export async function addKeys(
  context: FilterContext,
  keys: Batch,
  refusing: boolean,
): Promise<Outcome> {
  const { view, results } = await writeEverywhere(context, keys, (generation, seen) => {
    if (seen.current?.keyForm !== undefined) throw context.connection.unavailable("guarded");
    return {
      // A rebuild under way is the cure for a full filter, and must not be held up by one.
      limit: refusing && seen.generations.length === 1 ? setBitLimit(generation) : undefined,
      // A key whose add rejects should still be new when it is tried again.
      evenIfUnready: generation !== seen.current,
      answered: true,
    };
  });
  const current = view.current && results.get(view.current.id);
  if (view.fault || !current) throw context.connection.unavailable(view.fault ?? "missing");
  const all = [...results.values()];
  let error = all.find(({ failure }) => failure)?.failure;
  const answers = current.codes.map((code, i) => {
    if (all.length === 1 && stateIn(code) === READY) return wasAbsent(code);
    const answer = answerOf(
      all.map(({ codes }) => codes[i]),
      code,
    );
    if (answer === NO_ANSWER) error ??= regionError(context.connection, stateIn(code));
    return answer;
  });
  return { answers, error };
}

/**
 * Adds keys to every generation that the pointer names, without asking which were new. A lost region
 * is skipped, since it will never answer again. Resolves to the pointer as it was afterwards.
 */
export async function addToAllGenerations(context: FilterContext, keys: Batch): Promise<View> {
  const options = { evenIfUnready: true, answered: false };
  const { view, results } = await writeEverywhere(context, keys, () => options);
  for (const { failure } of results.values()) if (failure) throw failure;
  return view;
}
