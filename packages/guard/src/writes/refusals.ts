// Errors that prove that a database wrote nothing. Any other error may hide a commit.

/**
 * SQLSTATE's classes for bad data, constraints, rollbacks, bad statements and raised exceptions, and
 * a lock that was unavailable. Not 40003, "completion unknown", nor any time-out or broken connection.
 */
const SQL_STATE = /^(?!40003)(?:(?:0A|21|22|23|25|28|40|42|44|45|P0)[\dA-Z]{3}|55P03)$/;
/** MySQL's "truncated", "no default", "incorrect value" and "check failed" are in none of those classes. */
const MYSQL_NUMBERS: unknown[] = [1265, 1364, 1366, 3819];
/** Quoted text and comments. A comment that starts with `!` is left in, because MySQL runs it. */
const MYSQL_NOT_CODE = /(['"`])(?:(?!\1)[^\\]|\\.)*\1|\/\*(?!!).*?\*\/|(?:--\s|#)[^\n]*/gs;
const MYSQL_MANY_ROWS = /\)\s*,\s*(?:row\s*)?\(|\b(?:select|table|load|call)\b|;\s*\S/i;
/** SQLite's primary result codes for a constraint and for a wrong type. */
const SQLITE_CODES = [19, 20];
/** Prisma's codes for bad values, constraints, missing records and write conflicts. */
const PRISMA_CODE = /^P20(?:0[0-7]|1[1-5]|1[89]|2[0-2]|25|34)$/;
/** MongoDB's codes for a failed validation and for a duplicate key. */
const MONGO_CODES = [121, 11_000];
/** An ORM keeps its driver's error in one of these, or a few levels down. */
const WRAPPED_IN = ["cause", "original", "driverError", "meta"];
const MOST_LEVELS = 4;

type Fields = Record<string, unknown>;

/** A MyISAM table keeps the rows before the one that it refuses, and the error names no engine. */
function mysqlRefused({ sqlState, errno, message, sql }: Fields): boolean {
  if (!SQL_STATE.test(`${sqlState}`) && !MYSQL_NUMBERS.includes(errno)) return false;
  // These are a rollback, and an unknown table or column. The rest of class 42 can arise in any row.
  if (/^(?:40|42S)/.test(`${sqlState}`)) return true;
  if (errno === 1265 || / at row \d+$/.test(`${message}`))
    return !/ at row (?!1$)\d+$/.test(`${message}`);
  return typeof sql === "string" && !MYSQL_MANY_ROWS.test(sql.replace(MYSQL_NOT_CODE, " "));
}

/**
 * Only a bulk write says how much it wrote. Any other error may come from one of several writes that
 * ran side by side, as in Mongoose's `create([a, b])`.
 */
function mongoRefused(error: Fields): boolean {
  const { insertedCount, upsertedCount, modifiedCount } = Object(error.result ?? error);
  const wroteNothing = insertedCount === 0 && !upsertedCount && !modifiedCount;
  return MONGO_CODES.includes(error.code as number) && wroteNothing;
}

function provesRefusal(error: Fields): boolean {
  const { code, name } = error;
  if (typeof code === "number") return mongoRefused(error);
  if (typeof error.sqlState === "string") return mysqlRefused(error);
  if (code === "ERR_SQLITE_ERROR") return SQLITE_CODES.includes((error.errcode as number) & 0xff);
  // This is another guard's write, within this one, that never started.
  if (code === "MAYBESET_WRITE_FAILED") return true;
  if (typeof code === "string") {
    return SQL_STATE.test(code) || PRISMA_CODE.test(code) || code.startsWith("SQLITE_CONSTRAINT");
  }
  // Mongoose lists its errors by path. Other libraries' errors of this name have an array, or none.
  if (name === "ValidationError") return "errors" in error && !Array.isArray(error.errors);
  return name === "PrismaClientValidationError";
}

export function isKnownRefusal(error: unknown, level = 0): boolean {
  if (typeof error !== "object" || error === null || level > MOST_LEVELS) return false;
  const fields = error as Fields;
  // A `GuardWriteError` with this flag means that rows were written, whatever its cause says.
  if (fields.committed === true) return false;
  return (
    provesRefusal(fields) || WRAPPED_IN.some((field) => isKnownRefusal(fields[field], level + 1))
  );
}
