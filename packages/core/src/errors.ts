/** Compare codes, not classes: a program can end up with two copies of this package. */
export type ErrorCode =
  | "MAYBESET_INVALID_KEY"
  | "MAYBESET_INVALID_ARGUMENT"
  | "MAYBESET_MISMATCH"
  | "MAYBESET_TOO_LARGE"
  | "MAYBESET_OUT_OF_MEMORY"
  | "MAYBESET_FULL"
  | "MAYBESET_FORMAT"
  | "MAYBESET_HTTP"
  | "MAYBESET_CLOSED";

const pastCapacity = (capacity: number, errorRate: number): string =>
  `it is past its capacity of ${capacity} keys, and its error rate is about twice the ` +
  `${errorRate} asked for. Raise capacity, pass whenFull: "degrade", or use a filter that grows: ` +
  `ScalableBloomFilter, or CuckooFilter, which also deletes and merges`;

/** Thrown by an add that would take a filter well past the error rate it promised. */
export class FilterFullError extends Error {
  override readonly name = "FilterFullError";
  readonly code = "MAYBESET_FULL";
  readonly capacity: number;
  readonly errorRate: number;
  /** From `addBatch`: the answers for the keys before the refused one. Those keys stay added. */
  answers: Uint8Array = new Uint8Array(0);

  /** `cause` completes the message "the filter is full: ", and should say what to do about it. */
  constructor(
    capacity: number,
    errorRate: number,
    cause: string = pastCapacity(capacity, errorRate),
  ) {
    super(`the filter is full: ${cause}`);
    this.capacity = capacity;
    this.errorRate = errorRate;
  }
}

export type FormatErrorReason =
  | "not-a-filter"
  | "cut-short"
  | "damaged"
  | "other-variant"
  | "newer-version"
  | "not-seekable"
  | "too-large"
  | "needs-secret"
  | "wrong-secret";

/** Thrown when saved bytes cannot be loaded. */
export class FormatError extends Error {
  override readonly name = "FormatError";
  readonly code = "MAYBESET_FORMAT";
  readonly reason: FormatErrorReason;

  constructor(reason: FormatErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function typeError(message: string, code: ErrorCode = "MAYBESET_INVALID_ARGUMENT"): Error {
  return Object.assign(new TypeError(message), { code });
}

export function rangeError(message: string, code: ErrorCode = "MAYBESET_INVALID_ARGUMENT"): Error {
  return Object.assign(new RangeError(message), { code });
}

/** A value as an error message shows it: short, and with its type plain to see. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return `an object (${Object.prototype.toString.call(value).slice(8, -1)})`;
}
