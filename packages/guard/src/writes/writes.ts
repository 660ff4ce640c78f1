// Keeping the filter complete while rows are written. It is told either their keys or of a doubt.

import { randomUUID } from "node:crypto";
import type { Key } from "@maybeset/core";
import type { GuardPort } from "@maybeset/core/guard";
import { GuardWriteError } from "../errors.js";
import { nameOf } from "../keys/name.js";
import type { GuardSettings } from "../options.js";
import type { Reader } from "../reads/reader.js";
import type { Report } from "../report.js";
import { isKnownRefusal } from "./refusals.js";

type Commit<Result> = () => Result | PromiseLike<Result>;

export class Writes {
  readonly #settings: GuardSettings;
  readonly #port: GuardPort;
  readonly #reader: Reader;
  readonly #report: Report;
  /** All failed inserts share a doubt, so that there is one however many fail. */
  readonly #doubtToken = randomUUID();

  constructor(settings: GuardSettings, port: GuardPort, reader: Reader, report: Report) {
    this.#settings = settings;
    this.#port = port;
    this.#reader = reader;
    this.#report = report;
  }

  /**
   * Keys go in before the commit, in case this process dies, and again after it, in case the filter
   * was rebuilt in between from a scan that could not see the rows. With `keysOf`, only after it.
   */
  async write<Result>(
    known: Key[],
    commit: Commit<Result>,
    keysOf?: (result: Result) => Key[],
  ): Promise<Result> {
    const end = await this.#port.beginWrite(known).catch((error) => {
      throw new GuardWriteError(error);
    });
    const finish = async (tell: () => Promise<void>): Promise<void> => {
      try {
        await tell();
      } catch (error) {
        end(false);
        throw error;
      }
      await end(true);
    };

    let result: Result;
    try {
      result = await commit();
    } catch (error) {
      // It may have committed all the same, or be about to.
      const unknown = keysOf !== undefined && !this.#isRefusal(error);
      await finish(() => (unknown ? this.#doubtInsert(error) : this.#publish(known))).catch(
        () => {},
      );
      throw error;
    }
    await finish(() => this.#publish(keysOf ? keysOf(result) : known)).catch((error) => {
      throw new GuardWriteError(error, { result });
    });
    return result;
  }

  async bypass<Result>(commit: Commit<Result>): Promise<Result> {
    const token = randomUUID();
    let mayCommit = false;
    try {
      await this.#port.doubt(token, "open").catch((error) => {
        throw new GuardWriteError(error);
      });
      return await commit();
    } catch (error) {
      mayCommit = !this.#isRefusal(error);
      throw error;
    } finally {
      // If this is lost, the doubt stands a little longer.
      await this.#port.doubt(token, mayCommit ? "late" : "over").catch(() => {});
    }
  }

  async #publish(keys: Key[]): Promise<void> {
    if (keys.length === 0) return;
    const names = keys.map(nameOf);
    try {
      await this.#port.publish(keys, names);
    } finally {
      await this.#reader.invalidate(names);
    }
  }

  #doubtInsert(error: unknown): Promise<void> {
    this.#report.stats.doubtfulInserts++;
    this.#report.emit({ type: "doubtful-insert", error });
    return this.#port.doubt(this.#doubtToken, "late");
  }

  #isRefusal(error: unknown): boolean {
    try {
      return isKnownRefusal(error) || this.#settings.isRefusal(error) === true;
    } catch {
      return false;
    }
  }
}
