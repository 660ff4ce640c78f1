import type { FileHandle } from "node:fs/promises";
import { ignoring } from "./errors.js";
import type { OldFile } from "./target.js";

/** Not allowed; an id that this user namespace lacks; or a file system without permissions. */
const refusal = ignoring("EPERM", "EACCES", "EINVAL", "ENOTSUP", "ENOSYS");

/** As far as allowed. Only root may give a file away, but any member may give it to a group. */
export async function copyPermissions(from: OldFile, to: FileHandle): Promise<void> {
  await to.chown(-1, from.gid).catch(refusal);
  await to.chown(from.uid, -1).catch(refusal);
  await to.chmod(from.mode).catch(refusal);
}
