// How trouble reaches the user: one line, and status 2.

import { isInRedis } from "./redis/address.js";

// An import would load every part of the module that is otherwise loaded on first use.
const { getSystemErrorMap } = process.getBuiltinModule("node:util");

export const TROUBLE = 2;

/** Whoever reads the output has closed the pipe, as `head` does. By itself that is no trouble. */
export class ReaderGone extends Error {}

/** A Redis address may stand where a file or a number belongs, and so be quoted in any message. */
function withoutPasswords(message: string): string {
  const logins = process.argv.flatMap((word) => /rediss?:\/\/(.*:.*@)/is.exec(word)?.[1] ?? []);
  return logins.reduce((rest, login) => rest.replaceAll(login, ""), message);
}

export function complain(message: string): void {
  // Unlike a plain write, the console survives a closed pipe.
  console.error(`maybeset: ${withoutPasswords(message).trim().replaceAll("\n", " ")}`);
}

export const messageOf = (error: unknown): string => (error as Error).message;

/** Puts a system error in plain words, after the name of the file as the user gave it. */
export function aboutFile(name: string, error: unknown): unknown {
  const { code, errno, syscall } = error as NodeJS.ErrnoException;
  if (errno === undefined || syscall === undefined) return error;
  if (code === "ENOENT" && isInRedis(name)) {
    return new Error(`${name}: only --state, add, delete, check and info take a filter in Redis`);
  }
  const cause = code === "EISDIR" ? "is a directory" : getSystemErrorMap().get(errno)?.[1];
  return new Error(`${name}: ${cause ?? code}`);
}

/** `work`, with its system errors put down to a file. */
export function onFile<Result>(name: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error) => {
    throw aboutFile(name, error);
  });
}
