// A rehearsal runs the real publish command, so it must have no way to reach a real registry.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { publicPackages } from "@maybeset/build/workspace";
import { execa, type Options } from "execa";
import { GIT_IDENTITY } from "../snapshot.js";

export interface Confinement {
  clone: string;
  /** A new folder, to stand in for the user's home. */
  home: string;
  registry: string;
  /** A PATH that has pnpm. */
  path: string;
}

/**
 * Options for a command in the clone that leave it none of the user's settings or credentials,
 * and `registry` as its only registry. Throws if anything in the clone names another.
 */
export async function confine({ clone, home, registry, path }: Confinement): Promise<Options> {
  const { hostname, host } = new URL(registry);
  if (hostname !== "127.0.0.1") throw new Error(`${registry} is not on loopback`);

  for (const { dir, packageJson } of publicPackages(clone)) {
    const [setting] = Object.keys(packageJson.publishConfig ?? {}).filter(
      (key) => key !== "access",
    );
    if (setting) {
      throw new Error(
        `${packageJson.name} sets publishConfig.${setting}, which could publish elsewhere`,
      );
    }
    await rm(join(dir, ".npmrc"), { force: true });
  }
  if (/registr(y|ies)/i.test(await readFile(join(clone, "pnpm-workspace.yaml"), "utf8"))) {
    throw new Error("pnpm-workspace.yaml names a registry, which could publish elsewhere");
  }
  await rm(join(clone, ".npmrc"), { force: true });
  await mkdir(home);
  await writeFile(
    join(home, ".npmrc"),
    `registry=${registry}\n@maybeset:registry=${registry}\n//${host}/:_authToken=rehearsal\nupdate-notifier=false\n`,
  );

  const env = {
    ...GIT_IDENTITY,
    PATH: path,
    HOME: home,
    TURBO_TELEMETRY_DISABLED: "1",
    npm_config_userconfig: join(home, ".npmrc"),
    npm_config_globalconfig: join(home, "none"),
    npm_config_registry: registry,
  };
  const options = { cwd: clone, env, extendEnv: false };
  for (const key of ["registry", "@maybeset:registry"]) {
    for (const manager of ["npm", "pnpm"]) {
      const { stdout } = await execa(options)`${manager} config get ${key}`;
      if (stdout !== registry) throw new Error(`${manager} has ${key}=${stdout}, not ${registry}`);
    }
  }
  return options;
}
