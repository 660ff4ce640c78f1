// The RedisBloom module stores a filter under its plain name, in a format of its own. Someone who gives
// that name to a RedisBloomFilter expects its members to be there.

import { FilterUnavailableError } from "../../client/errors.js";
import { script } from "../../client/script.js";
import type { FilterContext } from "./context.js";

const TYPE = script("return redis.call('TYPE', KEYS[1]).ok");

/** Throws if an empty filter would be taken for a RedisBloom filter that has the same name. */
export async function checkNotRedisBloom({ connection }: FilterContext): Promise<void> {
  // An ACL may allow only the keys under "maybeset:", and then there is no way to tell.
  const type = await connection.run(TYPE, [connection.name], []).catch(() => "");
  if (!`${type}`.startsWith("MBbloom")) return;
  const explanation =
    "the key of that name is a RedisBloom filter, which is not the same thing as a " +
    "RedisBloomFilter, so an empty one would report its members absent. Call rebuild() with the " +
    "original keys, or choose another name";
  throw new FilterUnavailableError(connection.name, "missing", undefined, explanation);
}
