import { randomInt } from "node:crypto";
import { describe, typeError } from "@maybeset/core/internal";
import { FollowError } from "./errors.js";

/** Runs one statement, and resolves to its rows or to `{ rows }`. `values` is always empty. */
export type QueryFunction = (text: string, values: never[]) => PromiseLike<unknown>;

/** A `pg` pool, a postgres.js instance, or a function that runs a statement. */
export type Client =
  | { query(text: string): PromiseLike<unknown> }
  | { unsafe(text: string): PromiseLike<unknown> }
  | QueryFunction;

/** Runs `select expression`, and resolves to that expression's text in each row. */
export type Select = (expression: string, deadlineMs?: number) => Promise<(string | null)[]>;

/** After this long a statement is given up, since a broken connection may never report an error. */
const DEADLINE_MS = 10_000;

function queryFunctionOf(client: Client): QueryFunction {
  const { query, unsafe } = Object(client);
  if (typeof unsafe === "function") return (text) => unsafe.call(client, text);
  if (typeof query === "function") return (text) => query.call(client, text);
  if (typeof client === "function") return client;
  throw typeError(
    "the client must be a pg pool, a postgres.js instance or a function such as " +
      `(text) => db.execute(text), got ${describe(client)}`,
  );
}

/** Settles as `promise` does, or as `onTimeout` does if that takes longer than `ms`. */
export function withTimeout<Value>(
  promise: PromiseLike<Value>,
  ms: number,
  onTimeout: () => Value | Promise<Value>,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(onTimeout()), ms);
    Promise.resolve(promise)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

const giveUp = (): Promise<never> => Promise.reject(new FollowError("timeout"));

/**
 * Statements have no parameters and return only text. That takes one round trip with every client,
 * needs nothing of a pooler, and is not affected by a client's own parsing of types.
 */
export function selectWith(client: Client): Select {
  const query = queryFunctionOf(client);
  // No two statements have the same text, so a proxy that caches results cannot answer one.
  let serial = randomInt(2 ** 47);
  return async (expression, deadlineMs = DEADLINE_MS) => {
    const text = `select ${expression}::text as value where ${++serial} > 0`;
    const result = await withTimeout(query(text, []), deadlineMs, giveUp);
    const rows = Array.isArray(result) ? result : Object(result).rows;
    if (rows?.[0]?.value !== undefined) return rows.map((row: { value: string }) => row.value);
    throw typeError(
      `the client must resolve to rows as objects, or to { rows }, got ${describe(result)}`,
    );
  };
}
