import type { Batch } from "@maybeset/core";
import type { UnavailableReason } from "../../client/errors.js";
import type { FilterContext } from "../stored/context.js";
import type { Generation } from "../stored/generation.js";
import { NO_ANSWER, type Outcome, regionError } from "../stored/outcome.js";
import type { View } from "../stored/pointer.js";
import { FAILED, READY } from "../stored/region-scripts.js";
import { stateIn, testKeys, wasAbsent } from "./probe.js";

/** Why this caller must not read the view's current generation, or undefined if it may. */
export type FaultOf = (view: View) => UnavailableReason | undefined;

/**
 * Reads the current generation, and starts again if it turns out not to have been current. `read`
 * tells whether it met a lost region, which is also how a generation that was just replaced looks.
 */
export async function readCurrent<Result extends { lost: boolean }>(
  { pointer, connection, hashers }: FilterContext,
  read: (generation: Generation) => Promise<Result>,
  faultOf: FaultOf = (view) => view.fault,
): Promise<Result> {
  let view = await pointer.guess();
  if (faultOf(view) || !hashers.opens(view.current)) view = await pointer.read();
  for (;;) {
    const fault = faultOf(view);
    if (fault || !view.current) throw connection.unavailable(fault ?? "missing");
    const { id } = view.current;
    const result = await read(view.current);
    view = await (result.lost ? pointer.read() : pointer.recent());
    if (view.current?.id === id && !faultOf(view)) return result;
  }
}

export function lookUp(context: FilterContext, keys: Batch, faultOf: FaultOf): Promise<Outcome> {
  const read = async (generation: Generation): Promise<Outcome & { lost: boolean }> => {
    const { codes, failure } = await testKeys(context, generation, keys);
    let error = failure;
    let lost = false;
    for (let i = 0; i < codes.length; i++) {
      const state = stateIn(codes[i]);
      codes[i] = state === READY ? 1 - wasAbsent(codes[i]) : NO_ANSWER;
      if (state === READY || state === FAILED) continue;
      error ??= regionError(context.connection, state);
      lost = true;
    }
    return { answers: codes, error, lost };
  };
  return readCurrent(context, read, faultOf);
}
