// Checks on the filter's "absent" answers, which are how rows written around the guard come to light.

import { setTimeout as sleep } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import type { GuardPort } from "@maybeset/core/guard";
import type { Keeper } from "./keeper.js";
import type { Settings } from "./options.js";
import type { Report } from "./report.js";

/** How long, and how often, a verdict waits for writes that were under way. */
const WRITE_POLLS = 50;
const WRITE_POLL_MS = 100;
const MAX_WAITING_VERDICTS = 100;

export class Audit {
  readonly #settings: Settings;
  readonly #port: GuardPort;
  readonly #keeper: Keeper;
  readonly #report: Report;
  /** Keys that have a row and await a verdict. They are not blocked meanwhile. */
  readonly #suspects = new Set<string>();
  #countdown: number;
  #secondStart = 0;
  #thisSecond = 0;

  constructor(settings: Settings, port: GuardPort, keeper: Keeper, report: Report) {
    this.#settings = settings;
    this.#port = port;
    this.#keeper = keeper;
    this.#report = report;
    this.#countdown = this.#nextGap();
  }

  /** Whether this "absent" is to be checked against the database. */
  picks(name: string): boolean {
    if (this.#settings.mode === "observe" || this.#suspects.has(name)) return true;
    if (--this.#countdown > 0) return false;
    this.#countdown += this.#nextGap();
    const now = performance.now();
    if (now - this.#secondStart >= 1000) {
      this.#secondStart = now;
      this.#thisSecond = 0;
    }
    return this.#thisSecond++ < this.#settings.maxAuditsPerSecond;
  }

  /** The database has a row that the filter called absent. Never rejects. */
  async found(key: Key, name: string): Promise<void> {
    if (this.#suspects.has(name)) return;
    this.#suspects.add(name);
    // An insert is committed before its key is added, so the row may be on its way in.
    const writes = await this.#port.writesUnderWay().catch(() => []);
    if (writes.length === 0) await this.#judge(key, name, writes);
    else if (this.#suspects.size <= MAX_WAITING_VERDICTS) this.#judge(key, name, writes);
    else this.#suspects.delete(name);
  }

  /** Uneven, so that it cannot fall into step with a pattern in the requests. */
  #nextGap(): number {
    const { auditRate } = this.#settings;
    return auditRate === 1 ? 1 : (0.5 + Math.random()) / auditRate;
  }

  async #judge(key: Key, name: string, writes: readonly string[]): Promise<void> {
    try {
      for (let left = writes, polls = 0; left.length > 0 && polls < WRITE_POLLS; polls++) {
        await sleep(WRITE_POLL_MS, undefined, { ref: false });
        left = (await this.#port.writesUnderWay()).filter((token) => writes.includes(token));
      }
      if (await this.#port.has(key)) return;
      this.#report.stats.missedRows++;
      this.#report.emit({ type: "missed-row", key });
      // Where there is one such row there are probably more.
      this.#keeper.doubt(true);
      await this.#port.publish([key], [name]);
    } catch (error) {
      this.#report.emit({ type: "audit-failed", error });
    } finally {
      this.#suspects.delete(name);
    }
  }
}
