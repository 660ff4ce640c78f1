import type { Connection } from "../../client/connection.js";

const TICKS = 5;

/**
 * Rejects with "timeout" if the work takes longer than a read will wait. The time is counted in
 * ticks, so that a stall of this process, however long, is not taken for a slow Redis.
 */
export function hurry<Result>(
  connection: Connection,
  work: Promise<Result>,
  waitMs: number,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let ticks = 0;
    const timer = setInterval(() => {
      if (++ticks < TICKS) return;
      clearInterval(timer);
      setImmediate(() => reject(connection.unavailable("timeout")));
    }, waitMs / TICKS);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
