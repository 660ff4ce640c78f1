import { describe, typeError } from "@maybeset/core/internal";

const MAX_NAME_LENGTH = 256;

export function checkName(name: unknown): string {
  // Half a surrogate pair has no UTF-8 form, so two such names would share their keys.
  const sound = typeof name === "string" && !/\p{Surrogate}/u.test(name);
  if (sound && name.length > 0 && name.length <= MAX_NAME_LENGTH) return name;
  throw typeError(`name must be text of 1 to ${MAX_NAME_LENGTH} characters, got ${describe(name)}`);
}
