// Checks a sample of the filter's "absent" answers, to find rows that were written around the guard.

import type { Context } from "../context.js";
import type { Rebuilder } from "../health/rebuilder.js";
import { waitForWrites } from "../health/wait-for-writes.js";
import type { RowId } from "../keys/row-id.js";

const MAX_WAITING_VERDICTS = 100;

export class Audit {
  readonly #context: Context;
  readonly #rebuilder: Rebuilder;
  /** Forms that have a row, which may be an insert that is under way. They are not blocked meanwhile. */
  readonly #suspects = new Set<string>();
  #countdown: number;
  #secondStart = 0;
  #thisSecond = 0;

  constructor(context: Context, rebuilder: Rebuilder) {
    this.#context = context;
    this.#rebuilder = rebuilder;
    this.#countdown = this.#nextGap();
  }

  /** Whether this "absent" is to be checked against the database. */
  picks(form: string): boolean {
    if (this.#context.settings.mode === "observe") return true;
    if (this.#suspects.size > 0 && this.#suspects.has(form)) return true;
    if (--this.#countdown > 0) return false;
    this.#countdown += this.#nextGap();
    const now = performance.now();
    if (now - this.#secondStart >= 1000) {
      this.#secondStart = now;
      this.#thisSecond = 0;
    }
    return this.#thisSecond++ < this.#context.settings.maxAuditsPerSecond;
  }

  /** The database has a row that the filter called absent. Never rejects. */
  async found(id: RowId): Promise<void> {
    const { form } = id;
    if (this.#suspects.has(form) || this.#suspects.size >= MAX_WAITING_VERDICTS) return;
    this.#suspects.add(form);
    const writes = await this.#context.port.writesUnderWay().catch(() => []);
    const judged = this.#judge(id, writes);
    if (writes.length === 0) await judged;
  }

  /** The gaps are uneven, so that the sample cannot fall into step with a pattern in the requests. */
  #nextGap(): number {
    const { auditRate } = this.#context.settings;
    return auditRate === 1 ? 1 : (0.5 + Math.random()) / auditRate;
  }

  async #judge({ key, form }: RowId, writes: readonly string[]): Promise<void> {
    try {
      await waitForWrites(this.#context.port, writes);
      if ((await this.#context.port.hasBatch([form]))[0]) return;
      this.#context.report.stats.missedRows++;
      this.#context.report.emit({ type: "missed-row", key });
      this.#rebuilder.noteMissedRow();
      await this.#context.port.publish([form]);
    } catch (error) {
      this.#context.report.emit({ type: "audit-failed", error });
    } finally {
      this.#suspects.delete(form);
    }
  }
}
