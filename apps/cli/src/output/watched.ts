// A pipe or a socket whose records a state will remember.
//
// Its reader may leave, as `head` does, with records unread. Only a later write shows that. So the
// last record of each write is held back until the next write, or for a moment. And while the pipe
// is full, as under `less`, what it took last is known to be unread.

import { setTimeout as sleep } from "node:timers/promises";
import type { Output } from "./output.js";

/** How long a reader that has had enough gets to leave. */
const MOMENT_MS = 100;
const PIPE_BYTES = 2 ** 16;
const SOCKET_BYTES = 2 ** 18;
/**
 * A local socket holds several times as much as a pipe, but only about 270 writes, however small.
 * So it can take this many bytes, four at a time, only if its reader has had nearly all the rest.
 */
const TAIL_BYTES = 1024;

/** The first place from `at` on that is not inside a character of UTF-8. */
function nextCharacter(bytes: Uint8Array, at: number): number {
  while ((bytes[at] & 0xc0) === 0x80) at++;
  return at;
}

export class WatchedOutput implements Output {
  readonly isFile = false;
  flushed = Promise.resolve();
  readonly #output: Output;
  /** Ends the wait of the bytes that are held back. */
  #release: (mayTest: boolean) => void = () => {};
  #takenBytes = 0;
  #lastWrite = Number.NEGATIVE_INFINITY;
  #lastTest = { takenBytes: 0, time: 0 };
  /** It stays true after a write that has failed. */
  #isWriting = false;
  #hasEnded = false;

  constructor(output: Output) {
    this.#output = output;
  }

  async write(bytes: Uint8Array, lastAt = 0): Promise<void> {
    // A test is slow, so in a flood of records there is one only now and then.
    this.#release(bytes.length < TAIL_BYTES || performance.now() > this.#lastTest.time + MOMENT_MS);
    await this.flushed;
    const untested = this.#takenBytes + bytes.length - this.#lastTest.takenBytes;
    const needsTest = this.#output.isSocket && untested > PIPE_BYTES;
    const tailAt = needsTest
      ? nextCharacter(bytes, Math.max(bytes.length - TAIL_BYTES, 0))
      : lastAt;
    const held = new Uint8Array(bytes.subarray(tailAt));
    await this.#write(bytes.subarray(0, tailAt));
    this.flushed = new Promise<boolean>((resolve) => {
      const left = Math.max(0, this.#lastWrite + MOMENT_MS - performance.now());
      const timer = setTimeout(resolve, left, true);
      this.#release = (mayTest) => {
        clearTimeout(timer);
        resolve(mayTest);
      };
    }).then((mayTest) => (needsTest && mayTest ? this.#test(held) : this.#write(held)));
  }

  /** Within two moments, a write is tried a whole moment after all that has been written now. */
  async sync(): Promise<void> {
    const pushedThrough = this.#takenBytes + (this.#output.isSocket ? SOCKET_BYTES : PIPE_BYTES);
    const due = performance.now() + 2.5 * MOMENT_MS;
    const isStalled = (): boolean => this.#isWriting && this.#takenBytes < pushedThrough;
    while (!this.#hasEnded && (performance.now() < due || isStalled())) await sleep(MOMENT_MS / 4);
  }

  async end(): Promise<void> {
    await this.flushed;
    this.#hasEnded = true;
  }

  async #test(tail: Uint8Array): Promise<void> {
    for (let at = 0; at < tail.length; ) {
      const end = nextCharacter(tail, at + 4);
      await this.#write(tail.subarray(at, end));
      at = end;
    }
    this.#lastTest = { takenBytes: this.#takenBytes, time: performance.now() };
  }

  async #write(bytes: Uint8Array): Promise<void> {
    if (bytes.length === 0) return;
    this.#isWriting = true;
    await this.#output.write(bytes);
    this.#isWriting = false;
    this.#takenBytes += bytes.length;
    this.#lastWrite = performance.now();
  }
}
