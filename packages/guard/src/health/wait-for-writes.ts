import { setTimeout as sleep } from "node:timers/promises";
import type { GuardPort } from "@maybeset/core/guard";

const POLLS = 50;
const POLL_MS = 100;

/**
 * An insert is committed before its key is added, so a row that the filter lacks may be on its way
 * in. Resolves once these writes have ended, or after five seconds.
 */
export async function waitForWrites(port: GuardPort, writes: readonly string[]): Promise<void> {
  for (let left = writes, polls = 0; left.length > 0 && polls < POLLS; polls++) {
    await sleep(POLL_MS);
    left = (await port.writesUnderWay()).filter((token) => writes.includes(token));
  }
}
