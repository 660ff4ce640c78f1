import type { Connection } from "../../client/connection.js";

/** Times out one command at a time. A timer for each would add a tenth to a round trip on loopback. */
export class Deadline {
  readonly #timer: NodeJS.Timeout;
  #reject: ((error: Error) => void) | undefined;

  constructor(connection: Connection) {
    const expire = (): void => {
      const reject = this.#reject;
      // After a stall of this process, timers run before sockets are read. Let a waiting reply win.
      setImmediate(() => reject?.(connection.unavailable("timeout")));
    };
    this.#timer = setTimeout(expire, connection.timeoutMs).unref();
  }

  watch<Reply>(reply: Promise<Reply>): Promise<Reply> {
    this.#timer.refresh();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      reply.then(resolve, reject);
    });
  }
}
