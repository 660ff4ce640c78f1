export type Field = "keys" | "file";

/** A refusal that belongs beside a field. The field is in `name`, which survives a worker's reply. */
export function fieldError(field: Field, message: string): Error {
  return Object.assign(new Error(message), { name: field });
}
