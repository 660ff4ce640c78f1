// A lock's holder creates a file whose name identifies its process. If that process has ended,
// another writer can take the lock at once.

import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";

let cachedHostId: Promise<string> | undefined;

/**
 * Identifies the scope in which this process's id is valid. On Linux that includes the boot and the
 * PID namespace, because many containers can share one host name.
 */
function hostId(): Promise<string> {
  cachedHostId ??= Promise.all([
    readFile("/proc/sys/kernel/random/boot_id", "utf8").catch(() => ""),
    readlink("/proc/self/ns/pid").catch(() => ""),
  ]).then((ids) => `${ids.join("")}${hostname()}`.replace(/\W/g, "").slice(0, 120));
  return cachedHostId;
}

export async function newHolderName(): Promise<string> {
  return `${process.pid}-${await hostId()}-${Math.random().toString(36).slice(2)}`;
}

/** Whether a name in the lock's folder is that of a holder's file or of its draft. */
export const isHolderName = (name: string): boolean => /^\d+-\w*-[a-z\d]*(\.draft)?$/.test(name);

/**
 * True if the holder's process has ended. False if it is running, or is on another host or in
 * another container.
 */
export async function hasEnded(name: string): Promise<boolean> {
  const [pid, host] = name.split("-");
  if (host !== (await hostId())) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as { code: string }).code === "ESRCH";
  }
}
