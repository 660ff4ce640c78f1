// Filter files, with errors and waits put in the command's words.

import { type Hasher, openHasher } from "@maybeset/core/internal";
import {
  type AnyFilter,
  checkReplaceable,
  type Header,
  loadFilter,
  loadHeader,
  saveFilter,
  type UpdateOptions,
  updateFilter,
} from "@maybeset/files";
import { onFile } from "./failure.js";
import type { Progress } from "./progress.js";

const waiting = (path: string, progress: Progress) => (): void =>
  progress.show(`waiting for another writer of ${path}`);

export const load = (path: string): Promise<AnyFilter> => onFile(path, loadFilter(path));

export const readHeaderOf = (path: string): Promise<Header> => onFile(path, loadHeader(path));

/** Fails before the work if `save` would refuse after it. */
export async function checkOutput(path: string): Promise<void> {
  if (path === "-") throw new Error("a filter goes to a file, not to standard output");
  await onFile(path, checkReplaceable(path));
}

export function save(path: string, filter: AnyFilter, progress: Progress): Promise<void> {
  progress.show(`saving ${path}`);
  return onFile(path, saveFilter(path, filter, { onWait: waiting(path, progress) }));
}

export function update(
  path: string,
  progress: Progress,
  change: (filter: AnyFilter) => Promise<void>,
  options: UpdateOptions = {},
): Promise<AnyFilter> {
  const changeThenSay = async (filter: AnyFilter): Promise<void> => {
    await change(filter);
    progress.show(`saving ${path}`);
  };
  const onWait = waiting(path, progress);
  return onFile(path, updateFilter(path, changeThenSay, { ...options, onWait }));
}

/** The hasher of a filter file, to hash keys with before it is loaded. */
export const hasherIn = (header: Header): Hasher => openHasher(header, undefined);
