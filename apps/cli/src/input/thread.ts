// Hands the rest of a source to the second thread, a few chunks ahead of the command.

import { Worker } from "node:worker_threads";
import type { Hasher } from "@maybeset/core/internal";
import { CHUNK_BYTES, type Place, type Settings } from "@maybeset/input";
import { failureOf, type Reply, type Request } from "./parcel.js";
import type { HashedRows } from "./scan.js";

/** How many chunks may be on their way. It is what holds memory flat behind a slow reader. */
const AHEAD = 12;

/** Lets one side wait until the other has done something. */
class Bell {
  ring: () => void = () => {};

  wait(): Promise<void> {
    return new Promise((done) => {
      this.ring = done;
    });
  }
}

export class Thread {
  /** It has loaded its code. Until then the first thread is quicker on its own. */
  isReady = false;
  readonly #worker = new Worker(new URL("./worker.js", import.meta.url));
  readonly #replies: Reply[] = [];
  readonly #spares: ArrayBuffer[] = [];
  readonly #replied = new Bell();
  readonly #taken = new Bell();
  #ahead = 0;

  constructor() {
    const receive = (reply: Reply): void => {
      this.isReady = true;
      this.#replies.push(reply);
      this.#replied.ring();
    };
    this.#worker.on("message", receive);
    this.#worker.on("error", (error) => receive({ failure: failureOf(error) }));
  }

  /** The rows in what is left of `chunks`, from where a reader in this thread has stopped. */
  async *scan(
    chunks: AsyncIterator<Uint8Array>,
    open: { settings: Settings; hasher: Hasher; place: Place },
  ): AsyncGenerator<HashedRows> {
    this.#post({ open });
    let unreadable: unknown;
    this.#feed(chunks).then(
      () => this.#post({ end: {} }),
      (error) => {
        unreadable = error;
        this.#post({ end: { failure: failureOf(error) } });
      },
    );
    for (;;) {
      while (this.#replies.length === 0) await this.#replied.wait();
      const { rows, failure, finishes } = this.#replies.shift() as Reply;
      if (rows) yield rows;
      if (failure) throw failure.problem ? failure : (unreadable ?? new Error(failure.message));
      if (finishes === "input") return;
      if (finishes === undefined) continue;
      if (rows) this.#spares.push(rows.bytes.buffer as ArrayBuffer);
      this.#ahead--;
      this.#taken.ring();
    }
  }

  stop(): void {
    void this.#worker.terminate();
  }

  #post(request: Request): void {
    this.#worker.postMessage(request, "chunk" in request ? [request.chunk.buffer] : []);
  }

  async #feed(chunks: AsyncIterator<Uint8Array>): Promise<void> {
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      for (let at = 0; at < next.value.length; at += CHUNK_BYTES) {
        while (this.#ahead === AHEAD) await this.#taken.wait();
        const part = next.value.subarray(at, at + CHUNK_BYTES);
        const spare = this.#spares.pop();
        // One that has grown for a very long record is let go.
        const fits = spare && spare.byteLength >= part.length && spare.byteLength < 2 ** 23;
        const chunk = new Uint8Array(
          fits ? spare : new ArrayBuffer(2 * CHUNK_BYTES),
          0,
          part.length,
        );
        chunk.set(part);
        this.#ahead++;
        this.#post({ chunk });
      }
    }
  }
}
