// Finding out whether a write has overtaken a load, on any server, and remembering "no row".

import type { GuardPort, Note } from "@maybeset/core/guard";
import type { RowId } from "../keys/spelling.js";

export interface Ticket {
  readonly says: Note["says"];
  /** True if the key has not been written since. It is then remembered as missing for that long. */
  settle(missingMs: number): Promise<boolean>;
}

/**
 * To be taken before a load. Undefined if the filter cannot give one in time. Each spelling has a
 * note of its own, as each may be a row, within that of the loose form, which a write of any voids.
 */
export async function takeTicket(
  port: GuardPort,
  { name, alias }: RowId,
): Promise<Ticket | undefined> {
  try {
    const loose = alias === undefined ? undefined : await port.recall(alias);
    const own = await port.recall(name, loose);
    const written = loose?.says === "written";
    const settle = async (missingMs: number): Promise<boolean> => {
      const [stands, looseNow] = await Promise.all([
        port.settle(name, own, written ? 0 : missingMs),
        loose && port.recall(alias as string),
      ]);
      return stands && looseNow?.ticket === loose?.ticket;
    };
    return {
      says: written ? "written" : own.says,
      settle: (missingMs) => settle(missingMs).catch(() => false),
    };
  } catch {
    return undefined;
  }
}
