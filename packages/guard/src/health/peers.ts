// The other guards in this process that use the same filter. Two tables may have the same keys, as
// when both count their ids from 1, and then only their rows tell them apart.

import { isDeepStrictEqual } from "node:util";
import type { Key } from "@maybeset/core";
import type { GuardPort } from "@maybeset/core/guard";

export interface Peer {
  readonly port: GuardPort;
  readonly load: (key: Key) => unknown;
  /** One of its keys, if it has read any. */
  someKey(): Key | undefined;
}

/** Every guard that is open. */
export const peers: Set<Peer> = new Set();

/** Each is asked twice, so that a row which changes meanwhile, or with every load, proves nothing. */
async function loadOtherRows(one: Peer, other: Peer): Promise<boolean> {
  const key = one.someKey() ?? other.someKey();
  if (key === undefined) return false;
  const rows: unknown[] = [];
  for (const peer of [one, other, one, other]) rows.push((await peer.load(key)) ?? undefined);
  const same = (a: number, b: number): boolean => isDeepStrictEqual(rows[a], rows[b]);
  return !same(0, 1) && same(0, 2) && same(1, 3);
}

/** Whether another guard here has this one's filter, and gets another row for the same key. */
export async function hasRival(one: Peer): Promise<boolean> {
  for (const other of [...peers]) {
    const { name, generation } = other.port;
    const shares = name === one.port.name && generation === one.port.generation;
    if (!shares || other.load === one.load) continue;
    // A column of another type may refuse the key. Such guards are told apart by their keys.
    if (await loadOtherRows(one, other).catch(() => false)) return true;
  }
  return false;
}
