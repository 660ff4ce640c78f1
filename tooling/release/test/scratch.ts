import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** A folder outside the checkout, which lasts as long as the test file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "maybeset-release-")));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
