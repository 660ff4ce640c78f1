import { open } from "node:fs/promises";
import { ignoring } from "./errors.js";

/**
 * Flushes a folder's entries to disk. It does nothing on Windows or under Node's permission model,
 * which forbid that.
 */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder
    .sync()
    .catch(ignoring("EINVAL", "ERR_ACCESS_DENIED"))
    .finally(() => folder.close());
}
