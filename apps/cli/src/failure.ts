// How trouble reaches the user: one line, and status 2.

import { isAddress, withoutPasswords } from "./address.js";

// An import would load every part of the module that is otherwise loaded on first use.
const { getSystemErrorMap } = process.getBuiltinModule("node:util");

export const TROUBLE = 2;

/** Whoever reads the output has closed the pipe, as `head` does. By itself that is no trouble. */
export class ReaderGone extends Error {}

export function complain(message: string): void {
  // Unlike a plain write, the console survives a closed pipe.
  console.error(`maybeset: ${withoutPasswords(message).trim().replaceAll("\n", " ")}`);
}

export const messageOf = (error: unknown): string => (error as Error).message;

export const notAFile = (address: string): Error =>
  new Error(
    `${address}: only --state, add, delete, check and info take an address, ` +
      "and only one that starts with redis://, rediss://, valkey:// or valkeys://",
  );

/** Puts a system error in plain words, after the name of the file as the user gave it. */
export function aboutFile(name: string, error: unknown): unknown {
  const { code, errno, syscall } = error as NodeJS.ErrnoException;
  if (errno === undefined || syscall === undefined) return error;
  if (code === "ENOENT" && isAddress(name)) return notAFile(name);
  const cause = code === "EISDIR" ? "is a directory" : getSystemErrorMap().get(errno)?.[1];
  return new Error(`${name}: ${cause ?? code}`);
}

/** `work`, with its system errors put down to a file. */
export function onFile<Result>(name: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error) => {
    throw aboutFile(name, error);
  });
}
