import { openFilter, type RemoteFilter } from "@maybeset/static/remote";

/** The list names each password by the SHA-1 of its UTF-8 bytes, in hexadecimal. */
async function sha1Of(password: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(password));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Gives a test of whether a password is in the list. The test rejects if it cannot tell. */
export function breachedPasswords(listUrl: string): (password: string) => Promise<boolean> {
  let list: RemoteFilter | undefined;
  return async (password) => {
    // If opening fails, the next password tries again.
    list ??= await openFilter(listUrl);
    return list.has(await sha1Of(password));
  };
}
