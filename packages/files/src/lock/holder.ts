// A holder's name says which process it is, so that the lock of one that has ended is free at once.

import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";

let place: Promise<string> | undefined;

/** Where this process's id means this process. On Linux a host name may cover many containers. */
function here(): Promise<string> {
  place ??= Promise.all([
    readFile("/proc/sys/kernel/random/boot_id", "utf8").catch(() => ""),
    readlink("/proc/self/ns/pid").catch(() => ""),
  ]).then((ids) => `${ids.join("")}${hostname()}`.replace(/\W/g, "").slice(0, 120));
  return place;
}

export async function newHolderName(): Promise<string> {
  return `${process.pid}-${await here()}-${Math.random().toString(36).slice(2)}`;
}

/** Whether a name in the lock's folder is that of a holder's file or of its draft. */
export const isHolderName = (name: string): boolean => /^\d+-\w*-[a-z\d]*(\.draft)?$/.test(name);

/** False if the process is there, or is out of sight. */
export async function hasEnded(name: string): Promise<boolean> {
  const [pid, where] = name.split("-");
  if (where !== (await here())) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as { code: string }).code === "ESRCH";
  }
}
