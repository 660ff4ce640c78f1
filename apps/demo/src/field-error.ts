export type Field = "keys" | "file";

/** A refusal that belongs beside a field. The field is in `name`, which survives a worker's reply. */
export function fieldError(field: Field, message: string): Error {
  return Object.assign(new Error(message), { name: field });
}

/** What went wrong with a chosen file. Browsers blame permissions when it has changed on the disk. */
export function unreadable(error: unknown): string {
  return error instanceof DOMException
    ? "The browser can no longer read this file. If it has changed or moved since you chose it, choose it again."
    : (error as Error).message;
}
