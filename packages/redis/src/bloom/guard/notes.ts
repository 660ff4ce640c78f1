// "No such row", remembered where every writer can void it. A note is first a ticket, taken before
// the load. It becomes "none" only if no write has replaced it since, with a mark of its own.

import { createHash } from "node:crypto";
import type { Note } from "@maybeset/core/guard";
import { EVEN_WHEN_FULL, ON_PRIMARY, script } from "../../client/script.js";
import type { FilterContext } from "../stored/context.js";
import { randomId } from "../stored/generation.js";

/** A load that takes longer than this is treated as if a write had overtaken it. */
const TICKET_MS = 60_000;
/** Other servers' loads may share a ticket, so it outlives the first of them by a little. */
const LINGER_MS = 1000;
const NOTES_PER_COMMAND = 500;
const REPLID_LENGTH = 40;
const WRITTEN = "written:";
const NONE = ":none";

// The replication id voids a note that comes back with an old snapshot. The time makes the text of
// a resent command differ from the one that a write has replaced in between.
const OPEN = `${ON_PRIMARY}
local function fresh(kind, unique) return replid .. kind .. unique .. table.concat(redis.call('TIME'), '.') end
local function isOf(kind, note) return note and string.sub(note, 1, #replid + #kind) == replid .. kind end
`;

/** ARGV: the scope that a note must have to count, and a unique string. */
const RECALL = script(`${OPEN}
local note = redis.call('GET', KEYS[1])
if isOf(ARGV[1], note) or isOf('${WRITTEN}', note) then return note end
note = fresh(ARGV[1], ARGV[2])
redis.call('SET', KEYS[1], note, 'PX', ${TICKET_MS})
return note
`);

// "None" keeps its ticket, so that the other loads which share it can still settle.
const SETTLE = script(`${OPEN}
local note, ticket = redis.call('GET', KEYS[1]), ARGV[1]
if not isOf('', ticket) then return 0 end
if note ~= ticket then return note == ticket .. '${NONE}' and 1 or 0 end
if isOf('${WRITTEN}', note) then return 1 end
if ARGV[2] == '0' then redis.call('PEXPIRE', KEYS[1], ${LINGER_MS})
else redis.call('SET', KEYS[1], ticket .. '${NONE}', 'PX', ARGV[2]) end
return 1
`);

/** ARGV: a unique string, and milliseconds. */
const MARK = script(`${EVEN_WHEN_FULL}${OPEN}
local mark = fresh('${WRITTEN}', ARGV[1])
for _, key in ipairs(KEYS) do redis.call('SET', key, mark, 'PX', ARGV[2]) end
return 1
`);

const keyOf = ({ names, veil }: FilterContext, name: string): string =>
  names.note(veil.digest(name));
const generationOf = ({ pointer }: FilterContext): string => `${pointer.lastCurrent?.id}`;

export async function recall(context: FilterContext, name: string, within?: Note): Promise<Note> {
  const outer = within ? createHash("sha1").update(within.ticket).digest("base64url") : "";
  const args = [`${generationOf(context)}:${outer}:`, randomId()];
  const note = `${await context.connection.run(RECALL, [keyOf(context, name)], args)}`;
  if (note.startsWith(WRITTEN, REPLID_LENGTH)) return { ticket: note, says: "written" };
  if (note.endsWith(NONE)) return { ticket: note.slice(0, -NONE.length), says: "missing" };
  return { ticket: note, says: undefined };
}

export async function settle(
  context: FilterContext,
  name: string,
  { ticket, says }: Note,
  missingMs: number,
): Promise<boolean> {
  const keys = [keyOf(context, name)];
  const stands = Number(await context.connection.run(SETTLE, keys, [ticket, `${missingMs}`])) === 1;
  return stands && (says === "written" || ticket.startsWith(generationOf(context), REPLID_LENGTH));
}

export async function markWritten(
  context: FilterContext,
  all: readonly string[],
  keepMs: number,
): Promise<void> {
  const { connection } = context;
  const args = [randomId(), `${keepMs}`];
  for (let from = 0; from < all.length; from += NOTES_PER_COMMAND) {
    const notes = all.slice(from, from + NOTES_PER_COMMAND).map((name) => keyOf(context, name));
    await connection.together(notes, (keys) => connection.run(MARK, keys, args));
  }
}
