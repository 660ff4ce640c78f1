/** Beside these come `FormatError` and the system's own errors, such as `ENOENT` and `ENOSPC`. */
export type FileErrorCode = "MAYBESET_NOT_REPLACEABLE" | "MAYBESET_LOCK_LOST";

export function fileError(code: FileErrorCode, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** For `catch`: turns one code into undefined, and throws anything else again. */
export function ignoring(code: string): (error: unknown) => undefined {
  return (error) => {
    if ((error as NodeJS.ErrnoException).code !== code) throw error;
    return undefined;
  };
}
