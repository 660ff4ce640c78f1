export const FIELDS = ["keys", "file", "secret"] as const;
export type Field = (typeof FIELDS)[number];

/** A refusal that belongs beside a field. The field is in `name`, which survives a worker's reply. */
export function fieldError(field: Field, message: string): Error {
  return Object.assign(new Error(message), { name: field });
}

export const NOT_LOADED: string =
  "The page could not load the code for this. If you are offline, connect and try again. " +
  "Otherwise the site has changed: open it in a new tab, and this one keeps your keys.";

/** An error's message, but for those that browsers word badly. */
export function explain(error: unknown): string {
  const { message } = error as Error;
  // They blame permissions when a file has changed on the disk.
  if (error instanceof DOMException) {
    return "The browser can no longer read this file. If it has changed or moved since you chose it, choose it again.";
  }
  return /imported module|module script/.test(message) ? NOT_LOADED : message;
}
