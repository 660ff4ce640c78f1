// Hands the rest of a source to the second thread, a few chunks ahead of the command.

import { Worker } from "node:worker_threads";
import { failureOf, type Reply, type Request, type Task } from "./parcel.js";
import type { HashedRows } from "./scan.js";

/** How many chunks may be on their way. It is what holds memory flat behind a slow reader. */
const MOST_AHEAD = 5;
/** With fewer than this on their way, a chunk does not wait to be filled. */
const BUSY_AHEAD = 2;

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
  readonly #chunkBytes: number;
  readonly #maySort: boolean;
  #filling: Uint8Array<ArrayBuffer> | undefined;
  #filled = 0;
  #ahead = 0;

  constructor(chunkBytes: number, maySort: boolean) {
    this.#maySort = maySort;
    this.#chunkBytes = chunkBytes;
    const receive = (reply: Reply): void => {
      this.isReady = true;
      this.#replies.push(reply);
      this.#replied.ring();
    };
    this.#worker.on("message", receive);
    this.#worker.on("error", (error) => receive({ failure: failureOf(error) }));
  }

  /** The rows in what is left of `chunks`, from where a reader in this thread has stopped. */
  async *scan(chunks: AsyncIterator<Uint8Array>, task: Task): AsyncGenerator<HashedRows> {
    this.#post({ task });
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
      this.#offer();
      this.#taken.ring();
    }
  }

  stop(): void {
    void this.#worker.terminate();
  }

  #post(request: Request): void {
    this.#worker.postMessage(request, "chunk" in request ? [request.chunk.buffer] : []);
  }

  /** What arrives while the command has work in hand is gathered into one chunk. */
  #offer(): void {
    const isFull = this.#filled === this.#chunkBytes;
    if (!this.#filling || this.#ahead >= (isFull ? MOST_AHEAD : BUSY_AHEAD)) return;
    // Sorting pays only while the command, and not the second thread, is the one behind.
    const sorts = this.#maySort && this.#replies.length > 0;
    this.#post({ chunk: this.#filling.subarray(0, this.#filled), sorts });
    this.#filling = undefined;
    this.#filled = 0;
    this.#ahead++;
  }

  #takeSpare(): Uint8Array<ArrayBuffer> {
    const spare = this.#spares.pop();
    const size = spare?.byteLength ?? 0;
    // One that has grown for a very long record is let go.
    const fits = spare && size >= this.#chunkBytes && size < 24 * this.#chunkBytes;
    return new Uint8Array(fits ? spare : new ArrayBuffer(2 * this.#chunkBytes));
  }

  /** It ends, also with an error, only when all that was read has been sent. */
  async #feed(chunks: AsyncIterator<Uint8Array>): Promise<void> {
    try {
      for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
        for (let rest = next.value; rest.length > 0; ) {
          while (this.#filled === this.#chunkBytes) await this.#taken.wait();
          const part = rest.subarray(0, this.#chunkBytes - this.#filled);
          this.#filling ??= this.#takeSpare();
          this.#filling.set(part, this.#filled);
          this.#filled += part.length;
          rest = rest.subarray(part.length);
          this.#offer();
        }
      }
    } finally {
      while (this.#filling) await this.#taken.wait();
    }
  }
}
