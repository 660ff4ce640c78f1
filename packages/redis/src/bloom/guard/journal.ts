// The keys written lately, whose rows may not be committed yet. Every rebuild adds them to its scan.

import type { Key } from "@maybeset/core";
import { EVEN_WHEN_FULL, NOW, script } from "../../client/script.js";
import type { FilterContext } from "../stored/context.js";

const KEYS_PER_ENTRY = 500;
const ENTRIES_PER_READ = 100;
const SEALED = "sealed";

/** ARGV: milliseconds to keep them, then the entry's fields and values. */
const APPEND = script(`${EVEN_WHEN_FULL}${NOW}
redis.call('XADD', KEYS[1], 'MINID', string.format('%.0f', now - ARGV[1]), '*', unpack(ARGV, 2))
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return 1
`);

/** ARGV: where to start, as XRANGE takes it. */
const READ = script(`#!lua flags=no-writes
return redis.call('XRANGE', KEYS[1], ARGV[1], '+', 'COUNT', ${ENTRIES_PER_READ})
`);

export async function appendToJournal(
  { connection, names, veil }: FilterContext,
  keys: readonly Key[],
  keepMs: number,
): Promise<void> {
  for (let from = 0; from < keys.length; from += KEYS_PER_ENTRY) {
    const batch = keys
      .slice(from, from + KEYS_PER_ENTRY)
      .map((key) => (typeof key === "object" ? Buffer.from(key) : Buffer.from(`${key}`)));
    const sealed = veil.seal(batch);
    const entry = sealed ? [SEALED, sealed] : batch.flatMap((key) => ["key", key]);
    await connection.run(APPEND, [names.journal], [`${keepMs}`, ...entry]);
  }
}

function keysIn({ connection, veil }: FilterContext, fields: Buffer[]): Buffer[] {
  if (`${fields[0]}` !== SEALED) return fields.filter((_, i) => i % 2 === 1);
  const keys = veil.unseal(fields[1]);
  if (keys) return keys;
  // The secret has just been changed. A filter without these keys would not be complete.
  throw connection.unavailable("incomplete");
}

export async function* readJournal(context: FilterContext): AsyncGenerator<Key[]> {
  const { connection, names } = context;
  for (let first = "-"; ; ) {
    const entries = await connection.run<[Buffer, Buffer[]][]>(READ, [names.journal], [first]);
    yield entries.flatMap(([, fields]) => keysIn(context, fields));
    if (entries.length < ENTRIES_PER_READ) return;
    first = `(${entries[entries.length - 1][0]}`;
  }
}
