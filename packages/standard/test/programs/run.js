import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs one of these programs in a process of its own, and gives the JSON that it prints. */
export async function run(script, ...args) {
  const path = `${import.meta.dirname}/${script}`;
  return JSON.parse((await promisify(execFile)(process.execPath, [path, ...args])).stdout);
}
