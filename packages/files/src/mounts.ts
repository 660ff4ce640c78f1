import { open, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError } from "./errors.js";

/** The id of the mount that a path lies on. Rejects if the path is missing, or this is not Linux. */
async function mountOf(path: string): Promise<string | undefined> {
  const file = await open(path);
  const info = await readFile(`/proc/self/fdinfo/${file.fd}`, "utf8").finally(() => file.close());
  return /^mnt_id:\s*(\d+)/m.exec(info)?.[1];
}

/**
 * Throws for a file that is itself a mount point, because a rename cannot replace it. It compares
 * mount ids and not device numbers: a bind mount can have its folder's device number, and a plain
 * file on overlayfs can have a different one.
 */
export async function checkNotMounted(target: string): Promise<void> {
  const [file, folder] = await Promise.all([target, dirname(target)].map(mountOf)).catch(() => []);
  if (file === folder) return;
  throw fileError(
    "MAYBESET_NOT_REPLACEABLE",
    `${target}: is mounted on its own, so it cannot be replaced safely: mount its folder instead`,
  );
}
