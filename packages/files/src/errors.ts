/** This package also throws `FormatError`, and system errors such as `ENOENT` and `ENOSPC`. */
export type FileErrorCode = "MAYBESET_NOT_REPLACEABLE" | "MAYBESET_LOCK_LOST";

export function fileError(code: FileErrorCode, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/**
 * Makes a `catch` handler that returns undefined for these error codes, and rethrows anything else.
 */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes((error as { code: string }).code)) throw error;
    return undefined;
  };
}
