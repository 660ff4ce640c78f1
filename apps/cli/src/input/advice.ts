// What to do about input that cannot be read, in the command's own options.

import { explainInShell, type InputError } from "@maybeset/input";
import { aboutFile } from "../failure.js";

/** An error from reading a source, as the user is to see it. */
export function explain(name: string, error: unknown): unknown {
  if ((error as InputError).problem === undefined) return aboutFile(name, error);
  return new Error(`${name}: ${explainInShell(error as InputError)}`);
}
