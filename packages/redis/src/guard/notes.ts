// "No such row", remembered where every writer can void it. A note is first a ticket, taken before
// the load. It becomes "none" only if no write has deleted it since.

import { ON_PRIMARY, script } from "../client/script.js";
import { randomId } from "../stored/generation.js";
import { UNLINK } from "../stored/region-scripts.js";
import type { Store } from "../stored/store.js";

/** A load that takes longer than this is treated as if a write had overtaken it. */
const TICKET_MS = 60_000;
/** Other servers' loads may share a ticket, so it outlives the first of them by a little. */
const LINGER_MS = 1000;
const NOTES_PER_COMMAND = 500;

// The replication id voids a note that comes back with an old snapshot. The time makes the ticket of
// a resent command differ from the one that a write has deleted in between.
const RECALL = script(`${ON_PRIMARY}
local note = redis.call('GET', KEYS[1])
if note and string.sub(note, 1, 40) == replid then return note end
note = replid .. ARGV[1] .. table.concat(redis.call('TIME'), '.')
redis.call('SET', KEYS[1], note, 'PX', ${TICKET_MS})
return note
`);

// "None" keeps its ticket, so that the other loads which share it can still settle.
const SETTLE = script(`${ON_PRIMARY}
local note, ticket = redis.call('GET', KEYS[1]), ARGV[1]
if string.sub(ticket, 1, 40) ~= replid then return 0 end
if note ~= ticket then return note == ticket .. ':none' and 1 or 0 end
if ARGV[2] == '0' then redis.call('PEXPIRE', KEYS[1], ${LINGER_MS})
else redis.call('SET', KEYS[1], ticket .. ':none', 'PX', ARGV[2]) end
return 1
`);

export async function recall({ connection, names }: Store, name: string): Promise<true | string> {
  const note = `${await connection.run(RECALL, [names.note(name)], [randomId()])}`;
  return note.endsWith(":none") || note;
}

export async function settle(
  { connection, names }: Store,
  name: string,
  ticket: string,
  missingMs: number,
): Promise<boolean> {
  return Number(await connection.run(SETTLE, [names.note(name)], [ticket, `${missingMs}`])) === 1;
}

export async function voidNotes(
  { connection, names }: Store,
  all: readonly string[],
): Promise<void> {
  for (let from = 0; from < all.length; from += NOTES_PER_COMMAND) {
    const notes = all.slice(from, from + NOTES_PER_COMMAND).map((name) => names.note(name));
    await connection.together(notes, (keys) => connection.run(UNLINK, keys, []));
  }
}
