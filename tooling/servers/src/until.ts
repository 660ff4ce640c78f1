import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `check` gives something truthy, and returns that. A throw counts as "not yet". */
export async function until<Value>(
  what: string,
  check: () => Value | Promise<Value>,
  timeoutMs = 60_000,
): Promise<NonNullable<Value>> {
  let cause: unknown;
  for (const end = performance.now() + timeoutMs; performance.now() < end; await sleep(20)) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}
