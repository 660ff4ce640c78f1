import type { Source } from "../input/sources.js";
import { isSameFile, statsIfAny, statsOf } from "../stats.js";
import { STANDARD_OUTPUT } from "./output.js";

export const alsoAnInput = (name: string): Error =>
  new Error(`${name}: is also an input; write to another file`);

/** Throws if the output, by default the standard one, is one of the inputs under any name. */
export function refuseOverlap(
  output: string | undefined,
  inputs: readonly (Source | string | undefined)[],
): void {
  const stats = output === undefined ? statsOf(1) : statsIfAny(output);
  for (const input of inputs) {
    const theirs = typeof input === "string" ? statsIfAny(input) : input?.stats;
    if (stats?.isFile() && isSameFile(stats, theirs)) throw alsoAnInput(output ?? STANDARD_OUTPUT);
  }
}
