// Each key that was lately loaded or written has a small Redis string, its note. A reader puts a ticket
// there before it loads, and a writer replaces that with a mark. So a reader whose ticket is still
// there knows that no write came in between, and may add to the note that it found no row.

import type { Ticket } from "@maybeset/core/guard";
import { EVEN_WHEN_FULL, ON_PRIMARY, script } from "../../client/script.js";
import { randomId } from "../stored/generation.js";
import type { GuardContext } from "./context.js";

/** A load that takes longer than this is treated as if a write had come in between. */
const TICKET_MS = 60_000;
/** Other servers' loads may share a ticket, so it outlives the first of them by a little. */
const LINGER_MS = 1000;
const NOTES_PER_COMMAND = 500;
const WRITTEN = "written:";
const MISSING = ":none:";

// A note starts with the replication id, which voids one that comes back with an old snapshot. It ends
// with the time, so that a resent command cannot restore a ticket that a write has replaced.
const OPEN = `${ON_PRIMARY}
local function fresh(kind, unique) return replid .. kind .. unique .. table.concat(redis.call('TIME'), '.') end
local function startsWith(note, prefix) return note and string.sub(note, 1, #prefix) == prefix end
`;

/** ARGV: the generation that a ticket must be for, and a unique string. Replies with the note. */
const TAKE = script(`${OPEN}
local note = redis.call('GET', KEYS[1])
if startsWith(note, replid .. ARGV[1]) or startsWith(note, replid .. '${WRITTEN}') then return note end
note = fresh(ARGV[1], ARGV[2])
redis.call('SET', KEYS[1], note, 'PX', ${TICKET_MS})
return note
`);

/** ARGV: the ticket, how many milliseconds to remember "no row", and the digest of the spelling. */
const REDEEM = script(`${OPEN}
local note, ticket = redis.call('GET', KEYS[1]), ARGV[1]
if not (startsWith(ticket, replid) and startsWith(note, ticket)) then return 0 end
if startsWith(note, replid .. '${WRITTEN}') then return 1 end
if ARGV[2] ~= '0' then redis.call('SET', KEYS[1], ticket .. '${MISSING}' .. ARGV[3], 'PX', ARGV[2])
elseif note == ticket then redis.call('PEXPIRE', KEYS[1], ${LINGER_MS}) end
return 1
`);

/** ARGV: a unique string, and milliseconds. */
const MARK = script(`${EVEN_WHEN_FULL}${OPEN}
local mark = fresh('${WRITTEN}', ARGV[1])
for _, key in ipairs(KEYS) do redis.call('SET', key, mark, 'PX', ARGV[2]) end
return 1
`);

const noteOf = ({ names, digests }: GuardContext, key: string): string =>
  names.note(digests.of([key]).toString("hex"));

export async function takeTicket(
  context: GuardContext,
  key: string,
  spelling: string,
): Promise<Ticket> {
  const { connection, pointer, digests, maxFilterWaitMs } = context;
  const keys = [noteOf(context, key)];
  const generation = pointer.lastCurrent?.id;
  const note = await connection.run(TAKE, keys, [`${generation}:`, randomId()], maxFilterWaitMs);
  const [ticket, missing] = `${note}`.split(MISSING);
  const isMissing = missing !== undefined && missing === digests.ofSpelling(spelling);
  return {
    status: ticket.includes(WRITTEN) ? "written" : isMissing ? "missing" : undefined,
    async redeem(missingMs) {
      const args = [ticket, `${missingMs}`, missingMs > 0 ? digests.ofSpelling(spelling) : ""];
      const reply = await connection.run(REDEEM, keys, args, maxFilterWaitMs);
      // A rebuild may follow an import, which leaves no marks.
      return Number(reply) === 1 && generation === pointer.lastCurrent?.id;
    },
  };
}

export async function markWritten(context: GuardContext, keys: readonly string[]): Promise<void> {
  const { connection } = context;
  const args = [randomId(), `${context.lateCommitMs}`];
  for (let from = 0; from < keys.length; from += NOTES_PER_COMMAND) {
    const notes = keys.slice(from, from + NOTES_PER_COMMAND).map((key) => noteOf(context, key));
    await connection.together(notes, (some) => connection.run(MARK, some, args));
  }
}
