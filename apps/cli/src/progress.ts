// What a person at a terminal sees on standard error. Logs and pipes hear only of a long wait.

import { isatty } from "node:tty";
import { complain } from "./failure.js";

const QUIET_MS = 500;
const REDRAW_MS = 200;
/** Writers that take turns in less time are not worth a line in a log. */
const LONG_WAIT_MS = 1000;
const CLEAR_LINE = "\r\x1b[K";

/** With commas. `toLocaleString` takes 10 ms to set up, which is a quarter of a short job. */
export const formatCount = (count: number): string =>
  `${Math.round(count)}`.replace(/\B(?=(\d{3})+$)/g, ",");

class Progress {
  /** How many records have been read, and how many of them had no key. */
  lines = 0;
  keyless = 0;
  /** Of the input as it is stored, before any unpacking. */
  bytes = 0;
  readonly #started = Date.now();
  /** A person sees standard error. */
  readonly isWatched = isatty(2);
  /** Lines printed to the same terminal are progress enough, and would be garbled by more. */
  #sharesTerminal = false;
  #nextDraw = this.#started + QUIET_MS;
  #isDrawn = false;

  /** Records will go to standard output. */
  expectRecords(): void {
    this.#sharesTerminal = isatty(1);
  }

  get seconds(): number {
    return (Date.now() - this.#started) / 1000;
  }

  count(lines: number): void {
    this.lines += lines;
    this.update(() => {
      const speed = formatCount(this.lines / this.seconds);
      return `${formatCount(this.lines)} lines read, ${speed} a second`;
    });
  }

  /** Shows a status, if the work has been long and the last one has been up for a while. */
  update(status: () => string): void {
    if (this.isWatched && Date.now() >= this.#nextDraw) this.show(status());
  }

  /** Shows a status now, as before a step that will not call `update`. */
  show(status: string): void {
    if (!this.isWatched || this.#sharesTerminal) return;
    const fitted = status.slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(`${CLEAR_LINE}${fitted}`);
    this.#nextDraw = Math.max(this.#nextDraw, Date.now() + REDRAW_MS);
    this.#isDrawn = true;
  }

  /** Takes a file's lock, and says so if that means waiting. */
  async waitFor<Result>(
    name: string,
    take: (onWait: () => void) => Promise<Result>,
  ): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const say = (): void => this.say(`waiting for another writer of ${name}, which has its lock`);
    const onWait = (): void => {
      timer = setTimeout(say, LONG_WAIT_MS);
    };
    return take(onWait).finally(() => clearTimeout(timer));
  }

  /** Prints a line of its own, also if nobody is watching. */
  say(message: string): void {
    this.clear();
    complain(message);
  }

  clear(): void {
    if (this.#isDrawn) process.stderr.write(CLEAR_LINE);
    this.#isDrawn = false;
  }

  async summarise(summary: () => string | Promise<string>): Promise<void> {
    this.clear();
    if (!this.isWatched || (this.#sharesTerminal && this.seconds < QUIET_MS / 1000)) return;
    console.error(`${await summary()} (${this.seconds.toFixed(1)} s)`);
  }
}

/** A process runs one command, and has one standard error. */
export const progress = new Progress();
