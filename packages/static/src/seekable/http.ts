// Reads a file from a server by range requests. It needs no header that CORS hides from a page:
// the status and the body's length show a server's faults, and the checksums show all others.

import type { ReadInto } from "./reads.js";

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** Without a limit, a few stalled requests would hold up every later lookup. */
const TIMEOUT_MS = 30_000;

/** The message leaves out the URL, because a signed URL holds a token and errors end up in logs. */
function fail(problem: string, cause?: unknown): never {
  const error = new Error(`the filter's server ${problem}`, { cause });
  throw Object.assign(error, { code: "MAYBESET_HTTP" });
}

/**
 * A browser hides why a request failed. It may be a body that cannot be decompressed, or the status
 * 416 of a cut file, which some servers send without valid CORS headers.
 */
const unreadable = (cause: unknown): never =>
  fail(`gave no usable reply (${cause}): check CORS, and for a cut or compressed file`, cause);

export const rangeRequests =
  (url: string, fetch: Fetch): ReadInto =>
  async (target, position, length) => {
    const { status, headers, body } = await fetch(url, {
      headers: { Range: `bytes=${position}-${position + length - 1}` },
      // A browser would otherwise keep ranges of a file after it has been replaced.
      cache: "no-store",
      // The jsdom of Jest 29 lacks `timeout`.
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    }).catch(unreadable);
    const chunks = body?.getReader();
    try {
      // The range starts past the end of the file.
      if (status === 416) return 0;
      if (status !== 200 && status !== 206) fail(`answered ${status}`);
      if ((headers.get("Content-Encoding") ?? "identity") !== "identity") {
        fail("compresses the file, which breaks Range");
      }
      for (let filled = 0; ; ) {
        const chunk = (await chunks?.read().catch(unreadable))?.value;
        if (!chunk) return filled;
        if (filled + chunk.length > length) fail("ignores Range, or compresses the file");
        target.set(chunk, filled);
        filled += chunk.length;
      }
    } finally {
      // This ends the download of a reply that was refused.
      chunks?.cancel().catch(() => {});
    }
  };
