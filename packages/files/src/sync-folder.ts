import { open } from "node:fs/promises";
import { ignoring } from "./errors.js";

/** Puts a folder's list of names on disk. Windows and Node's permission model do not allow that. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder
    .sync()
    .catch(ignoring("EINVAL", "ERR_ACCESS_DENIED"))
    .finally(() => folder.close());
}
