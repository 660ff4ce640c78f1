// A stream of the digests of recently written keys. Their rows may commit late, where a scan cannot
// see them yet, so every rebuild adds these digests too.

import { EVEN_WHEN_FULL, NOW, script } from "../../client/script.js";
import { DOUBT_PREFIX, RECORD } from "../stored/pointer-scripts.js";
import type { GuardContext } from "./context.js";
import { inBatches } from "./digests.js";

const ENTRIES_PER_READ = 100;

/** ARGV: milliseconds to keep the entry, then its fields and values. */
const APPEND = script(`${EVEN_WHEN_FULL}${NOW}
redis.call('XADD', KEYS[1], 'MINID', string.format('%.0f', now - ARGV[1]), '*', unpack(ARGV, 2))
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return 1
`);

/** ARGV: where to start, as XRANGE takes it. */
const READ = script(`#!lua flags=no-writes
return redis.call('XRANGE', KEYS[1], ARGV[1], '+', 'COUNT', ${ENTRIES_PER_READ})
`);

/** Tells how an entry's digests were made. */
const labelOf = ({ digests, settings }: GuardContext): string =>
  `${digests.keyForm}:${settings.hasher.secretCheck ?? ""}`;

export async function appendToJournal(context: GuardContext, digests: Buffer): Promise<void> {
  const entry = ["sealed", labelOf(context), "digests", digests];
  await context.connection.run(
    APPEND,
    [context.names.journal],
    [`${context.lateCommitMs}`, ...entry],
  );
}

/**
 * Gives the digests in batches. An entry that was made with another secret or key form is of no use, so
 * it becomes a doubt that lasts as long as its rows may still commit.
 */
export async function* readJournal(context: GuardContext, now: number): AsyncGenerator<Buffer> {
  const { connection, names, pointer, lateCommitMs } = context;
  let doubtMs = 0;
  for (let from = "-"; ; ) {
    const entries = await connection.run<[Buffer, Buffer[]][]>(READ, [names.journal], [from]);
    const usable: Buffer[] = [];
    for (const [id, [, label, , digests]] of entries) {
      if (`${label}` === labelOf(context)) usable.push(digests);
      else doubtMs = Number.parseInt(`${id}`, 10) + lateCommitMs - now;
      from = `(${id}`;
    }
    yield* inBatches(Buffer.concat(usable));
    if (entries.length < ENTRIES_PER_READ) break;
  }
  if (doubtMs > 0) await pointer.run(RECORD, `${DOUBT_PREFIX}journal`, `${doubtMs}`);
}
