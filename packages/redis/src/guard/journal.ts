// The keys written lately, whose rows may not be committed yet. Every rebuild adds them to its scan.

import type { Key } from "@maybeset/core";
import { EVEN_WHEN_FULL, NOW, script } from "../client/script.js";
import type { Store } from "../stored/store.js";

const KEYS_PER_ENTRY = 500;
const ENTRIES_PER_READ = 100;

/** ARGV: milliseconds to keep them, then the keys. */
const APPEND = script(`${EVEN_WHEN_FULL}${NOW}
local fields = {}
for i = 2, #ARGV do fields[2 * i - 3], fields[2 * i - 2] = 'key', ARGV[i] end
redis.call('XADD', KEYS[1], 'MINID', string.format('%.0f', now - ARGV[1]), '*', unpack(fields))
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return 1
`);

/** ARGV: where to start, as XRANGE takes it. */
const READ = script(`#!lua flags=no-writes
return redis.call('XRANGE', KEYS[1], ARGV[1], '+', 'COUNT', ${ENTRIES_PER_READ})
`);

export async function appendToJournal(
  { connection, names }: Store,
  keys: readonly Key[],
  keepMs: number,
): Promise<void> {
  for (let from = 0; from < keys.length; from += KEYS_PER_ENTRY) {
    const entry = keys
      .slice(from, from + KEYS_PER_ENTRY)
      .map((key) => (typeof key === "object" ? Buffer.from(key) : `${key}`));
    await connection.run(APPEND, [names.journal], [`${keepMs}`, ...entry]);
  }
}

export async function* readJournal({ connection, names }: Store): AsyncGenerator<Key[]> {
  for (let first = "-"; ; ) {
    const entries = await connection.run<[Buffer, Buffer[]][]>(READ, [names.journal], [first]);
    yield entries.flatMap(([, fields]) => fields.filter((_, i) => i % 2 === 1));
    if (entries.length < ENTRIES_PER_READ) return;
    first = `(${entries[entries.length - 1][0]}`;
  }
}
