// Errors by which a database says that it wrote nothing. Any other error may hide a commit.

import type { GuardWriteError } from "../errors.js";

/**
 * SQLSTATE's classes for bad data, constraints, rollbacks, bad statements and raised exceptions, and
 * a lock that was not had. Not 40003, "completion unknown", nor any time-out or broken connection.
 */
const SQL_STATE = /^(?!40003)(?:(?:0A|21|22|23|25|28|40|42|44|45|P0)[\dA-Z]{3}|55P03)$/;
/** MySQL's "no default value", "incorrect value" and "check constraint", which have the general SQLSTATE. */
const MYSQL_NUMBERS = [1364, 1366, 3819];
/** Prisma's codes for bad values, constraints, missing records and write conflicts. */
const PRISMA_CODE = /^P20(?:0[0-7]|1[1-5]|1[89]|2[0-2]|25|34)$/;
/** MongoDB's codes for a failed validation and for a duplicate key. */
const MONGO_CODES = [121, 11_000];
/** An ORM keeps its driver's error in one of these, or a few levels down. */
const WRAPPED_IN = ["cause", "original", "driverError", "meta"];
const MOST_LEVELS = 4;

function saysRefused(error: Record<string, unknown>): boolean {
  const { code, sqlState, errno, name } = error;
  if (typeof code === "number") {
    // A bulk insert keeps the documents before the one that it refuses.
    const partly = "writeErrors" in error && error.insertedCount !== 0;
    return MONGO_CODES.includes(code) && !partly;
  }
  if (typeof sqlState === "string") {
    return SQL_STATE.test(sqlState) || MYSQL_NUMBERS.includes(errno as number);
  }
  // Another guard's write, within this one, that never started.
  if (code === "MAYBESET_WRITE_FAILED") return !(error as unknown as GuardWriteError).committed;
  if (typeof code !== "string") return name === "PrismaClientValidationError";
  return SQL_STATE.test(code) || PRISMA_CODE.test(code) || code.startsWith("SQLITE_CONSTRAINT");
}

export function isKnownRefusal(error: unknown, level = 0): boolean {
  if (typeof error !== "object" || error === null || level > MOST_LEVELS) return false;
  const fields = error as Record<string, unknown>;
  // Whatever caused it, this one says that the rows are in.
  if (fields.committed === true) return false;
  return (
    saysRefused(fields) || WRAPPED_IN.some((field) => isKnownRefusal(fields[field], level + 1))
  );
}
