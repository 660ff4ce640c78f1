import { badOption, checkErrorRate, checkOptions, checkWhole } from "@maybeset/core/internal";

/** One object serves `setupSql`, `teardownSql` and `followTable`. Each takes what it needs. */
export interface TableOptions {
  /** The table's name as the catalogue has it, with no quotes: `"users"` or `"app.users"`. */
  table: string;
  column: string;
  /** The table's schema. By default, the table is found on the search path. */
  schema?: string | undefined;
  /** For `setupSql`: the roles that may follow the column, besides the table's owner. */
  grantTo?: readonly string[] | undefined;
  /** The largest share of missing keys that are answered "maybe". Default 0.01. */
  errorRate?: number | undefined;
  /** How long a lookup waits for the database before it answers "maybe". Default 500. */
  timeoutMs?: number | undefined;
}

export interface CheckedOptions {
  readonly table: string;
  readonly column: string;
  readonly schema: string | undefined;
  readonly grantTo: readonly string[];
  readonly errorRate: number;
  readonly timeoutMs: number;
}

const OPTION_NAMES = ["table", "column", "schema", "grantTo", "errorRate", "timeoutMs"];

function checkName(option: string, name: unknown): string {
  if (typeof name === "string" && name !== "" && !name.includes("\0")) return name;
  throw badOption(option, name, "a name, as a string that is not empty and has no NUL");
}

export function checkTableOptions(options: TableOptions): CheckedOptions {
  const given = checkOptions(options, OPTION_NAMES);
  const { grantTo = [], errorRate = 0.01, timeoutMs = 500 } = given;
  if (!Array.isArray(grantTo)) throw badOption("grantTo", grantTo, "an array of roles' names");
  return {
    table: checkName("table", given.table),
    column: checkName("column", given.column),
    schema: given.schema === undefined ? undefined : checkName("schema", given.schema),
    grantTo: grantTo.map((role) => checkName("each role in grantTo", role)),
    errorRate: checkErrorRate(errorRate),
    timeoutMs: checkWhole("timeoutMs", timeoutMs, 1, 600_000),
  };
}
