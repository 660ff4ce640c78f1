import { chmod, type FileHandle, lchown } from "node:fs/promises";
import { ignoring } from "./errors.js";
import type { OldFile } from "./target.js";

/**
 * Ignores a change that is not permitted, an id that this user namespace lacks, and a file system
 * without permissions.
 */
const ignoreUnsupported = ignoring("EPERM", "EACCES", "EINVAL", "ENOTSUP", "ENOSYS");

/** Node's permission model forbids `fchown`, `fchmod` and `fsync`, whatever paths it allows. */
export const HAS_PERMISSION_MODEL: boolean = process.permission !== undefined;

/**
 * Copies the owner, group and mode to an open file, as far as that is permitted. The group is set
 * separately, because only root may change a file's owner but any member of a group may set it as
 * the file's group. The handle is used where possible, because another user could put a symbolic
 * link at the path.
 */
export async function copyPermissions(
  from: OldFile,
  file: FileHandle,
  path: string,
): Promise<void> {
  const to = HAS_PERMISSION_MODEL
    ? { chown: lchown.bind(null, path), chmod: chmod.bind(null, path) }
    : file;
  await to.chown(-1, from.gid).catch(ignoreUnsupported);
  await to.chown(from.uid, -1).catch(ignoreUnsupported);
  await to.chmod(from.mode).catch(ignoreUnsupported);
}
