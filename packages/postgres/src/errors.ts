const RUN_SETUP = "Run the SQL from setupSql({ table, column }), as the table's owner";

const EXPLANATIONS = {
  starting: "the filter has not been loaded yet",
  changed:
    "the table's definition changed, or keys were written that the log does not hold, " +
    "so the table is being scanned again",
  restarted:
    "the database was restarted, or it or the table was replaced, " +
    "so the filter is being loaded again",
  behind: "this process fell behind the log, so the filter is being loaded again",
  timeout: "the database did not answer in time",
  failed: "a statement failed",
  closed: "the follower is closed",
  "no-table": "there is no such table",
  "no-column": "the table has no such column",
  "no-setup": `the column has not been set up for this release. ${RUN_SETUP}`,
  "no-trigger":
    "the trigger is missing or is not ENABLE ALWAYS, " +
    `on the table or on one of its partitions or children. ${RUN_SETUP}`,
  "no-access": "this role may not read the filter. Name it in setupSql's grantTo, and run that SQL",
  "row-security":
    "row-level security hides rows even from the table's owner. " +
    "Give that role BYPASSRLS, or use NO FORCE ROW LEVEL SECURITY",
  unsupported: "the column cannot be followed",
  standby: "the server is a standby, which lags behind. Connect to the primary",
  transaction:
    "the connection is inside a transaction, so it may not see the latest commits. " +
    "Pass a pool, and end each transaction before its connection goes back to the pool",
  encoding: "the connection's client_encoding is not UTF8",
};

/** Why a follower answers "maybe" for every key. */
export type Reason = keyof typeof EXPLANATIONS;

/** What `ready` and `rescan` reject with. */
export class FollowError extends Error {
  override readonly name = "FollowError";
  readonly code = "MAYBESET_UNAVAILABLE";
  readonly reason: Reason;

  constructor(reason: Reason, detail?: string, options?: ErrorOptions) {
    super(EXPLANATIONS[reason] + (detail ? `: ${detail}` : ""), options);
    this.reason = reason;
  }
}

/** Whether the log can no longer bring a filter up to date, so that another one is needed. */
export const needsNewFilter = ({ reason }: FollowError): boolean =>
  reason === "changed" || reason === "restarted" || reason === "behind";

export function asFollowError(error: unknown): FollowError {
  if (error instanceof FollowError) return error;
  // An ORM's own message repeats the statement, which may hold keys. Its cause is the driver's.
  const { message, code } = Object(Object(error).cause ?? error);
  return new FollowError("failed", message || code || String(error), { cause: error });
}
