import { isAddress } from "../address.js";
import { onFile } from "../failure.js";
import type { Source } from "../input/sources.js";
import { isSameFile, type Stats, statsIfAny, statsOf } from "../stats.js";
import { STANDARD_OUTPUT } from "./output.js";

type Input = Source | string | undefined;

const alsoAnInput = (name: string): Error =>
  new Error(`${name}: is also an input or another output; write to another file`);

const statsOfOutput = (name: string): Stats | undefined =>
  name === "-" ? statsOf(1) : statsIfAny(name);

/** Throws if an output, where `-` is the standard one, is an input or another output by any name. */
export async function refuseOverlaps(
  given: readonly (string | undefined)[],
  inputs: readonly Input[],
): Promise<void> {
  const outputs = given.filter((name) => name !== undefined).filter((name) => !isAddress(name));
  const others = inputs.map((input) =>
    typeof input === "string" ? statsIfAny(input) : input?.stats,
  );
  const names = new Set<string>();
  for (const output of outputs) {
    const stats = statsOfOutput(output);
    let name = output;
    // If neither is there yet, only their real paths show that two are one file.
    if (!stats && outputs.length > 1) {
      name = await onFile(output, (await import("@maybeset/files/internal")).realTarget(output));
    }
    const isTaken = stats?.isFile() && others.some((other) => isSameFile(stats, other));
    if (isTaken || (names.has(name) && (!stats || name === "-"))) {
      throw alsoAnInput(output === "-" ? STANDARD_OUTPUT : output);
    }
    others.push(stats);
    names.add(name);
  }
}
