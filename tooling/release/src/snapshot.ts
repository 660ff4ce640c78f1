import { ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";

/** Lets git commit and tag on a machine where nobody has set it up. */
export const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: "maybeset",
  GIT_AUTHOR_EMAIL: "",
  GIT_COMMITTER_NAME: "maybeset",
  GIT_COMMITTER_EMAIL: "",
  GIT_CONFIG_GLOBAL: "/dev/null",
};

/** Makes a bare repository of the checkout as it is now, with its uncommitted changes. */
export async function snapshot(repository: string): Promise<string> {
  const run = execa({ cwd: ROOT, env: GIT_IDENTITY });
  await run`git init --bare --initial-branch=main ${repository}`;
  await run`git --git-dir=${repository} --work-tree=. add --all`;
  await run`git --git-dir=${repository} --work-tree=. commit --message=Snapshot`;
  return repository;
}
