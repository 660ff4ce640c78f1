// A filter in Redis, with errors put in the command's words.

import { ReplicatedFilter } from "@maybeset/redis";
import { complain, messageOf } from "../failure.js";
import { secretOf, storedHasher } from "../filters/hasher.js";
import { checkState, createSeen, type DedupeOptions } from "../filters/seen.js";
import { parseAddress } from "./address.js";
import { connect, PATIENCE_MS } from "./connect.js";

const LOST =
  "Redis has lost or damaged a part of it, and no running process has a copy: " +
  "restore Redis from a backup, or use another name";

const CAUSES: Record<string, string> = {
  missing: "no such filter; dedupe --state or add makes one",
  evicted: LOST,
  damaged: LOST,
  dropped: "the filter was dropped during the run",
  timeout: `Redis has not answered for ${PATIENCE_MS / 1000} seconds`,
  "needs-secret": "was made with a secret: give its file with --secret-file",
  "wrong-secret": "was made with no secret, or with another than the one in --secret-file",
};

function causeOf(error: unknown): string {
  const { reason = "", code, cause } = error as { reason?: string; code?: string; cause?: Error };
  const message = messageOf(reason === "refused" ? cause : error) || `${code}`;
  if (/^(NOAUTH|WRONGPASS)/.test(message)) {
    return "Redis wants another password: give it in REDISCLI_AUTH, and any user as USER@HOST";
  }
  if (message.startsWith("MOVED")) return "is on a Cluster, which the command cannot use";
  if (code === "MAYBESET_FULL") return "the filter is full, so the rest of the keys were not added";
  return CAUSES[reason] ?? message;
}

const isOfLibrary = (error: unknown): boolean =>
  `${(error as { code?: string }).code}`.startsWith("MAYBESET_");

/** Runs `work` on the filter at an address. With `mayCreate`, a missing one is made as a state is. */
export async function withFilter<Result>(
  text: string,
  options: Partial<DedupeOptions>,
  mayCreate: boolean,
  work: (filter: ReplicatedFilter, shown: string) => Promise<Result>,
): Promise<Result> {
  const address = parseAddress(text);
  const { shown } = address;
  const explained = (error: unknown): Error => new Error(`${shown}: ${causeOf(error)}`);
  const secret = secretOf(options);
  const create = mayCreate ? () => createSeen(options as DedupeOptions) : undefined;
  const client = await connect(address).catch((error) => Promise.reject(explained(error)));
  let filter: ReplicatedFilter | undefined;
  try {
    filter = await ReplicatedFilter.open(client, address.name, {
      create,
      secret,
      timeoutMs: PATIENCE_MS,
      // `create` has defaults for the flags that were left out, and only those given must agree.
      acceptsStored: true,
      onDataLoss: (error) => complain(explained(error).message),
    });
    storedHasher(shown, filter.hasher, options);
    checkState(shown, filter, options as DedupeOptions);
    return await work(filter, shown);
  } catch (error) {
    throw isOfLibrary(error) ? explained(error) : error;
  } finally {
    await filter?.close();
    client.disconnect();
  }
}
