import { chmod, type FileHandle, lchown } from "node:fs/promises";
import { ignoring } from "./errors.js";
import type { OldFile } from "./target.js";

/** Not allowed; an id that this user namespace lacks; or a file system without permissions. */
const refusal = ignoring("EPERM", "EACCES", "EINVAL", "ENOTSUP", "ENOSYS");

/** Node's permission model forbids `fchown`, `fchmod` and `fsync`, whatever paths it allows. */
export const HAS_PERMISSION_MODEL: boolean = process.permission !== undefined;

/**
 * Copies the owner, group and mode to an open file, as far as that is allowed. Only root may give a
 * file away, but any member may give it to a group. The handle is used where it can be, since
 * another user could put a link at the path.
 */
export async function copyPermissions(
  from: OldFile,
  file: FileHandle,
  path: string,
): Promise<void> {
  const to = HAS_PERMISSION_MODEL
    ? { chown: lchown.bind(null, path), chmod: chmod.bind(null, path) }
    : file;
  await to.chown(-1, from.gid).catch(refusal);
  await to.chown(from.uid, -1).catch(refusal);
  await to.chmod(from.mode).catch(refusal);
}
