// Checks on the filter's "absent" answers, which are how rows written around the guard come to light.

import type { GuardPort } from "@maybeset/core/guard";
import type { HealthMonitor } from "../health/monitor.js";
import { waitForWrites } from "../health/wait-for-writes.js";
import { nameOf } from "../keys/name.js";
import type { RowId } from "../keys/spelling.js";
import type { GuardSettings } from "../options.js";
import type { Report } from "../report.js";

const MAX_WAITING_VERDICTS = 100;

export class Audit {
  readonly #settings: GuardSettings;
  readonly #port: GuardPort;
  readonly #monitor: HealthMonitor;
  readonly #report: Report;
  /** Keys that have a row and await a verdict. They are not blocked meanwhile. */
  readonly #suspects = new Set<string>();
  #countdown: number;
  #secondStart = 0;
  #thisSecond = 0;

  constructor(settings: GuardSettings, port: GuardPort, monitor: HealthMonitor, report: Report) {
    this.#settings = settings;
    this.#port = port;
    this.#monitor = monitor;
    this.#report = report;
    this.#countdown = this.#nextGap();
  }

  /** Whether this "absent" is to be checked against the database. */
  picks(name: string): boolean {
    if (this.#settings.mode === "observe") return true;
    if (this.#suspects.size > 0 && this.#suspects.has(name)) return true;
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
  async found(id: RowId): Promise<void> {
    const { name } = id;
    if (this.#suspects.has(name)) return;
    this.#suspects.add(name);
    const writes = await this.#port.writesUnderWay().catch(() => []);
    if (writes.length === 0) await this.#judge(id, writes);
    else if (this.#suspects.size <= MAX_WAITING_VERDICTS) this.#judge(id, writes);
    else this.#suspects.delete(name);
  }

  /** Uneven, so that it cannot fall into step with a pattern in the requests. */
  #nextGap(): number {
    const { auditRate } = this.#settings;
    return auditRate === 1 ? 1 : (0.5 + Math.random()) / auditRate;
  }

  async #judge({ key, name, alias }: RowId, writes: readonly string[]): Promise<void> {
    try {
      await waitForWrites(this.#port, writes);
      const keys = alias === undefined ? [key] : [key, alias];
      if ((await this.#port.hasBatch(keys)).includes(1)) return;
      this.#report.stats.missedRows++;
      this.#report.emit({ type: "missed-row", key });
      // Where there is one such row there are probably more.
      this.#monitor.suspect();
      await this.#port.publish(keys, keys.map(nameOf));
    } catch (error) {
      this.#report.emit({ type: "audit-failed", error });
    } finally {
      this.#suspects.delete(name);
    }
  }
}
