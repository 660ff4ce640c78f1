import type { Context } from "../context.js";

const isTimeout = (error: unknown): boolean => Object(error).reason === "timeout";

/** After a lookup times out, reads go on without the filter until a probe is answered in time. */
export class CircuitBreaker {
  isOpen = false;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async lookupFailed(error: unknown): Promise<void> {
    if (this.isOpen || !isTimeout(error)) return;
    const { port, closed } = this.#context;
    this.isOpen = true;
    while (this.isOpen && !closed.aborted) {
      this.isOpen = await Promise.resolve(port.has(0)).then(() => false, isTimeout);
    }
  }
}
