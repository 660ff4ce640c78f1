/** Beside these come `FormatError` and the system's own errors, such as `ENOENT` and `ENOSPC`. */
export type FileErrorCode = "MAYBESET_NOT_REPLACEABLE" | "MAYBESET_LOCK_LOST";

export function fileError(code: FileErrorCode, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** For `catch`: turns these codes into undefined, and throws anything else again. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes((error as { code: string }).code)) throw error;
    return undefined;
  };
}
